// A dispute or a waiver that is given away from GitHub, where nobody's access is in question.
import { withFinding, withHistory, type Ledger } from '../ledger.js';
import { SetupError } from '../setup-error.js';
import { listOf } from '../wording.js';
import { citesNewCode, disputeAfter, nextDispute } from './disputes.js';
import type { Finding } from './finding.js';
import { move, shownFinding } from './life.js';

export interface Decision {
  kind: 'dispute' | 'waive';
  /** Its id, in any letter case. */
  finding: string;
  reason: string;
  by: string;
}

function refusalToDispute(finding: Finding, reason: string): string | null {
  const instead = 'Fix it, or ask a person to waive it.';
  return {
    any: null,
    // Its review did not finish, so giving it again is how it gets heard.
    waiting: null,
    scanner: `${finding.id} comes from a scanner, which weighs no arguments. ${instead}`,
    spent: `${finding.id} has had both of its disputes. ${instead}`,
    'new-code': citesNewCode(reason, finding)
      ? null
      : `${finding.id} has had its one dispute. A further one must cite code that was not yet weighed, as path:line. ${instead}`,
  }[nextDispute(finding)];
}

/** The open finding that a decision is about. Throws if it cannot be given. */
export function subjectOf({ findings }: Ledger, { kind, finding: given, reason }: Decision) {
  const open = findings.filter(({ state }) => state === 'open');
  const finding = open.find(({ id }) => id === given.toUpperCase());
  if (!finding)
    throw new SetupError(
      open.length > 0
        ? `There is no open finding ${given}. The open ones are ${listOf(open.map(({ id }) => id))}.`
        : `There is no open finding ${given}, nor any other. Review the change first.`,
    );
  if (!/[\p{L}\p{N}]/u.test(reason)) throw new SetupError('It needs a reason, for the record.');
  const refusal = kind === 'dispute' ? refusalToDispute(shownFinding(finding), reason) : null;
  if (refusal !== null) throw new SetupError(refusal);
  return finding;
}

/** A dispute is heard by the next review. */
export function withDecision(ledger: Ledger, decision: Decision, at: string): Ledger {
  const { kind, by, reason } = decision;
  const finding = subjectOf(ledger, decision);
  const { dispute: last } = finding;
  const dispute =
    last && !last.heard ? { ...last, by, argument: reason } : disputeAfter(last, by, reason);
  const decided =
    kind === 'dispute'
      ? { ...finding, dispute }
      : move(finding, 'waived', `Waived by ${by}: ${reason}`, ledger.revision);
  const entry = { at, kind, by, subject: finding.id, detail: reason };
  return withHistory(withFinding(ledger, decided), entry);
}
