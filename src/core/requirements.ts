import { Type, type Static } from 'typebox';
import { matchPaths } from './change/paths.js';
import { splitLines } from './change/tree.js';
import { placesOf, type Candidate, type Finding, type Requirement } from './findings/finding.js';
import { findQuote, readingsOf, wordOverlap, wordsOf } from './findings/location/quotes.js';
import { shorten } from './wording.js';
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

/** Rules that a repository has written down for the files under `folder` ("" is the root). */
export interface Guideline {
  path: string;
  folder: string;
  /** Narrows it to the files that match, from `folder` or from the root. */
  globs?: string[];
  text: string;
}

export function appliesTo({ folder, globs }: Guideline, paths: readonly string[]): boolean {
  const start = folder && `${folder}/`;
  const matches = globs ? matchPaths(globs) : () => true;
  return paths.some(
    (path) => path.startsWith(start) && (matches(path.slice(start.length)) || matches(path)),
  );
}

const FAULTS: Partial<Record<Requirement['status'], string>> = {
  missing: 'Not built',
  partial: 'Only partly built',
  misread: 'Built differently than asked',
};

/** A requirement in other words still counts as asked for when this share of them stands there. */
const CLOSE_PARAPHRASE = 0.6;

export const isUnmet = (requirement: Pick<Requirement, 'status'>): boolean =>
  requirement.status in FAULTS;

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

const isFromIssue = ({ kind }: RequirementsSource): boolean =>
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

/** What an issue asks beyond a change that never claimed to close it is not held against it. */
function isForLater(requirement: Requirement, requirements: Requirements): boolean {
  if (!requirements.partial || !['missing', 'partial'].includes(requirement.status)) return false;
  const quoted = quoteRequirements(requirement.text, requirements);
  return quoted !== null && isFromIssue(quoted.source);
}

/** The table for the reader, and a `high` finding for each failure in it. */
export function judgeRequirements(
  reported: readonly Requirement[],
  requirements: Requirements,
  role: string,
): { table: Requirement[]; findings: Candidate[] } {
  const table = reported.map((each): Requirement =>
    isForLater(each, requirements)
      ? { ...each, status: 'cannot-tell', evidence: `Left for a later change. ${each.evidence}` }
      : each,
  );
  const findings = table.filter(isUnmet).map(({ text, status, evidence, location }) =>
    requirementFinding(role, {
      ...location,
      quote: quoteRequirements(text, requirements)?.quote ?? text,
      title: titleOf({ status, text, evidence }, requirements),
      explanation: evidence,
      clearsWhen: `The change does what was asked ("${shorten(text, 300)}"), or that is no longer asked for.`,
    }),
  );
  return { table, findings };
}

/**
 * What to say when the table has no answer at all, and whether the change waits for better
 * requirements. That is no fault in the code, so it is never a finding.
 */
export function unverifiable(
  table: readonly Pick<Requirement, 'status'>[],
  { sources, partial }: Requirements,
  areOptional: boolean,
): { message: string; stops: boolean } | null {
  const [first] = sources;
  if (!first || table.length === 0 || table.some(({ status }) => status !== 'cannot-tell'))
    return null;
  const fact = `Nothing in ${first.label} can be checked against this change.`;
  // One part of a larger issue may leave all that can be checked to the other parts.
  if (areOptional || (partial && sources.every(isFromIssue)))
    return { message: fact, stops: false };
  const isOwn = sources.some(({ kind }) => kind === 'title' || kind === 'description');
  const where = isOwn ? 'in the description' : 'there';
  const again = !isOwn && isFromIssue(first) ? ' Then ask for a new review.' : '';
  return {
    message: `${fact} Say ${where} what the change should do, in terms that its code can show.${again}`,
    stops: true,
  };
}

/** The table must not hold against a change what the second look has thrown out. */
export function afterDismissals(
  requirements: readonly Requirement[],
  findings: readonly Finding[],
): Requirement[] {
  return requirements.map((requirement) => {
    const dismissed = findings.find(
      (finding) =>
        finding.status === 'dismissed' &&
        placesOf(finding).some((place) => isAbout(place, requirement)),
    );
    if (!dismissed) return requirement;
    const evidence = `Reported as ${requirement.status}, and dismissed. ${dismissed.statusReason ?? ''}`;
    return { ...requirement, status: 'cannot-tell', evidence };
  });
}

/** Whether a finding was made of this row of the table. */
export const isAbout = (
  {
    origin,
    quote,
    title,
    explanation,
  }: Pick<Finding, 'origin' | 'quote' | 'title' | 'explanation'>,
  requirement: Requirement,
): boolean =>
  origin === 'requirement' &&
  isUnmet(requirement) &&
  // It quotes the requirements' own words, so one about a paraphrase is known by its title.
  (quote === requirement.text ||
    title.endsWith(shorten(requirement.text, 100)) ||
    (explanation === requirement.evidence && !title.startsWith(FAULTS.missing ?? '')));

/** What goes wrong. Only for a part that is missing do the requirement's own words say that. */
function titleOf(
  { status, text, evidence }: Omit<Requirement, 'location'>,
  { sources }: Requirements,
): string {
  const isPart = !sources.some(({ title }) => findQuote(text, [title]).length > 0);
  const prose = evidence.replace(/^(?:`?\S+:\d+(?:-\d+)?`?[\s:,—–-]*)+/, '');
  const [fault = ''] = prose.split(/\.(?:\s|$)/, 1);
  return (status === 'missing' && isPart) || fault.trim() === ''
    ? `${FAULTS[status] ?? status}: ${shorten(text, 100)}`
    : shorten(fault.charAt(0).toUpperCase() + fault.slice(1), 120);
}

const requirementFinding = (
  role: string,
  wording: Pick<Candidate, 'quote' | 'title' | 'explanation' | 'clearsWhen'> & {
    path?: string;
    line?: number;
  },
): Candidate => ({
  path: '',
  line: 0,
  endLine: wording.line ?? 0,
  side: 'head',
  severity: 'high',
  category: 'requirement',
  suggestion: '',
  origin: 'requirement',
  sources: [role],
  status: 'open',
  statusReason: null,
  verification: null,
  ...wording,
});

/** Every `path:line` that some evidence names, in order. */
export const locationsIn = (evidence: string): { path: string; line: number }[] =>
  [...shorten(evidence, 2000).matchAll(/(?<![^\s`"'(])([^\s`"':(][^\s`"':]*):(\d+)/g)].map(
    ([, path = '', line]) => ({ path, line: Number(line) }),
  );
