// What was asked for, and where in it a quote stands.
import { Type, type Static } from 'typebox';
import { splitLines } from './change/tree.js';
import { findQuote, readingsOf, wordOverlap, wordsOf } from './findings/location/quotes.js';
import { orNull, TEXT } from './schema.js';

/** One text that says what was asked for. */
export const REQUIREMENTS_SOURCE = Type.Object({
  kind: Type.Enum([
    'linked-issue',
    'sub-issue',
    'referred-issue',
    'description',
    'title',
    'file',
    'commits',
    'issue-comment',
  ]),
  /** How a reader knows it: "#12", "acme/api#7", "the description", a file's name. */
  label: TEXT,
  url: orNull(TEXT),
  title: TEXT,
  text: TEXT,
});
export type RequirementsSource = Static<typeof REQUIREMENTS_SOURCE>;

/** The requirements that a change is judged against. */
export interface Requirements {
  /** Empty when nothing counts as requirements. */
  sources: RequirementsSource[];
  /** True when the change may do only part of it: a referred-to issue, or one layer of a stack. */
  partial: boolean;
  /** What the author says of the change, when that is not itself a source. Context only. */
  authorsNote: string;
  /** Issues that were linked and not used, each with the reason. */
  unreadable: {
    label: string;
    reason: string;
    /** It may hold a maintainer's words that counted before, so their absence drops nothing. */
    hidesRulings?: true;
  }[];
  /** When `sources` is empty: what is lacking and what to do about it, as whole sentences. */
  lacking: string | null;
}

export const hasRequirements = (requirements: Requirements): boolean =>
  requirements.sources.length > 0;

/** A requirement in other words still counts as asked for when this share of them stands there. */
const CLOSE_PARAPHRASE = 0.6;

const linesOf = ({ title, text }: RequirementsSource): string[] => [title, ...splitLines(text)];

/** Wherever the box stands, since a quote may join several items on one line. */
const unticked = (text: string): string => text.replace(/\[[xX]\]/g, '[ ]');

const BOX = /(?:(?:[-*+]|\d{1,9}[.)])[ \t]{1,9})?\[[ xX]\](?=\s)/g;
const withoutBoxes = (text: string): string =>
  text
    .replace(BOX, '')
    .trim()
    .replace(/[.!;]$/, '');

/** Whether `quote` only repeats the item of a task list that asks. Its box proves nothing. */
function repeatsItem(source: RequirementsSource, asked: string, quote: string): boolean {
  const lines = linesOf(source).map(unticked);
  return (
    findQuote(withoutBoxes(quote), [withoutBoxes(asked)]).length > 0 &&
    findQuote(unticked(asked), lines).some(({ line }) => lines[line - 1]?.match(BOX))
  );
}

const sourcesSaying = ({ sources }: Requirements, quote: string): RequirementsSource[] =>
  sources.filter((source) => findQuote(unticked(quote), linesOf(source).map(unticked)).length > 0);

export const requirementsSay = (requirements: Requirements, quote: string): boolean =>
  sourcesSaying(requirements, quote).length > 0;

export const mayHideRulings = ({ unreadable }: Requirements): boolean =>
  unreadable.some(({ hidesRulings }) => hidesRulings);

/**
 * Where `quote` stands, if that text has a say over what was `asked`: it is a maintainer's comment,
 * or the text that asks. The author can write a description, or link a second issue, at will.
 */
export function sourceThatSettles(
  requirements: Requirements,
  asked: string,
  quote: string,
): RequirementsSource | undefined {
  const asking = sourcesSaying(requirements, asked);
  if (asking.some((source) => repeatsItem(source, asked, quote))) return undefined;
  const isGone = asking.length === 0 && !mayHideRulings(requirements);
  const issues = asking.filter(isFromIssue);
  const owners = issues.length > 0 ? issues : asking;
  return sourcesSaying(requirements, quote).find(
    (source) => source.kind === 'issue-comment' || isGone || owners.includes(source),
  );
}

export const isFromIssue = ({ kind }: RequirementsSource): boolean =>
  kind.endsWith('issue') || kind === 'issue-comment';

/** Whether the quote stands in the requirements, or in the author's account beside them. */
export const authorSays = (requirements: Requirements, quote: string): boolean =>
  requirementsSay(requirements, quote) ||
  findQuote(quote, splitLines(requirements.authorsNote)).length > 0;

/** The requirements' own words for `text`, and where they stand. Null when they ask for no such thing. */
export function quoteRequirements(
  text: string,
  requirements: Requirements,
): { quote: string; source: RequirementsSource } | null {
  const sources = requirements.sources.map((source) => ({
    source,
    lines: linesOf(source),
  }));
  for (const quote of readingsOf(text)) {
    const found = sources.find(({ lines }) => findQuote(quote, lines).length > 0);
    if (found) return { quote, source: found.source };
  }
  const words = wordsOf(text);
  const [closest] = sources
    .flatMap(({ source, lines }) =>
      lines
        .flatMap((line) => line.split(/(?<=[.!?]) /))
        .map((quote) => ({ quote: quote.trim(), source })),
    )
    .map((each) => ({ ...each, share: wordOverlap(words, wordsOf(each.quote)) }))
    .sort((a, b) => b.share - a.share);
  return closest && closest.share >= CLOSE_PARAPHRASE ? closest : null;
}
