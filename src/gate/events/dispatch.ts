import { addUsage } from '../../core/verdict/incomplete.js';
import { openPullRequestsAt } from '../../github/commits.js';
import { withDeadline } from '../../runtime/deadline.js';
import { gatePullRequest } from '../loop.js';
import { endedBy, withProblems, type Run, type RunOutcome } from '../run.js';
import { leaveHead } from '../status/writer.js';
import { sweep } from '../sweep/sweep.js';
import { gateMergeGroup } from './merge-queue.js';
import { routeOf, type WorkflowEvent } from './route.js';

export const handleEvent = (run: Run, event: WorkflowEvent): Promise<RunOutcome> =>
  withDeadline(run, (timed) => dispatch(timed, event));

async function dispatch(run: Run, event: WorkflowEvent): Promise<RunOutcome> {
  const route = routeOf(event);
  switch (route.to) {
    case 'nothing':
      return endedBy(route.because, 'ignored');
    case 'merge-queue':
      return gateMergeGroup(run, route);
    case 'sweep':
      return sweep(run, route);
    case 'commit':
      return gateCommit(run, event, route);
    case 'pull-request': {
      const outcome = await gatePullRequest(run, route);
      const { before } = event.payload;
      // Another pull request on the old head may have been waiting for this one.
      if (before === undefined) return outcome;
      return withProblems(outcome, await leaveHead(run, { ...route, headSha: before }));
    }
  }
}

/** Gates the open pull requests with this head; of those, only one if the input names it. */
async function gateCommit(
  run: Run,
  event: WorkflowEvent,
  { headSha, byComment = false }: { headSha: string; byComment?: boolean },
): Promise<RunOutcome> {
  const outcomes: RunOutcome[] = [];
  for (const number of await openPullRequestsAt(run.github, headSha)) {
    if (event.pullRequest !== null && event.pullRequest !== number) continue;
    outcomes.push(await gatePullRequest(run, { number, headSha, byComment }));
  }
  const [worst] = outcomes.toSorted((a, b) => gravity(b) - gravity(a));
  if (worst === undefined)
    return endedBy('That commit is no longer the head of an open pull request.', 'ignored');
  return {
    ...worst,
    result: { ...worst.result, usage: outcomes.map(({ result }) => result.usage).reduce(addUsage) },
    problems: [...new Set(outcomes.flatMap(({ problems }) => problems))],
  };
}

const BEST_TO_WORST = ['ignored', 'APPROVED', 'deferred', 'CHANGES_REQUESTED', 'BLOCKED', 'failed'];

const gravity = ({ ending, result }: RunOutcome): number =>
  BEST_TO_WORST.indexOf(ending === 'decided' ? result.verdict : ending);
