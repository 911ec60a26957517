// A sweep reviews nothing itself. It starts each pull request's own run, so that runs take turns.
import { SetupError } from '../../core/setup-error.js';
import { count } from '../../core/wording.js';
import { GitHubError } from '../../github/faults.js';
import { readOpenPulls, startWorkflow, type OpenPull } from '../../github/pulls/open-pulls.js';
import { readStatuses } from '../../github/statuses.js';
import { endedBy, obstacleIn, type Run, type RunOutcome } from '../run.js';
import { CONTEXT } from '../status/status.js';
import { duePulls, lastToFail, mayRetry, triesIn, type DuePull, type WhyDue } from './rules.js';

export interface Sweep {
  /** The workflow that reviews, and the branch to run it from. */
  workflow: { file: string; ref: string };
  /** Someone who starts a sweep knows that the outage is over, so it does not back off. */
  byHand: boolean;
}

const MOST_STARTS = 20;
/** Each look at a pull request that must still wait costs a request. */
const MOST_PASSED_OVER = 10;

const WORDS: Record<WhyDue, string> = {
  'no-status': 'no status',
  'advisory-pass': 'advisory pass',
  incomplete: 'incomplete',
  'left-pending': 'left pending',
  ready: 'no longer a draft',
  moved: 'its stack was moved',
  setup: 'stopped by the policy or the set-up',
};

const triesOf = async ({ github }: Run, { headSha }: OpenPull): Promise<number> =>
  triesIn(await readStatuses(github, headSha, CONTEXT));

/** Of those that have failed before, the ones whose wait is over. */
async function backOff(run: Run, due: DuePull[], most: number, now: number): Promise<DuePull[]> {
  const hasFailed = ({ need }: DuePull) => need === 'incomplete' || need === 'left-pending';
  const failed = due.filter(hasFailed);
  // Each sweep begins elsewhere, or those that were given up on would hide the rest for good.
  const first = Math.floor(Math.random() * failed.length);
  const ready = new Set<DuePull>();
  let passedOver = 0;
  for (const pull of [...failed.slice(first), ...failed.slice(0, first)]) {
    if (ready.size === most || passedOver === MOST_PASSED_OVER) break;
    if (mayRetry(pull, await triesOf(run, pull), now)) ready.add(pull);
    else passedOver++;
  }
  return due.filter((pull) => !hasFailed(pull) || ready.has(pull));
}

function whyNotStarted(run: Run, error: unknown, { file, ref }: Sweep['workflow']): string {
  return error instanceof GitHubError && (error.status === 404 || error.status === 422)
    ? `Quorum could not start ${file}: GitHub answered ${error.status} (${error.fault.message}). That workflow must be on ${ref}, be enabled, and run on workflow_dispatch with the input \`pull-request\`.`
    : obstacleIn(run, error).message;
}

export async function sweep(
  run: Run,
  { workflow, byHand }: Sweep,
  now = Date.now(),
): Promise<RunOutcome> {
  if (run.inputProblems.length > 0) throw new SetupError(run.inputProblems.join(' '));
  const { mode } = run.report;
  const pulls = await readOpenPulls(run.github, CONTEXT);
  const due = duePulls(pulls, mode, now, byHand);

  // In advisory mode a run passes whatever the outage does, so one more try settles it.
  const suspect = byHand || mode === 'advisory' || due.length === 0 ? null : lastToFail(pulls);
  const outageLasts = suspect !== null && (await triesOf(run, suspect)) > 1;
  const most = outageLasts ? 1 : MOST_STARTS;
  const ready = byHand ? due : await backOff(run, due, most, now);

  const started: string[] = [];
  const problems: string[] = [];
  try {
    for (const { number, need } of ready.slice(0, most)) {
      await startWorkflow(run.github, workflow, number);
      started.push(`#${number} (${WORDS[need]})`);
    }
  } catch (error) {
    problems.push(whyNotStarted(run, error, workflow));
  }

  const left = due.length - started.length;
  const told = [
    `Swept ${count(pulls.length, 'open pull request')}.`,
    started.length > 0 ? `Started ${started.join(', ')}.` : 'Started no run.',
    ...(outageLasts ? ['The latest retry failed too, so one at most is tried.'] : []),
    ...(left > 0
      ? [`Still without a review: ${left}. A sweep by hand starts up to ${MOST_STARTS} at once.`]
      : []),
  ];
  return { ...endedBy(told.join(' '), problems.length > 0 ? 'failed' : 'ignored'), problems };
}
