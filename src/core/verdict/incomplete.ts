import type { Ledger } from '../ledger.js';
import { recollect } from './rounds.js';
import { RESULT_SCHEMA_VERSION, type ReviewResult, type Usage } from './result.js';

export const NO_USAGE: Usage = {
  calls: 0,
  inputTokens: 0,
  cacheWriteTokens: 0,
  cacheReadTokens: 0,
  outputTokens: 0,
  costUsd: 0,
};

/** The result of a run that ended before it had anything else to show. */
export const incompleteResult = (cause: string): ReviewResult => ({
  schemaVersion: RESULT_SCHEMA_VERSION,
  verdict: 'BLOCKED',
  complete: false,
  reasons: [{ code: 'incomplete', message: cause }],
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
export const unreviewedResult = (causes: readonly string[], ledger: Ledger): ReviewResult => ({
  ...incompleteResult(''),
  reasons: causes.map((message) => ({ code: 'incomplete', message })),
  ...recollect(ledger),
});
