import type { AuditEvent } from '../core/audit.js';
import type { Change } from '../core/change/change.js';
import type { Archive, Blame, Trees } from '../core/change/tree.js';
import type { Revert } from '../core/findings/restored.js';
import type { Ledger } from '../core/ledger.js';
import type { PolicyProblem, Rules } from '../core/policy.js';
import type { Precedent } from '../core/precedent.js';
import type { Requirements } from '../core/requirements.js';
import type { Obstacle } from '../core/verdict/result.js';
import type { Connection } from '../model/connection.js';

/** What a plan is made from. */
export interface PlanRequest {
  change: Change;
  trees: Trees;
  rules: Rules;
  requirements: Requirements;
  /** What is wrong with the policy file as this change would leave it. */
  proposedPolicyProblems: PolicyProblem[];
  /** Without one, any change to the diff is read in full. */
  archive?: Archive;
  baseBranch?: string;
  /** The merged pull requests whose code this one may carry. */
  precedents?: Precedent[];
  revert?: Revert | null;
  /** The day that reviewers are told it is, when that is not today. */
  asOf?: string;
  /** Without it, reviewers are not told why the removed lines were written. */
  blame?: Blame;
}

export interface ReviewRequest extends PlanRequest {
  /** What earlier reviews of this pull request left. Without one, everything is read. */
  ledger?: Ledger;
  /** How to reach a model, or why none can be reached and what to set. Fast paths need none. */
  model: Connection | ({ unavailable: string } & Omit<Obstacle, 'message'>);
  /** Aborting ends the review as incomplete. The reason's message is shown as the cause. */
  signal: AbortSignal;
  /** Hears every event as it happens, for the audit and for progress. */
  record: (event: AuditEvent) => void;
}
