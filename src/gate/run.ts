import type { AuditEvent } from '../core/audit.js';
import type { ReviewResult } from '../core/verdict/result.js';
import type { FetchOptions } from '../git/fetch.js';
import type { GitHub } from '../github/client.js';
import type { Overrides } from '../intake/policy/precedence.js';
import type { ReportContext } from '../report/context.js';
import type { ReviewRequest } from '../review/request.js';

/** What every event's handler works with. */
export interface Run {
  /** Stopped by `signal`. */
  github: GitHub;
  /** Where git fetches from. */
  remote: Omit<FetchOptions, 'commits' | 'signal'>;
  report: ReportContext;
  /** The policy's path, and the inputs that take precedence over it. */
  overrides: Overrides & { policyPath: string };
  model: ReviewRequest['model'];
  /** What is wrong with the workflow's inputs. With any, nothing is reviewed. */
  inputProblems: string[];
  /** Aborted when the job is cancelled, or the run's deadline passes. */
  signal: AbortSignal;
  /** Aborted a little later, just before the runner stops waiting. */
  graceSignal: AbortSignal;
  /** Moves the run's deadline to suit the policy's `timeout-minutes`. */
  setTimeLimit?: (reviewMinutes: number) => void;
  record: (event: AuditEvent) => void;
}

export interface Outcome {
  result: ReviewResult;
  /**
   * `decided`: the status holds the verdict. `deferred`: a later run will decide.
   * `ignored`: there is nothing to gate. `failed`: the status could not be set.
   */
  ending: 'decided' | 'deferred' | 'ignored' | 'failed';
  /** Each write that failed: its cause and its fix. */
  problems: string[];
}
