// The table of what was asked and what was built, and the findings that come of it.
import { placesOf, type Candidate, type Finding, type Requirement } from '../findings/finding.js';
import { findQuote } from '../findings/location/quotes.js';
import { isFromIssue, quoteRequirements, type Requirements } from '../requirements.js';
import { shorten } from '../wording.js';

const FAULTS: Partial<Record<Requirement['status'], string>> = {
  missing: 'Not built',
  partial: 'Only partly built',
  misread: 'Built differently than asked',
};

export const isUnmet = (requirement: Pick<Requirement, 'status'>): boolean =>
  requirement.status in FAULTS;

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
