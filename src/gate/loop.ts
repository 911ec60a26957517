// The whole gate: load, apply commands, answer questions, review, read again, plan, write.
import { addUsage } from '../core/verdict/incomplete.js';
import { readConversation } from '../github/pulls/conversation.js';
import { readPullRequest, type PullRequest } from '../github/pulls/pull-requests.js';
import { sendAnswers } from './commands/answers.js';
import { answerAsked } from './commands/questions.js';
import { applyCommands } from './commands/take.js';
import type { PullTrigger } from './events/route.js';
import { openLedger, type OpenedLedger } from './ledger/open.js';
import { loadWhatWeCan } from './load/change.js';
import { supersession } from './load/supersession.js';
import { planWrites, type GateState, type WritePlan } from './plan.js';
import { OVERTAKEN, publishReview } from './publish/publish.js';
import { nextStep, notReviewed, reviewChange, type NextStep } from './review.js';
import { obstacleIn, withProblems, type Run, type RunOutcome } from './run.js';
import {
  leaveHead,
  markPending,
  sealSpend,
  takeBackLayers,
  writeLastStatus,
} from './status/writer.js';
import { readReplies } from './threads/replies.js';

/** A stream of edits must not keep one run going for ever. */
const MOST_PASSES = 3;

interface Pass {
  outcome: RunOutcome;
  /** `repeat` when no other run is sure to give the verdict that this pass could not. */
  next: 'stop' | 'repeat';
}

/** Reviews the pull request as it is now, whatever it was when the event fired, and gates it. */
export async function gatePullRequest(run: Run, trigger: PullTrigger): Promise<RunOutcome> {
  for (let pass = 1; ; pass++) {
    const state = await examine(run, pass === 1 ? trigger : { ...trigger, byComment: false });
    const { outcome, next } = await write(run, planWrites(state, run.report));
    if (next === 'stop' || pass === MOST_PASSES) return outcome;
  }
}

/** Everything up to the plan. It writes only pending statuses. */
async function examine(run: Run, { number, headSha, byComment }: PullTrigger): Promise<GateState> {
  let pull: PullRequest;
  try {
    pull = await readPullRequest(run.github, number);
  } catch (error) {
    return { kind: 'failed', number, headSha, obstacle: obstacleIn(run, error) };
  }
  if (!pull.open) return { kind: 'closed', pull };

  const state = await loadAndReview(run, pull, byComment);
  if (state.kind !== 'reviewed') return state;

  // Read again: a verdict is only for the pull request that was reviewed.
  try {
    return { ...state, since: supersession(state.pull, await readPullRequest(run.github, number)) };
  } catch (error) {
    return { ...state, since: obstacleIn(run, error) };
  }
}

async function loadAndReview(run: Run, pull: PullRequest, byComment: boolean): Promise<GateState> {
  const { github } = run;
  let opened: OpenedLedger | null = null;
  let step: NextStep | undefined;
  const started = performance.now();
  try {
    // First, so that a killed run never looks green and one that cannot gate spends nothing.
    // A comment's run leaves the status alone until it knows that a review is due.
    const marked = byComment ? null : markPending(run, pull);
    await marked?.catch(() => undefined);
    const comments = await readConversation(github, pull.number);
    opened = await openLedger(github, pull, comments);
    // Only now, so that the summary can say what is wrong without losing the ledger.
    await marked;
    await takeBackLayers(run, pull, opened.us);
    const replies = opened.writable ? await readReplies(github, pull, opened.ledger) : [];

    const loaded = await loadWhatWeCan(run, pull);
    try {
      const taken = await applyCommands({
        ...loaded,
        github,
        pull,
        head: 'trees' in loaded.request ? loaded.request.trees.head : null,
        comments: [...comments, ...replies],
        ledger: opened.ledger,
      });
      const applied = await answerAsked(run, loaded, taken);
      const known = {
        pull: { ...pull, landing: loaded.landing },
        opened,
        answers: applied.answers,
      };
      step = nextStep({ ...loaded, ...applied, pull, byComment });
      if (step.kind !== 'review') return { ...known, ...step };
      if (byComment) await markPending(run, pull);
      const reviewed = await reviewChange(run, pull, loaded, applied.ledger, step);
      const seconds = Math.round((performance.now() - started) / 1000);
      const result = { ...reviewed.result, usage: addUsage(reviewed.result.usage, applied.usage) };
      return {
        ...known,
        kind: 'reviewed',
        reviewed: { ...reviewed, result, seconds },
        since: null,
      };
    } finally {
      await loaded.close();
    }
  } catch (error) {
    const obstacle = obstacleIn(run, error);
    // Anyone can comment, so a comment that could not be weighed must not undo a verdict.
    if (byComment && step?.kind !== 'review')
      return { kind: 'failed', number: pull.number, headSha: null, obstacle };
    const reviewed = notReviewed(obstacle, opened?.ledger);
    return { kind: 'reviewed', pull, opened, answers: [], reviewed, since: null };
  }
}

async function write(run: Run, plan: WritePlan): Promise<Pass> {
  const end = async (outcome: RunOutcome, next: Pass['next'] = 'stop'): Promise<Pass> => {
    const { replies } = plan;
    const result = plan.kind === 'report' ? outcome.result : null;
    const problems = replies
      ? await sendAnswers(run.github, replies.pull, replies.answers, result)
      : [];
    return { outcome: withProblems(outcome, problems), next };
  };
  switch (plan.kind) {
    case 'no-status':
      return end(plan.outcome);
    case 'leave-head':
      return end(withProblems(plan.outcome, await leaveHead(run, plan.target)));
    case 'status':
      return end(await writeLastStatus(run, plan.target, plan.status, plan.outcome));
    case 'spend': {
      // Going round again brings back the verdict of a newer run, or of others with this head.
      const { displaced, problems } = await sealSpend(run, plan.target, plan.spent, plan.why);
      return end(withProblems(plan.outcome, problems), displaced ? 'repeat' : 'stop');
    }
    case 'report': {
      const { target, opened, reviewed } = plan;
      const outcome = await publishReview(run, target, opened, reviewed);
      if (outcome.result.reasons[0]?.cause !== 'overtaken') return end(outcome, plan.next);
      // Commands that were not stored are not answered: the next pass applies them afresh.
      const spent = { opened, ledger: reviewed.ledger };
      const { problems } = await sealSpend(run, target, spent, OVERTAKEN.message);
      return { outcome: withProblems(outcome, problems), next: 'repeat' };
    }
  }
}
