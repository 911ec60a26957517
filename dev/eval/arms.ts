import { splitLines } from '../../src/core/change/tree.js';
import { atLeast, type Finding } from '../../src/core/findings/finding.js';
import { EMPTY_LEDGER } from '../../src/core/ledger.js';
import type { Usage, Verdict } from '../../src/core/verdict/result.js';
import type { Connection } from '../../src/model/connection.js';
import { review } from '../../src/review/manager.js';
import type { PlanRequest } from '../../src/review/request.js';
import { REPORT_REVIEW, type ReviewReport } from '../../src/review/reviewers/reports.js';
import { askOnce } from './one-prompt.js';

export const ARMS = ['panel', 'baseline'] as const;
export type Arm = (typeof ARMS)[number];

/** A finding, as far as scoring goes. */
export type Remark = Pick<
  Finding,
  'id' | 'path' | 'line' | 'endLine' | 'severity' | 'title' | 'explanation' | 'status' | 'gating'
> & {
  /** Refuted, doubted out of sight, or lowered to `low`. */
  removedByVerifier: boolean;
};

export interface Attempt {
  verdict: Verdict;
  /** The panel's, which may stop a change with no finding. */
  reasons?: string[];
  remarks: Remark[];
  usage: Usage;
}

export const attempt = (
  arm: Arm,
  pushes: readonly PlanRequest[],
  model: Connection,
): Promise<Attempt> => (arm === 'panel' ? panel(pushes, model) : baseline(pushes, model));

/** The product itself, push by push. An incomplete review is no measurement, so it throws. */
async function panel(
  pushes: readonly PlanRequest[],
  model: Connection,
  ledger = EMPTY_LEDGER,
): Promise<Attempt> {
  const [push, ...later] = pushes;
  if (!push) throw new Error('The case has no push.');
  const next = await review({
    ...push,
    ledger,
    model,
    signal: new AbortController().signal,
    record: () => undefined,
  });
  const { result } = next;
  if (!result.complete) throw new Error(result.reasons[0]?.message);
  if (later.length > 0) return panel(later, model, next.ledger);

  const remarks = result.findings.map((finding) => ({
    ...finding,
    removedByVerifier: wasRemoved(finding),
  }));
  const reasons = result.reasons.map(({ code }) => code);
  return { verdict: result.verdict, reasons, remarks, usage: result.usage };
}

function wasRemoved({ status, severity, verification }: Finding): boolean {
  if (verification === null) return false;
  return (
    status === 'dismissed' ||
    severity === 'low' ||
    (severity === 'medium' && verification.outcome !== 'confirmed')
  );
}

/** One general reviewer on the last push, with no grounding and no verifier, under the same thresholds. */
async function baseline(pushes: readonly PlanRequest[], model: Connection): Promise<Attempt> {
  const push = pushes.at(-1);
  if (!push) throw new Error('The case has no push.');
  const { report, usage } = await askOnce<ReviewReport>(push, model, {
    role: 'general',
    sections: [],
    tool: REPORT_REVIEW,
    omissions: () => [],
  });
  const { blockAt, requestChangesAt } = push.rules.policy;
  const remarks = report.findings.map((finding, index): Remark => ({
    ...finding,
    id: `B${index + 1}`,
    endLine: finding.line + Math.max(0, splitLines(finding.quote).length - 1),
    status: 'open',
    gating: atLeast(finding.severity, requestChangesAt),
    removedByVerifier: false,
  }));
  const blocked = remarks.some(({ severity }) => atLeast(severity, blockAt));
  const verdict = blocked
    ? 'BLOCKED'
    : remarks.some(({ gating }) => gating)
      ? 'CHANGES_REQUESTED'
      : 'APPROVED';
  return { verdict, remarks, usage };
}
