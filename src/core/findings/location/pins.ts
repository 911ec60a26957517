// A quote alone cannot say which of two alike places it means. A pin can, without a line number.
import { Type, type Static } from 'typebox';
import { digestOf } from '../../digest.js';
import { searchFile, type Citation, type ReviewedCode } from './grounding.js';
import { indentOf, type Outline } from '../../change/outline.js';
import { leadOf } from './nesting.js';
import type { Span } from './quotes.js';
import { FLAG, TEXT, WHOLE } from '../../schema.js';

export const PIN = Type.Object({
  /** A digest of the quoted lines, whole, and of what encloses them. */
  scope: TEXT,
  /** How many lines on each side reach one that is unique in the file, and their digest. */
  above: Type.Tuple([WHOLE, TEXT]),
  below: Type.Tuple([WHOLE, TEXT]),
  /** Whether both sides must hold. Otherwise an edit on one of them leaves the place the same. */
  tight: FLAG,
  /** How often the quote stood in the file. */
  copies: WHOLE,
  /** Of the first quoted line. It identifies nothing, and lets a suggestion follow its code. */
  indent: Type.Optional(TEXT),
});
export type Pin = Static<typeof PIN>;

/** A fix that only deletes is shown by the lines beside it. */
const TIGHT_LINES = 3;

const digestOfLines = (lines: readonly string[]): string =>
  digestOf(lines.map((line) => line.trim()));

function scopeOf(outline: Outline, { line, endLine }: Span): string {
  const own = outline.lines.slice(line - 1, endLine);
  return digestOfLines([...own, ...outline.enclosing(line - 1, indentOf(own[0] ?? ''))]);
}

const above = ({ lines }: Outline, { line }: Span, reach: number): string =>
  digestOfLines(lines.slice(Math.max(0, line - 1 - reach), line - 1));

const below = ({ lines }: Outline, { endLine }: Span, reach: number): string =>
  digestOfLines(lines.slice(endLine, endLine + reach));

function pinAt(outline: Outline, span: Span, tight: boolean, copies: number): Pin {
  const least = tight ? TIGHT_LINES : 1;
  const up = outline.reachAbove(span.line - 1, least);
  const down = outline.reachBelow(span.endLine, least);
  return {
    scope: scopeOf(outline, span),
    above: [up, above(outline, span, up)],
    below: [down, below(outline, span, down)],
    tight,
    copies,
    indent: leadOf(outline.lines[span.line - 1] ?? ''),
  };
}

/** How many of the pin's two sides hold at `span`; 0 in another scope. */
function fit(outline: Outline, span: Span, pin: Pin): number {
  if (scopeOf(outline, span) !== pin.scope) return 0;
  return (
    Number(above(outline, span, pin.above[0]) === pin.above[1]) +
    Number(below(outline, span, pin.below[0]) === pin.below[1])
  );
}

export interface Location {
  path: string;
  span: Span;
  /** Whether this is the pinned place, and not only the same words. */
  pinned: boolean;
  /** A pin for where it is now. */
  pin: Pin;
}

/** The copy of a quote that `pin` means, or else the nearest. Null when its file holds none. */
export async function findPinned(
  { path, side, quote, line }: Citation,
  pin: Pin | null,
  source: Pick<ReviewedCode, 'trees'>,
  tight = pin?.tight ?? false,
): Promise<Location | null> {
  const file = await searchFile(source.trees[side], path);
  const spans = file?.find(quote) ?? [];
  if (!file || spans.length === 0) return null;
  const outline = file.outline();
  const distance = (span: Span) => Math.abs(span.line - line);
  const { span, sides } = spans
    .map((each) => ({ span: each, sides: pin ? fit(outline, each, pin) : 0 }))
    .reduce((best, each) =>
      (each.sides - best.sides || distance(best.span) - distance(each.span)) > 0 ? each : best,
    );
  return {
    path,
    span,
    pinned: pin === null || sides >= (pin.tight ? 2 : 1),
    pin: pinAt(outline, span, tight, spans.length),
  };
}

/** The same words in another file are the same code only if their own file has gone. */
export async function findPinnedAnywhere(
  citation: Citation,
  pin: Pin | null,
  source: ReviewedCode,
): Promise<Location | null> {
  const { side, path } = citation;
  if (await searchFile(source.trees[side], path)) return findPinned(citation, pin, source);
  let nearest: Location | null = null;
  for (const file of source.change.files.filter(({ status }) => status !== 'modified')) {
    const seen = await findPinned({ ...citation, path: file[side]?.path ?? '' }, pin, source);
    if (seen?.pinned) return seen;
    nearest ??= seen;
  }
  return nearest;
}
