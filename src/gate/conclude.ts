import type { Change } from '../core/change.js';
import type { ReviewResult } from '../core/result.js';
import { messageOf } from '../core/setup-error.js';
import { setStatus, type Status } from '../github/statuses.js';
import { planPublication } from './publication.js';
import { publish, type Target } from './publish.js';
import type { Outcome, Run } from './run.js';
import { verdictStatus } from './status.js';
import { causeOf, withdrawn } from './unfinished.js';

export interface Reviewed {
  result: ReviewResult;
  /** Null when the run ended before the change was read. */
  change: Change | null;
}

/** A run's last write. It outlasts a cancellation, for as long as the runner waits. */
export async function endWith(
  run: Run,
  { headSha }: Target,
  status: Status,
  outcome: Outcome,
): Promise<Outcome> {
  try {
    await setStatus(run.github.until(run.graceSignal), headSha, status);
    return outcome;
  } catch (error) {
    return { ...outcome, ending: 'failed', problems: [...outcome.problems, messageOf(error)] };
  }
}

/** Publishes the report, and then the status. A cancelled run has time only for the status. */
export async function conclude(run: Run, target: Target, reviewed: Reviewed): Promise<Outcome> {
  let { result } = reviewed;
  let summaryUrl: string | null = null;
  let problems: string[] = [];
  try {
    run.signal.throwIfAborted();
    const publication = planPublication(result, reviewed.change, run.report);
    const published = await publish(run.github, target, publication);
    run.signal.throwIfAborted();
    ({ summaryUrl, problems } = published);
  } catch (error) {
    result = withdrawn(result, causeOf(error));
  }
  const status = verdictStatus(result, run.report);
  const url = summaryUrl ?? status.url;
  return endWith(run, target, { ...status, url }, { result, ending: 'decided', problems });
}
