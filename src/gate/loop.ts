import { EMPTY_LEDGER } from '../core/ledger.js';
import { defaultPolicy } from '../core/policy.js';
import { incompleteResult, unreviewedResult } from '../core/verdict/incomplete.js';
import { readConversation } from '../github/conversation.js';
import { readPullRequest, type PullRequest } from '../github/pull-requests.js';
import { setStatus } from '../github/statuses.js';
import { sendAnswers } from './commands/answers.js';
import { conclude, endWith, type Reviewed } from './conclude.js';
import { deliver } from './deliver.js';
import type { PullTrigger } from './events/route.js';
import { openLedger, type OpenedLedger } from './ledger/open.js';
import { withIntake } from './load/change.js';
import { SUPERSEDED } from './load/supersession.js';
import { decide, keepsPending, type Decision } from './review.js';
import { stoppedBy, type RunOutcome, type Run } from './run.js';
import { linkFor, statusSaying } from './status/status.js';
import { leaveHead, spendSeal } from './status/writer.js';

/** A stream of edits must not keep one run going for ever. */
const MOST_PASSES = 3;

const ending = (cause: string, how: RunOutcome['ending'], problems: string[] = []): RunOutcome => ({
  result: incompleteResult(cause),
  ending: how,
  problems,
});

const unreviewed = (cause: string, ledger = EMPTY_LEDGER): Reviewed => ({
  result: unreviewedResult([cause], ledger),
  change: null,
  ledger,
  escalation: defaultPolicy().escalation,
});

/** Reviews the pull request as it is now, whatever it was when the event fired, and gates it. */
export async function gatePullRequest(
  run: Run,
  trigger: PullTrigger,
  pass = 1,
): Promise<RunOutcome> {
  const { github, report } = run;
  const { number, headSha, byComment } = trigger;
  let pull: PullRequest;
  try {
    pull = await readPullRequest(github, number);
  } catch (error) {
    const cause = stoppedBy(run, error);
    return headSha === null
      ? ending(cause, 'failed')
      : conclude(run, { number, headSha }, null, unreviewed(cause));
  }
  if (!pull.open) return ending(SUPERSEDED.closed, 'ignored', await leaveHead(run, pull));

  const review = { due: false };
  const markPending = () => {
    review.due = true;
    return setStatus(github, pull.headSha, statusSaying('pending', 'Reviewing', report, pull));
  };
  let opened: OpenedLedger | null = null;
  let decision: Decision;
  try {
    // First, so that a killed run never looks green and one that cannot gate spends nothing.
    const marked = byComment ? null : markPending();
    await marked?.catch(() => undefined);
    const comments = await readConversation(github, number);
    const { ledger } = (opened = await openLedger(github, pull, comments));
    // Only now, so that the summary can say what is wrong without losing the ledger.
    await marked;
    decision = await withIntake(run, pull, (intake) =>
      decide(run, { pull, comments, ledger, intake, markPending: byComment ? markPending : null }),
    );
  } catch (error) {
    // Anyone can comment, so a comment that could not be weighed must not undo a verdict.
    if (!review.due) return ending(stoppedBy(run, error), 'failed');
    decision = {
      kind: 'reviewed',
      reviewed: unreviewed(stoppedBy(run, error), opened?.ledger),
      answers: [],
    };
  }

  const answer = async (outcome: RunOutcome): Promise<RunOutcome> => ({
    ...outcome,
    problems: [...outcome.problems, ...(await sendAnswers(github, pull, decision.answers))],
  });
  if (decision.kind === 'unchanged')
    return answer(ending('The comment changed nothing.', 'ignored'));
  if (decision.kind === 'held') {
    const { hold } = decision;
    const status = keepsPending(run, pull)
      ? statusSaying('pending', hold, report)
      : statusSaying('success', `Advisory, not reviewed. ${hold}`, report);
    // After a push, only this commit's latest status is read.
    const url = linkFor(pull, report, { seal: opened && spendSeal(opened, opened.ledger) });
    return answer(await endWith(run, pull, { ...status, url }, ending(hold, 'deferred')));
  }

  const { outcome, stored, again } = await deliver(run, pull, opened, decision.reviewed);
  // Commands that were not stored are not answered: the next run applies them afresh.
  const answered = stored ? await answer(outcome) : outcome;
  return again && pass < MOST_PASSES
    ? gatePullRequest(run, { ...trigger, byComment: false }, pass + 1)
    : answered;
}
