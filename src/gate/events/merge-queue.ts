import { SetupError } from '../../core/setup-error.js';
import { incompleteResult } from '../../core/verdict/incomplete.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { readPullRequest, type PullRequest } from '../../github/pulls/pull-requests.js';
import { readStatuses, type PastStatus } from '../../github/statuses.js';
import { ourLogin } from '../../github/users.js';
import { obstacleIn, type RunOutcome, type Run } from '../run.js';
import { hexDigest, stampsIn } from '../status/stamps.js';
import { CONTEXT, verdictStatus } from '../status/status.js';
import { writeLastStatus } from '../status/writer.js';
import type { MergeGroup } from './route.js';

/** The base branch in the middle may hold slashes, and a "pr-1-" of its own. */
const QUEUE_BRANCH = /^(?:refs\/heads\/)?gh-readonly-queue\/(.+)\/pr-(\d+)-[\da-f]+$/;

/** A pass with nothing left to review. */
const carriedOver = (message: string): ReviewResult => ({
  ...incompleteResult(''),
  verdict: 'APPROVED',
  complete: true,
  reasons: [{ code: 'empty', message }],
});

const REFUSALS = {
  advisory: (name: string) => `${name} has only an advisory pass: it failed or was not read.`,
  elsewhere: (name: string) => `${name} was judged for another base than this queue's.`,
  none: (name: string) => `${name} has no passing status of its own.`,
};

/**
 * What the success on a pull request's head is worth. It may be another's: a new, reopened or
 * retargeted pull request wears its commit's latest status until its own run starts.
 */
function passOf(
  { number, baseBranch, inStack }: PullRequest,
  queuedFor: string,
  statuses: readonly PastStatus[],
  us: string,
): 'earned' | keyof typeof REFUSALS {
  // A layer of a stack is queued for the stack's base, and not for its own.
  if (queuedFor !== baseBranch && !inStack) return 'elsewhere';
  if (statuses.find(({ creator }) => creator === us)?.state !== 'success') return 'none';
  const own = statuses
    .flatMap((status) => stampsIn([status], us).map((stamp) => ({ ...stamp, state: status.state })))
    .find((stamp) => stamp.number === number);
  if (own?.base !== hexDigest(baseBranch)) return 'none';
  // Moving a stack starts no run on its upper layers.
  if (own.landing && own.landing !== hexDigest(queuedFor)) return 'elsewhere';
  if (own.verdict === 'pass') return 'earned';
  // Only advisory mode sets a success whose stamp is no pass.
  return own.state === 'success' ? 'advisory' : 'none';
}

async function judge({ github, inputProblems }: Run, headRef: string): Promise<ReviewResult> {
  if (inputProblems.length > 0) throw new SetupError(inputProblems.join(' '));
  const [, queuedFor = '', number] = QUEUE_BRANCH.exec(headRef) ?? [];
  if (number === undefined) {
    return incompleteResult(
      `The queue's branch names no pull request. Queue it again, and report a bug if "${headRef}" comes back.`,
    );
  }
  const pull = await readPullRequest(github, Number(number));
  const name = `#${number} at ${pull.headSha.slice(0, 7)}`;
  const [statuses, us] = await Promise.all([
    readStatuses(github, pull.headSha, CONTEXT),
    ourLogin(github),
  ]);
  const pass = passOf(pull, queuedFor, statuses, us);
  return pass === 'earned'
    ? carriedOver(`${name} passed on its own. The queue's commit was not reviewed again.`)
    : incompleteResult({
        message: `${REFUSALS[pass](name)} Comment /quorum review, then queue it again.`,
        namesCommand: true,
      });
}

/** Carries the queued pull request's own pass over to the queue's commit. It calls no model. */
export async function gateMergeGroup(run: Run, group: MergeGroup): Promise<RunOutcome> {
  let result: ReviewResult;
  let refused = false;
  try {
    result = await judge(run, group.headRef);
    refused = result.verdict !== 'APPROVED';
  } catch (error) {
    result = incompleteResult(obstacleIn(run, error));
  }
  const status = verdictStatus(result, run.report);
  // `error` would invite a re-run, which cannot help here.
  const state = refused && status.state === 'error' ? 'failure' : status.state;
  return writeLastStatus(
    run,
    group,
    { ...status, state },
    { result, ending: 'decided', problems: [] },
  );
}
