import { incompleteResult } from '../core/incomplete.js';
import type { ReviewResult } from '../core/result.js';
import { SetupError } from '../core/setup-error.js';
import type { GitHub } from '../github/client.js';
import { ourLogin } from '../github/identity.js';
import { readPullRequest, type PullRequest } from '../github/pull-requests.js';
import { endWith } from './conclude.js';
import type { MergeGroup } from './events.js';
import { digestOf } from './ledger/link.js';
import type { Outcome, Run } from './run.js';
import { passOf } from './shared-head.js';
import { readStamps, verdictStatus } from './status.js';
import { stoppedBy } from './unfinished.js';

/** The base branch in the middle may hold slashes, and a "pr-1-" of its own. */
const QUEUE_BRANCH = /^(?:refs\/heads\/)?gh-readonly-queue\/.+\/pr-(\d+)-[\da-f]+$/;

/** A pass with nothing left to review. */
const carriedOver = (message: string): ReviewResult => ({
  ...incompleteResult(''),
  verdict: 'APPROVED',
  complete: true,
  reasons: [{ code: 'empty', message }],
});

/** A new or retargeted pull request wears its commit's earlier status until its own run starts. */
async function wasJudged(github: GitHub, pull: PullRequest): Promise<boolean> {
  const stamps = await readStamps(github, pull.headSha, await ourLogin(github));
  const own = stamps.find(({ number }) => number === pull.number);
  return own?.base === digestOf(pull.baseBranch) && own.verdict !== 'wait';
}

async function judge({ github, inputProblems }: Run, headRef: string): Promise<ReviewResult> {
  if (inputProblems.length > 0) throw new SetupError(inputProblems.join(' '));
  const number = QUEUE_BRANCH.exec(headRef)?.[1];
  if (number === undefined) {
    return incompleteResult(
      `The queue's branch names no pull request. Queue it again, and report a bug if "${headRef}" comes back.`,
    );
  }
  const pull = await readPullRequest(github, Number(number));
  const name = `#${number} at ${pull.headSha.slice(0, 7)}`;
  return (await passOf(github, pull)) && (await wasJudged(github, pull))
    ? carriedOver(`${name} passed on its own. The queue's commit was not reviewed again.`)
    : incompleteResult(
        `${name} has no passing status of its own. Comment /quorum review, then queue it again.`,
      );
}

/** Carries the queued pull request's own pass over to the queue's commit. It calls no model. */
export async function gateMergeGroup(run: Run, group: MergeGroup): Promise<Outcome> {
  let result: ReviewResult;
  let refused = false;
  try {
    result = await judge(run, group.headRef);
    refused = result.verdict !== 'APPROVED';
  } catch (error) {
    result = incompleteResult(stoppedBy(run, error));
  }
  const status = verdictStatus(result, run.report);
  // `error` would invite a re-run, which cannot help here.
  const state = refused && status.state === 'error' ? 'failure' : status.state;
  return endWith(run, group, { ...status, state }, { result, ending: 'decided', problems: [] });
}
