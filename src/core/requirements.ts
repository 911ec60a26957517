import { Type, type Static } from 'typebox';
import { splitLines } from './change/tree.js';
import { placesOf, type Candidate, type Finding, type Requirement } from './findings/finding.js';
import { findQuote, readingsOf, shareOf, wordsOf } from './findings/quotes.js';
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
  unreadable: { label: string; reason: string }[];
  /** When `sources` is empty: what is lacking and what to do about it, as whole sentences. */
  lacking: string | null;
}

export const hasRequirements = (requirements: Requirements): boolean =>
  requirements.sources.length > 0;

/** Rules that a repository has written down for the files under `folder` ("" is the root). */
export interface Guideline {
  path: string;
  folder: string;
  text: string;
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

export const requirementsSay = ({ sources }: Requirements, quote: string): boolean =>
  sources.some((source) => findQuote(quote, linesOf(source)).length > 0);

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
    .map((each) => ({ ...each, share: shareOf(words, wordsOf(each.quote)) }))
    .sort((a, b) => b.share - a.share);
  return closest && closest.share >= CLOSE_PARAPHRASE ? closest : null;
}

/** What an issue asks beyond a change that never claimed to close it is not held against it. */
function isForLater(requirement: Requirement, requirements: Requirements): boolean {
  if (!requirements.partial || !['missing', 'partial'].includes(requirement.status)) return false;
  return quoteRequirements(requirement.text, requirements)?.source.kind.endsWith('issue') ?? false;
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
      title: titleOf({ status, text }),
      explanation: evidence,
      clearsWhen: `The change does what was asked ("${shorten(text, 300)}"), or that is no longer asked for.`,
    }),
  );
  const [first] = requirements.sources;
  if (first && reported.length > 0 && reported.every(({ status }) => status === 'cannot-tell')) {
    findings.push(
      requirementFinding(role, {
        quote: first.title === '' ? (splitLines(first.text.trim())[0] ?? '') : first.title,
        title: 'Nothing in the requirements can be checked against this change',
        explanation: reported.map(({ evidence }) => evidence).join(' '),
        clearsWhen:
          'The requirements say what the change should do, in terms that its code can show.',
      }),
    );
  }
  return { table, findings };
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
        placesOf(finding).some(({ title }) => title === titleOf(requirement)),
    );
    if (!dismissed) return requirement;
    const evidence = `Reported as ${requirement.status}, and dismissed. ${dismissed.statusReason ?? ''}`;
    return { ...requirement, status: 'cannot-tell', evidence };
  });
}

const titleOf = ({ status, text }: Pick<Requirement, 'status' | 'text'>): string =>
  `${FAULTS[status] ?? status}: ${shorten(text, 100)}`;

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
