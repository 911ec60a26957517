// Has a model answer `ask` and plain replies. Only the rules of a dispute can change a finding.
import { shownFinding } from '../../core/findings/life.js';
import { limitsUnder, NO_TALK, type Ledger } from '../../core/ledger.js';
import type { Limits } from '../../core/policy.js';
import { NO_USAGE } from '../../core/verdict/incomplete.js';
import type { Usage } from '../../core/verdict/result.js';
import { shorten } from '../../core/wording.js';
import { withoutComments } from '../../intake/markdown.js';
import { allowance } from '../../review/estimate.js';
import { answerQuestions, type Explanation } from '../../review/reviewers/answer.js';
import type { LoadedChange } from '../load/change.js';
import { obstacleIn, type Run } from '../run.js';
import { applyCommand } from './effects.js';
import { lacksNewCode, refusalOf } from './rules.js';
import type { Answer, AppliedCommands, Asked, CommandResult } from './take.js';
import { withTalk } from './talk.js';

type Asker = Pick<Run, 'model' | 'signal' | 'record'>;
type Code = Pick<LoadedChange, 'request' | 'policy'>;

/** Of the pull request's budget, so that talk cannot use up what its reviews need. */
const SHARE_OF_BUDGET = 1 / 5;
const MOST_EARLIER = 10;

const leftFor = (limits: Limits, ledger: Ledger): number =>
  Math.min(
    allowance(limits, ledger),
    limits.maxPullRequestCostUsd * SHARE_OF_BUDGET - (ledger.gate.talk?.spentUsd ?? 0),
  );

async function explain(
  run: Asker,
  { request, policy }: Code,
  { asked, ledger, mask }: AppliedCommands,
): Promise<{ explanations: Explanation[]; usage: Usage }> {
  const failed = (cause: string) => ({
    explanations: asked.map((): Explanation => ({ kind: 'failed', cause })),
    usage: NO_USAGE,
  });
  const { model, signal, record } = run;
  if ('failure' in request) return failed(request.failure.message);
  if ('unavailable' in model) return failed(model.unavailable);
  if (request.rules.problems.length > 0)
    return failed('The policy on the default branch is invalid.');
  const maxCostUsd = leftFor(limitsUnder(ledger, policy.limits), ledger);
  if (maxCostUsd <= 0) return failed("This pull request's budget for answers is used up.");

  const questions = asked.flatMap(({ command, message: { author, thread } }) => {
    const finding = ledger.findings.find(({ id }) => id === command.finding);
    const earlier = (thread?.earlier ?? []).slice(-MOST_EARLIER).map((each) => ({
      by: each.ours ? 'you' : `@${each.author ?? 'ghost'}`,
      text: shorten(mask(withoutComments(each.body)), 2000),
    }));
    const messages = [...earlier, { by: `@${author ?? 'ghost'}`, text: command.reason }];
    return finding ? { finding: shownFinding(finding), messages } : [];
  });
  const terms = { connection: model, maxCostUsd };
  return answerQuestions(questions, { ...request, signal, record }, terms).catch((error: unknown) =>
    failed(obstacleIn(run, error).message),
  );
}

/** What becomes of one question. A null `result` is silence. */
async function settle(
  ledger: Ledger,
  { command, context }: Asked,
  explanation: Explanation,
): Promise<{ ledger: Ledger; result: CommandResult | null }> {
  if (explanation.kind === 'other' && command.plain) return { ledger, result: null };
  if (explanation.kind !== 'argument' || !command.plain || context.role === 'none')
    return { ledger, result: { command, refusal: null, explanation } };
  const dispute = { kind: 'dispute', finding: command.finding, reason: command.reason } as const;
  const now = { ...context, ledger };
  const refusal = refusalOf(dispute, now) ?? (await lacksNewCode(dispute, now));
  if (refusal !== null) return { ledger, result: { command: dispute, refusal, explanation } };
  return {
    ledger: applyCommand(dispute, now, new Date().toISOString()),
    result: { command: dispute, refusal },
  };
}

/** It never rejects: a question that cannot be answered is told why. */
export async function answerAsked(
  run: Asker,
  loaded: Code,
  applied: AppliedCommands,
): Promise<AppliedCommands & { usage: Usage }> {
  if (applied.asked.length === 0) return { ...applied, usage: NO_USAGE };
  const { explanations, usage } = await explain(run, loaded, applied);
  let { ledger } = applied;
  const results = new Map<CommandResult['command'], CommandResult | null>();
  for (const [at, asked] of applied.asked.entries()) {
    const explanation = explanations[at];
    if (!explanation) continue;
    const settled = await settle(ledger, asked, explanation);
    ledger = settled.ledger;
    results.set(asked.command, settled.result);
  }
  const answers = applied.answers.map((answer): Answer => ({
    ...answer,
    results: answer.results.flatMap((each) =>
      results.has(each.command) ? (results.get(each.command) ?? []) : each,
    ),
  }));
  const { talk = NO_TALK } = ledger.gate;
  ledger = withTalk(ledger, { spentUsd: talk.spentUsd + usage.costUsd });
  const spentUsd = ledger.spentUsd + usage.costUsd;
  return { ...applied, ledger: { ...ledger, spentUsd }, answers, usage };
}
