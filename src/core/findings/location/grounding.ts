import {
  changedLines,
  lineOn,
  type Change,
  type ChangedFile,
  type Side,
} from '../../change/change.js';
import { Outline } from '../../change/outline.js';
import { splitLines, type Tree } from '../../change/tree.js';
import type { ReportedFinding } from '../finding.js';
import { reindent } from './nesting.js';
import { quoteIndexOf } from './quote-index.js';
import { findQuote, fragmentsOf, quoteFinder, readingsOf, type Span } from './quotes.js';

/** What quotes are checked against. */
export interface ReviewedCode {
  change: Change;
  trees: Record<Side, Pick<Tree, 'read' | 'list'>>;
  /** What reviewers were told of a file besides its lines: its heading, a lock file's digest. */
  describe: (file: ChangedFile) => string;
  /** Whether the file at the head would parse with the suggestion in place of its lines. */
  stillParses: (edit: Edit) => Promise<boolean>;
}

type Edit = Pick<ReportedFinding, 'path' | 'line' | 'suggestion'> & { endLine: number };

export type Citation = Pick<ReportedFinding, 'path' | 'line' | 'side' | 'quote'>;

export interface Place extends Citation, Span {
  /** The first quoted line's own indentation. */
  indent: string;
}

interface SearchedFile {
  lines: string[];
  find: (quote: string) => Span[];
  outline: () => Outline;
}

/** As far as "..." in a quote may reach. */
const MOST_LINES_LEFT_OUT = 40;

const searched = new WeakMap<object, Map<string, Promise<SearchedFile | null>>>();

/** Each file is made ready once, however many quotes are looked for in it. */
export function searchFile(tree: Pick<Tree, 'read'>, path: string): Promise<SearchedFile | null> {
  const files = searched.get(tree) ?? new Map<string, Promise<SearchedFile | null>>();
  const file =
    files.get(path) ??
    tree.read(path).then((text) => {
      if (text === null) return null;
      const lines = splitLines(text);
      let outline: Outline | undefined;
      return { lines, find: quoteFinder(lines), outline: () => (outline ??= new Outline(lines)) };
    });
  searched.set(tree, files.set(path, file));
  return file;
}

/**
 * For a reviewer's own finding, which is not to be lost to a slip: also a quote with parts left
 * out, a removed line given as the head's, and a line of `earlier` that a push took back.
 */
export async function groundLeniently(
  citation: Citation,
  source: ReviewedCode,
  earlier: readonly ChangedFile[] = [],
): Promise<Place | null> {
  const fromEitherSide = async (each: Citation) =>
    (await ground(each, source)) ??
    (each.side === 'head' ? await ground({ ...each, side: 'base' }, source) : null);
  return (
    (await fromEitherSide(citation)) ??
    (await acrossGaps(citation, source, fromEitherSide)) ??
    (await besideRemoval(citation, source, earlier))
  );
}

async function acrossGaps(
  citation: Citation,
  { trees }: ReviewedCode,
  find: (citation: Citation) => Promise<Place | null>,
): Promise<Place | null> {
  for (const [quote, ...rest] of readingsOf(citation.quote).map(fragmentsOf)) {
    const first = quote === undefined ? null : await find({ ...citation, quote });
    const file = first && (await searchFile(trees[first.side], first.path));
    if (!first || !file || first.line === 0) continue;
    const endLine = rest.reduce((end, fragment) => {
      const follows = ({ line }: Span) => line >= end && line <= end + MOST_LINES_LEFT_OUT;
      return file.find(fragment).find(follows)?.endLine ?? NaN;
    }, first.endLine);
    if (Number.isNaN(endLine)) continue;
    const lines = file.lines.slice(first.line - 1, endLine).join('\n');
    return { ...first, endLine, quote: lines.trim(), whole: false };
  }
  return null;
}

