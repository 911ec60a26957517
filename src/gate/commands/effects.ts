import { move } from '../../core/findings/life.js';
import { forgetReading, withFinding, withHistory, type Ledger } from '../../core/ledger.js';
import type { Circumstances, Order } from './rules.js';

function withEffect(order: Order, { ledger, by, pull, mergeBase }: Circumstances): Ledger {
  const { headSha, baseBranch } = pull;
  if (order.kind === 'review') {
    return {
      ...(order.full ? forgetReading(ledger) : ledger),
      gate: { ...ledger.gate, admitted: headSha },
    };
  }
  const { reason } = order;
  if (order.kind === 'override') {
    if (mergeBase === null) throw new Error('An override was granted without a merge base.');
    return {
      ...ledger,
      gate: { ...ledger.gate, override: { headSha, baseBranch, mergeBase, by, reason } },
    };
  }
  const finding = ledger.findings.find(({ id }) => id === order.finding);
  if (!finding) throw new Error(`A command was granted for the unknown finding ${order.finding}.`);
  if (order.kind === 'dispute') {
    return withFinding(ledger, { ...finding, dispute: { by, argument: reason, heard: false } });
  }
  return withFinding(
    ledger,
    move(finding, 'waived', `Waived by ${by}: ${reason}`, ledger.revision),
  );
}

const reviewDetail = (full: boolean): string => (full ? 'A full review.' : '');

/** The ledger after an order that the rules have granted, with the decision in its history. */
export const carryOut = (order: Order, circumstances: Circumstances, at: string): Ledger =>
  withHistory(withEffect(order, circumstances), {
    at,
    kind: order.kind,
    by: circumstances.by,
    subject: 'finding' in order ? order.finding : circumstances.pull.headSha,
    detail: order.kind === 'review' ? reviewDetail(order.full) : order.reason,
  });
