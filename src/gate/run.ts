import type { AuditEvent } from '../core/audit.js';
import { messageOf, SetupError } from '../core/setup-error.js';
import { incompleteResult } from '../core/verdict/incomplete.js';
import type { Obstacle, ReviewResult } from '../core/verdict/result.js';
import { GitOutage, type FetchOptions } from '../git/fetch.js';
import type { GitHub } from '../github/client.js';
import { GitHubError, isOutage } from '../github/faults.js';
import type { Overrides } from '../intake/policy/precedence.js';
import { TrackerError } from '../intake/requirements/tracker.js';
import type { ReportContext } from '../report/phrases.js';
import type { ReviewRequest } from '../review/request.js';
import type { StopSignals } from '../runtime/deadline.js';
import type { TicketSources } from './load/tickets.js';

/** What every event's handler works with. */
export interface Run extends StopSignals, TicketSources {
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

export const endedBy = (why: Obstacle | string, ending: RunOutcome['ending']): RunOutcome => ({
  result: incompleteResult(why),
  ending,
  problems: [],
});

export const withProblems = (outcome: RunOutcome, problems: string[]): RunOutcome => ({
  ...outcome,
  problems: [...outcome.problems, ...problems],
});

export const withNote = (result: ReviewResult, note: string | null): ReviewResult =>
  note === null || result.notes.includes(note)
    ? result
    : { ...result, notes: [note, ...result.notes] };

/** What to tell the user of anything thrown. */
export function obstacleOf(error: unknown): Obstacle {
  if (error instanceof GitHubError) {
    const { message, fault } = error;
    if (isOutage(fault)) return { message, cause: 'outage' };
    if (fault.code === 'bad-token' || fault.code === 'no-access')
      return { message, cause: 'setup' };
  }
  if (error instanceof TrackerError) return { message: error.message, cause: error.kind };
  if (error instanceof GitOutage) return { message: error.message, cause: 'outage' };
  if (error instanceof SetupError) return { message: error.message };
  const message = `Quorum stopped unexpectedly (${messageOf(error)}). Re-run the job, and report a bug if it happens again.`;
  return { message };
}

/** The same, but a cancellation explains whatever it broke. */
export const obstacleIn = ({ signal }: Pick<Run, 'signal'>, error: unknown): Obstacle =>
  signal.aborted ? { ...obstacleOf(signal.reason), cause: 'cancelled' } : obstacleOf(error);
