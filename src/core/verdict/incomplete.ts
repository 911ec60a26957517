import type { Ledger } from '../ledger.js';
import { recollect } from './rounds.js';
import {
  reasonOf,
  RESULT_SCHEMA_VERSION,
  type IncompleteCause,
  type Obstacle,
  type ReviewResult,
  type Usage,
} from './result.js';

export const NO_USAGE: Usage = {
  calls: 0,
  inputTokens: 0,
  cacheWriteTokens: 0,
  cacheReadTokens: 0,
  outputTokens: 0,
  costUsd: 0,
};

/** The result of a run that ended before it had anything else to show. */
export const incompleteResult = (why: Obstacle | string): ReviewResult => ({
  schemaVersion: RESULT_SCHEMA_VERSION,
  verdict: 'BLOCKED',
  complete: false,
  reasons: [reasonOf(why)],
  change: null,
  plan: null,
  reviewers: [],
  missingReviewers: [],
  findings: [],
  brief: [],
  requirements: [],
  coverage: { files: [], reviewedLines: 0, excludedLines: 0, unreviewedLines: 0 },
  notes: [],
  round: 0,
  escalated: false,
  progress: null,
  history: [],
  usage: NO_USAGE,
  totalCostUsd: 0,
});

/** The same for a pull request with a past, whose findings and history stay in view. */
export const unreviewedResult = (
  causes: readonly (Obstacle | string)[],
  ledger: Ledger,
): ReviewResult => ({
  ...incompleteResult(''),
  reasons: causes.map((why) => reasonOf(why)),
  ...recollect(ledger),
});

export const NOTHING_JUDGED =
  'Nothing was reviewed: the change is empty, or all of it is excluded. Check the folder and the commits that were named.';

/** The engine approves an empty change. An agent that gets one has most likely named the wrong work. */
export function judgedOrIncomplete(result: ReviewResult): ReviewResult {
  if (result.plan?.kind !== 'empty') return result;
  const { verdict, complete, reasons } = incompleteResult(NOTHING_JUDGED);
  const others = result.reasons.filter(({ code }) => code !== 'empty');
  return { ...result, verdict, complete, reasons: [...reasons, ...others] };
}

/** Gives `cause` to the gaps that have none. */
export const withCause = (result: ReviewResult, cause: IncompleteCause): ReviewResult => ({
  ...result,
  reasons: result.reasons.map((each) => (each.code === 'incomplete' ? { cause, ...each } : each)),
});

/** A result that can no longer pass. What the review found and spent is kept. */
export function withdrawn(result: ReviewResult, obstacle: Obstacle): ReviewResult {
  // These stop the review as well, which has then said the same.
  const stops = obstacle.cause === 'cancelled' || obstacle.cause === 'superseded';
  const standing = result.verdict === 'APPROVED' ? [] : result.reasons;
  const others = standing.filter(({ cause }) => !stops || cause !== obstacle.cause);
  const reasons = [reasonOf(obstacle), ...others];
  return { ...result, verdict: 'BLOCKED', complete: false, reasons };
}

export const addUsage = (a: Usage, b: Usage): Usage => ({
  calls: a.calls + b.calls,
  inputTokens: a.inputTokens + b.inputTokens,
  cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
  cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
  outputTokens: a.outputTokens + b.outputTokens,
  costUsd: a.costUsd + b.costUsd,
});
