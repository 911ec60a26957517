import { incompleteResult } from '../core/incomplete.js';
import { readPullRequest, type PullRequest } from '../github/pull-requests.js';
import { setStatus } from '../github/statuses.js';
import { review } from '../review/manager.js';
import { conclude, endWith, type Reviewed } from './conclude.js';
import type { Trigger } from './events.js';
import { withIntake } from './intake.js';
import type { Outcome, Run } from './run.js';
import { statusSaying } from './status.js';
import { causeOf, withdrawn } from './unfinished.js';

const CLOSED = 'The pull request is closed, so Quorum left it alone.';
const DRAFT = 'This is a draft. Mark it ready for review to have it reviewed.';
const PUSHED = 'A newer commit superseded this review. Its own run gives the verdict.';
const RETARGETED =
  'The base branch changed during the review. Re-run the job if no new run has started.';

const unreviewed = (cause: string): Reviewed => ({ result: incompleteResult(cause), change: null });

/** Why nothing can be reviewed or known; a cancellation explains whatever it broke. */
const stoppedBy = ({ signal }: Run, error: unknown): string =>
  causeOf(signal.aborted ? signal.reason : error);

async function reviewHead(run: Run, pull: PullRequest): Promise<Reviewed> {
  const { github, model, signal, record } = run;
  try {
    // First, so that a killed run never looks green and one that cannot gate spends nothing.
    await setStatus(github, pull.headSha, statusSaying('pending', 'Reviewing', run.report));
    return await withIntake(run, pull, async (request) => ({
      result: await review({ ...request, model, signal, record }),
      change: request.change,
    }));
  } catch (error) {
    return unreviewed(stoppedBy(run, error));
  }
}

/** A verdict is published only while the pull request is still the one that was reviewed. */
async function concludeIfCurrent(
  run: Run,
  pull: PullRequest,
  reviewed: Reviewed,
): Promise<Outcome> {
  let now: PullRequest;
  try {
    now = await readPullRequest(run.github, pull.number);
  } catch (error) {
    const result = withdrawn(reviewed.result, stoppedBy(run, error));
    return conclude(run, pull, { ...reviewed, result });
  }
  const superseded = (cause: string): Outcome => ({
    result: withdrawn(reviewed.result, cause),
    ending: 'deferred',
    problems: [],
  });
  if (now.headSha !== pull.headSha) {
    return endWith(run, pull, statusSaying('error', PUSHED, run.report), superseded(PUSHED));
  }
  // The commit is the same, so a status of ours could replace the newer run's.
  if (now.baseBranch !== pull.baseBranch) return superseded(RETARGETED);
  if (!now.open) return superseded(CLOSED);
  return conclude(run, pull, reviewed);
}

/** Reviews the pull request as it is now, whatever it was when the event fired, and gates it. */
export async function gatePullRequest(run: Run, trigger: Trigger): Promise<Outcome> {
  let pull: PullRequest;
  try {
    pull = await readPullRequest(run.github, trigger.number);
  } catch (error) {
    return conclude(run, trigger, unreviewed(stoppedBy(run, error)));
  }
  if (!pull.open) return { result: incompleteResult(CLOSED), ending: 'ignored', problems: [] };
  if (run.inputProblems.length > 0) {
    return conclude(run, pull, unreviewed(run.inputProblems.join(' ')));
  }
  if (pull.draft) {
    const waiting: Outcome = { result: incompleteResult(DRAFT), ending: 'deferred', problems: [] };
    return endWith(run, pull, statusSaying('pending', DRAFT, run.report), waiting);
  }
  return concludeIfCurrent(run, pull, await reviewHead(run, pull));
}