/** What neither side holds any more is placed on the line that now stands there. */
async function besideRemoval(
  { path, quote }: Citation,
  source: ReviewedCode,
  earlier: readonly ChangedFile[],
): Promise<Place | null> {
  for (const { lines } of earlier.flatMap((file) => (file.path === path ? file.hunks : []))) {
    const removed = lines.map(({ kind, text }) => (kind === 'removed' ? text : ''));
    const [span] = readingsOf(quote).flatMap((each) => findQuote(each, removed));
    if (!span) continue;
    for (const near of [...lines.slice(span.endLine), ...lines.slice(0, span.line).reverse()]) {
      const line = near.headLine ?? 0;
      const place =
        line > 0 && (await ground({ path, line, side: 'head', quote: near.text }, source));
      if (place) return { ...place, whole: false };
    }
  }
  return null;
}

/**
 * Finds a quote: in the named file, else in another changed file. A quote of the base is taken
 * from the head where it still stands there. One of the head is never taken from the base, or a
 * guard that the change removes could still speak for it.
 */
export async function ground(citation: Citation, source: ReviewedCode): Promise<Place | null> {
  const index = quoteIndexOf(source);
  const named = index.fileAt(citation.path);
  const own = await findOnItsSide(named ?? citation.path, citation, source);
  if (own) return own;
  const quotes = readingsOf(citation.quote);
  const told = named ? quoteFinder(splitLines(source.describe(named))) : () => [];
  if (named && quotes.some((quote) => told(quote).length > 0))
    return { ...citation, path: named.path, line: 0, endLine: 0, whole: false, indent: '' };
  const sides: Side[] = citation.side === 'base' ? ['base', 'head'] : ['head'];
  for (const file of await index.mayHold(quotes, sides)) {
    const place = file === named ? null : await findOnItsSide(file, citation, source);
    if (place) return place;
  }
  return null;
}

async function findOnItsSide(
  file: ChangedFile | string,
  citation: Citation,
  source: ReviewedCode,
): Promise<Place | null> {
  const inBase = citation.side === 'base' ? await findIn(file, 'base', citation, source) : null;
  if (inBase?.changed) return inBase.place;
  return ((await findIn(file, 'head', citation, source)) ?? inBase)?.place ?? null;
}

async function findIn(
  file: ChangedFile | string,
  side: Side,
  citation: Citation,
  { trees }: ReviewedCode,
): Promise<{ place: Place; changed: boolean } | null> {
  const path = typeof file === 'string' ? file.replace(/^\.?\//, '') : file[side]?.path;
  const text = path === undefined ? null : await searchFile(trees[side], path);
  if (path === undefined || text === null) return null;
  const { lines } = text;
  for (const quote of readingsOf(citation.quote)) {
    const spans = text.find(quote);
    if (spans.length === 0) continue;
    const edited = new Set(
      typeof file === 'string' ? [] : changedLines(file).map((line) => lineOn(line, side)),
    );
    const changed = ({ line, endLine }: Span) =>
      lines.slice(line - 1, endLine).some((_, at) => edited.has(line + at));
    const exact = (span: Span) => span.line <= citation.line && citation.line <= span.endLine;
    // The stated line wins when it is right; after that a changed line, then the nearest.
    const distance = (span: Span) =>
      exact(span)
        ? 0
        : Math.abs(span.line - citation.line) + (changed(span) ? 0 : lines.length + citation.line);
    const span = spans.reduce((best, each) => (distance(each) < distance(best) ? each : best));
    const indent = /^\s*/.exec(lines[span.line - 1] ?? '')?.[0] ?? '';
    return { place: { ...span, path, side, quote, indent }, changed: changed(span) };
  }
  return null;
}

/** Sets a finding where its quote stands. A suggestion is kept only if it would apply cleanly. */
export function placedAt<Report extends ReportedFinding>(
  finding: Report,
  { whole, indent, ...place }: Place,
): Report {
  // A mask or a spelt-out character must never be committed in place of the real text.
  const masked = `${place.quote}${finding.suggestion}`.includes('⟨');
  const applies = whole && place.side === 'head' && finding.suggestion.trim() !== '' && !masked;
  return { ...finding, ...place, suggestion: applies ? reindent(finding.suggestion, indent) : '' };
}

/** Takes a placed finding's suggestion away if it would stop its file from parsing. */
export async function withSoundSuggestion<Placed extends Edit>(
  finding: Placed,
  source: ReviewedCode,
): Promise<Placed> {
  const isSound = finding.suggestion === '' || (await source.stillParses(finding));
  return isSound ? finding : { ...finding, suggestion: '' };
}
