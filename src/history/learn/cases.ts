// The decisions that a lesson may be drawn from.
import { shownFinding, type RememberedFinding } from '../../core/findings/life.js';
import { isSecurity } from '../../core/findings/verification.js';
import type { Ledger } from '../../core/ledger.js';
import { giverOf } from '../../core/precedent.js';
import type { PullName } from '../ledgers.js';

/** A finding that a person waived, or disputed and won. */
export interface DecidedFinding {
  /** Such as `#12 Q3`. */
  name: string;
  pull: Pick<PullName, 'number' | 'url'>;
  kind: 'waiver' | 'dispute';
  by: string;
  /** In that person's words. */
  reason: string;
  path: string;
  title: string;
  explanation: string;
}

/** Accepting one such risk must never teach reviewers to overlook its kind. */
const isTooGrave = ({ places }: RememberedFinding): boolean =>
  places.some(
    (place) =>
      isSecurity(place) ||
      place.origin === 'scanner' ||
      [place.severity, place.verification?.reportedSeverity].includes('critical'),
  );

function decisionOn(finding: RememberedFinding, ledger: Ledger) {
  const { id, state, dispute } = finding;
  if (state === 'refuted' && dispute?.heard)
    return { kind: 'dispute', by: dispute.by, reason: dispute.argument } as const;
  const waiver = state === 'waived' ? giverOf(ledger, id, 'waive') : null;
  return waiver?.by ? ({ kind: 'waiver', by: waiver.by, reason: waiver.detail } as const) : null;
}

/** `tooGrave` counts the decisions that are left out. One that was carried here is no new one. */
export function casesIn(
  pull: DecidedFinding['pull'],
  ledger: Ledger,
): { cases: DecidedFinding[]; tooGrave: number } {
  const decided = ledger.findings.flatMap((finding) => {
    const decision = finding.carriedFrom ? null : decisionOn(finding, ledger);
    return decision ? { finding, decision } : [];
  });
  const cases = decided
    .filter(({ finding }) => !isTooGrave(finding))
    .map(({ finding, decision }): DecidedFinding => {
      const { id, path, title, explanation } = shownFinding(finding);
      const { number, url } = pull;
      const name = `#${number} ${id}`;
      return { name, pull: { number, url }, ...decision, path, title, explanation };
    });
  // A lesson is scoped by its cases' paths, and a failed requirement may have none.
  return {
    cases: cases.filter(({ path }) => path !== ''),
    tooGrave: decided.length - cases.length,
  };
}

/** One pull request's decisions are one opinion, however many they are. */
export const recurs = (cases: readonly DecidedFinding[]): boolean =>
  new Set(cases.map(({ pull }) => pull.number)).size >= 2;
