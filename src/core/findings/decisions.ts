// A dispute or a waiver that is given away from GitHub, where nobody's access is in question.
import type { Tree } from '../change/tree.js';
import { withFinding, withHistory, type Ledger } from '../ledger.js';
import { SetupError } from '../setup-error.js';
import { hasWords, listOf } from '../wording.js';
import { citesNewCode, disputeAfter, nextDispute } from './disputes.js';
import type { Finding } from './finding.js';
import { move, shownFinding, type RememberedFinding } from './life.js';

export interface Decision {
  kind: 'dispute' | 'waive';
  /** Its id, in any letter case. */
  finding: string;
  reason: string;
  by: string;
}

const INSTEAD = 'Fix it, or ask a person to waive it.';

const refusalToDispute = (finding: Finding): string | null =>
  ({
    any: null,
    // Its review did not finish, so giving it again is how it gets heard.
    waiting: null,
    scanner: `${finding.id} comes from a scanner, which weighs no arguments. ${INSTEAD}`,
    spent: `${finding.id} has had both of its disputes. ${INSTEAD}`,
    // Only `withDispute` has the code to tell.
    'new-code': null,
  })[nextDispute(finding)];

/** The open finding that a decision is about. Throws if it cannot be given. */
export function findingToDecide({ findings }: Ledger, { kind, finding: given, reason }: Decision) {
  const open = findings.filter(({ state }) => state === 'open');
  const finding = open.find(({ id }) => id === given.toUpperCase());
  if (!finding)
    throw new SetupError(
      open.length > 0
        ? `There is no open finding ${given}. The open ones are ${listOf(open.map(({ id }) => id))}.`
        : `There is no open finding ${given}, nor any other. Review the change first.`,
    );
  if (!hasWords(reason)) throw new SetupError('It needs a reason, for the record.');
  const refusal = kind === 'dispute' ? refusalToDispute(shownFinding(finding)) : null;
  if (refusal !== null) throw new SetupError(refusal);
  return finding;
}

function recorded(ledger: Ledger, decided: RememberedFinding, decision: Decision, at: string) {
  const { kind, by, reason } = decision;
  const entry = { at, kind, by, subject: decided.id, detail: reason };
  return withHistory(withFinding(ledger, decided), entry);
}

export function withWaiver(ledger: Ledger, decision: Decision, at: string): Ledger {
  const why = `Waived by ${decision.by}: ${decision.reason}`;
  const waived = move(findingToDecide(ledger, decision), 'waived', why, ledger.revision);
  return recorded(ledger, waived, decision, at);
}

/** A call that timed out is repeated word for word, and wants only the outcome. */
const wasSettled = ({ findings }: Ledger, { finding, reason }: Decision): boolean =>
  findings.some(
    (each) =>
      each.id === finding.toUpperCase() &&
      each.dispute?.argument === reason &&
      (each.state !== 'open' || ['new-code', 'spent'].includes(nextDispute(shownFinding(each)))),
  );

/** The next review hears it. */
export async function withDispute(ledger: Ledger, decision: Decision, at: string, head: Tree) {
  if (wasSettled(ledger, decision)) return ledger;
  const { by, reason } = decision;
  const finding = findingToDecide(ledger, decision);
  const shown = shownFinding(finding);
  if (nextDispute(shown) === 'new-code' && !(await citesNewCode(reason, shown, head)))
    throw new SetupError(
      `${finding.id} has had its one dispute. A further one must cite code that was not yet weighed, as path:line. ${INSTEAD}`,
    );
  const { dispute: last } = finding;
  const dispute =
    last && !last.heard ? { ...last, by, argument: reason } : disputeAfter(last, by, reason);
  return recorded(ledger, { ...finding, dispute }, decision, at);
}
