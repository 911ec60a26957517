import type { Candidate } from './finding.js';
import type { Citation } from './grounding.js';
import { shareOf, wordsOf } from './quotes.js';
import { compareSeverity, higher } from './severity.js';

/** A checked finding, under the name by which verifiers knew it. */
export interface Entrant {
  key: string;
  finding: Candidate;
  /** The key of the finding that the verifier took it to repeat. */
  duplicateOf: string | null;
  /** The code that refuted it. */
  restsOn: Omit<Citation, 'line'> | null;
}

export const overlap = (a: Candidate, b: Candidate): boolean =>
  a.path === b.path && a.side === b.side && a.line <= b.endLine && b.line <= a.endLine;

export function sayTheSame(a: Pick<Candidate, 'title'>, b: Pick<Candidate, 'title'>): boolean {
  const [ours, theirs] = [wordsOf(a.title), wordsOf(b.title)];
  return a.title === b.title || Math.min(shareOf(ours, theirs), shareOf(theirs, ours)) >= 0.6;
}

/** One line can hold two faults, so only a verifier may join findings that are worded apart. */
function repeats(a: Candidate, b: Candidate): boolean {
  if (a.origin !== 'reviewer' || b.origin !== 'reviewer' || !overlap(a, b)) return false;
  const oneReviewer = a.sources.some((source) => b.sources.includes(source));
  return oneReviewer ? a.title === b.title : sayTheSame(a, b);
}

/** Merges open findings that are one problem. A dismissed one never takes another with it. */
export function mergeDuplicates(entrants: readonly Entrant[]): Entrant[] {
  const related = (a: Entrant, b: Entrant) =>
    a.finding.status === 'open' &&
    b.finding.status === 'open' &&
    (a.duplicateOf === b.key || b.duplicateOf === a.key || repeats(a.finding, b.finding));
  let groups: Entrant[][] = [];
  for (const entrant of entrants) {
    const joined = groups.filter((group) => group.some((other) => related(entrant, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), entrant]];
  }
  const keys = new Set(entrants.map(({ key }) => key));
  const earlier = ({ duplicateOf }: Entrant) =>
    duplicateOf === null || keys.has(duplicateOf) ? null : duplicateOf;
  return groups.map((group) =>
    group
      .sort((a, b) => byVoice(a.finding, b.finding))
      .reduce((kept, other) => ({
        ...kept,
        finding: absorb(kept.finding, other.finding),
        duplicateOf: earlier(kept) ?? earlier(other),
      })),
  );
}

/** Whose wording stands: a scanner's, security's, the most severe, then one that quotes code. */
function byVoice(a: Candidate, b: Candidate): number {
  const prefer = (test: (finding: Candidate) => boolean) => Number(test(b)) - Number(test(a));
  return (
    prefer(({ origin }) => origin === 'scanner') ||
    // A low finding has had no second look, so it may not speak for one that has.
    prefer(({ sources, severity }) => sources.includes('security') && severity !== 'low') ||
    compareSeverity(a.severity, b.severity) ||
    prefer(({ origin }) => origin === 'reviewer')
  );
}

export const absorb = (kept: Candidate, other: Candidate): Candidate => ({
  ...kept,
  severity: higher(kept.severity, other.severity),
  sources: [...new Set([...kept.sources, ...other.sources])],
  verification:
    kept.verification?.outcome !== 'confirmed' && other.verification?.outcome === 'confirmed'
      ? other.verification
      : kept.verification,
});
