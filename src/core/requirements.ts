import type { Brief, BriefSource } from './brief.js';
import { placesOf, type Candidate, type Finding, type Requirement } from './finding.js';
import { findQuote, readingsOf, shareOf, wordsOf } from './quotes.js';
import { splitLines } from './tree.js';
import { shorten } from './wording.js';

const FAULTS: Partial<Record<Requirement['status'], string>> = {
  missing: 'Not built',
  partial: 'Only partly built',
  misread: 'Built differently than asked',
};

/** A requirement in other words still counts as the brief's when this share of them stands there. */
const CLOSE_PARAPHRASE = 0.6;

export const isUnmet = (requirement: Pick<Requirement, 'status'>): boolean =>
  requirement.status in FAULTS;

const linesOf = ({ title, text }: BriefSource): string[] => [title, ...splitLines(text)];

export const briefSays = ({ sources }: Brief, quote: string): boolean =>
  sources.some((source) => findQuote(quote, linesOf(source)).length > 0);

/** The brief's own words for `text`, and where they stand. Null when it asks for no such thing. */
export function quoteBrief(
  text: string,
  brief: Brief,
): { quote: string; source: BriefSource } | null {
  const sources = brief.sources.map((source) => ({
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
function isForLater(requirement: Requirement, brief: Brief): boolean {
  if (!brief.partial || !['missing', 'partial'].includes(requirement.status)) return false;
  return quoteBrief(requirement.text, brief)?.source.kind.endsWith('issue') ?? false;
}

/** The table for the reader, and a `high` finding for each failure in it. */
export function judgeRequirements(
  reported: readonly Requirement[],
  brief: Brief,
  role: string,
): { requirements: Requirement[]; findings: Candidate[] } {
  const requirements = reported.map((each): Requirement =>
    isForLater(each, brief)
      ? { ...each, status: 'cannot-tell', evidence: `Left for a later change. ${each.evidence}` }
      : each,
  );
  const findings = requirements.filter(isUnmet).map(({ text, status, evidence, location }) =>
    requirementFinding(role, {
      ...location,
      quote: quoteBrief(text, brief)?.quote ?? text,
      title: titleOf({ status, text }),
      explanation: evidence,
      clearsWhen: `The change does what the brief asks ("${shorten(text, 300)}"), or the brief no longer asks for it.`,
    }),
  );
  const [first] = brief.sources;
  if (first && reported.length > 0 && reported.every(({ status }) => status === 'cannot-tell')) {
    findings.push(
      requirementFinding(role, {
        quote: first.title === '' ? (splitLines(first.text.trim())[0] ?? '') : first.title,
        title: 'Nothing in the brief can be checked against this change',
        explanation: reported.map(({ evidence }) => evidence).join(' '),
        clearsWhen: 'The brief says what the change should do, in terms that its code can show.',
      }),
    );
  }
  return { requirements, findings };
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
