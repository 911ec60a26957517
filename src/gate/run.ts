import type { AuditEvent } from '../core/audit.js';
import { messageOf, SetupError } from '../core/setup-error.js';
import { incompleteResult } from '../core/verdict/incomplete.js';
import type { ReviewResult } from '../core/verdict/result.js';
import type { FetchOptions } from '../git/fetch.js';
import type { GitHub } from '../github/client.js';
import type { Overrides } from '../intake/policy/precedence.js';
import type { ReportContext } from '../report/context.js';
import type { ReviewRequest } from '../review/request.js';
import type { StopSignals } from '../runtime/deadline.js';

/** What every event's handler works with. */
export interface Run extends StopSignals {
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
  record: (event: AuditEvent) => void;
}

export interface RunOutcome {
  result: ReviewResult;
  /**
   * `decided`: the status holds the verdict. `deferred`: a later run will decide.
   * `ignored`: there is nothing to gate. `failed`: the status could not be set.
   */
  ending: 'decided' | 'deferred' | 'ignored' | 'failed';
  /** Each write that failed: its cause and its fix. */
  problems: string[];
}

/** What to tell the user of anything thrown. */
export const causeOf = (error: unknown): string =>
  error instanceof SetupError
    ? error.message
    : `Quorum stopped unexpectedly (${messageOf(error)}). Re-run the job, and report a bug if it happens again.`;

/** The same, but a cancellation explains whatever it broke. */
export const stoppedBy = ({ signal }: { signal: AbortSignal }, error: unknown): string =>
  causeOf(signal.aborted ? signal.reason : error);

/** A result that can no longer pass, for `cause`. What the review found and spent is kept. */
export function withdrawn(result: ReviewResult, cause: string): ReviewResult {
  const { verdict, complete, reasons } = incompleteResult(cause);
  const standing = result.verdict === 'APPROVED' ? [] : result.reasons;
  return {
    ...result,
    verdict,
    complete,
    reasons: [...reasons, ...standing.filter(({ message }) => !message.includes(cause))],
  };
}
