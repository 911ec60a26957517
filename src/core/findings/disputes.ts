// How often a finding may be disputed.
import { placesOf, type Finding } from './finding.js';

export type Dispute = NonNullable<Finding['dispute']>;

/** What the next dispute of an open finding needs, or why there can be none. */
export type NextDispute = 'any' | 'new-code' | 'waiting' | 'spent' | 'scanner';

export function nextDispute({ origin, dispute }: Pick<Finding, 'origin' | 'dispute'>): NextDispute {
  if (origin === 'scanner') return 'scanner';
  if (dispute === null || dispute.unproven) return 'any';
  if (!dispute.heard) return 'waiting';
  return dispute.second ? 'spent' : 'new-code';
}

/** `src/a.ts:12`, or the end of a link to that line. */
const CITATION = /([\w./-]{0,200}[a-z])(?::|#L)(\d{1,7})\b/gi;

const citationsIn = (argument: string) =>
  [...argument.matchAll(CITATION)].map(([, path = '', line]) => ({ path, line: Number(line) }));

const samePath = (one: string, other: string): boolean =>
  `/${one}`.endsWith(`/${other}`) || `/${other}`.endsWith(`/${one}`);

/** Whether it names a line that neither the finding nor the last dispute did. */
export function citesNewCode(argument: string, finding: Finding): boolean {
  const weighed = [
    ...placesOf(finding),
    ...citationsIn(finding.dispute?.argument ?? '').map((at) => ({ ...at, endLine: at.line })),
  ];
  return citationsIn(argument).some(
    ({ path, line }) =>
      !weighed.some((at) => samePath(at.path, path) && at.line <= line && line <= at.endLine),
  );
}

/** One that takes the place of an unproven dispute has its turn too. */
export function disputeAfter(last: Dispute | null, by: string, argument: string): Dispute {
  const second = last !== null && (last.second === true || !last.unproven);
  return { by, argument, heard: false, ...(second && { second }) };
}
