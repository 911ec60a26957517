// The path of one case: confirm the regression, review the change, judge the findings.
import { messageOf } from '../../core/setup-error.js';
import { planReview } from '../../review/planner.js';
import { onePrompt, panel, panelPrompts, type Arm, type ArmReview } from './arms.js';
import { Meter } from './meter.js';
import { ask, confirmation, generalReview, judging, type BacktestQuestion } from './questions.js';
import { readFix, withPushes, type Fix, type Job, type Pushes } from './requests.js';
import { trialOf, type CaseResult } from './result.js';
import type { Stage, Staged, Stages } from './stages.js';

export interface Method {
  arms: readonly Arm[];
  /** For confirming and judging. Without one, the policy's model does. */
  judgeModel: string | undefined;
  stages: Stages;
}

const lastOf = (pushes: Pushes) => pushes.at(-1) ?? pushes[0];

const reviewStage = (arm: Arm, job: Job): Stage<ArmReview> => ({
  name: arm,
  job,
  inputs: arm === 'panel' ? panelPrompts(job.policy) : generalReview(),
  work: arm === 'panel' ? panel : (pushes, access) => onePrompt(lastOf(pushes), access),
});

function labelStage<Report>(
  question: BacktestQuestion<Report>,
  job: Job,
  method: Method,
): Stage<Report> {
  const { models } = job.policy;
  const review = method.judgeModel ?? models.review;
  return {
    name: question.role,
    job: { ...job, policy: { ...job.policy, models: { ...models, review } } },
    inputs: question,
    work: (pushes, access) => ask(question, lastOf(pushes), access),
  };
}

const needsConfirming = ({ subject }: Job): boolean =>
  subject.outcome === 'broke' && subject.defects.length === 0;

/** One case's failure costs only that case. */
export async function runCase(job: Job, method: Method): Promise<CaseResult> {
  const { code, issue: _, profile: __, ...facts } = job.subject;
  const { arms, stages } = method;
  const result: CaseResult = {
    ...facts,
    ...('head' in code ? code : { base: null, head: null }),
    ...{ fix: null, rejected: null, arms: {}, labellingUsd: 0 },
  };
  const label = async <Report>(question: BacktestQuestion<Report>): Promise<Staged<Report>> => {
    const staged = await stages.run(labelStage(question, job, method));
    result.labellingUsd += staged.effort.usage.costUsd;
    return staged;
  };
  const unreviewed = (error: string): CaseResult => {
    const review = { error, effort: new Meter().effort({}) };
    for (const arm of arms) result.arms[arm] = trialOf(facts.outcome, review, null);
    return result;
  };

  let fix: Fix | null = null;
  try {
    fix = await readFix(job);
  } catch (error) {
    // A described defect is scored without its fix.
    if (needsConfirming(job)) return unreviewed(messageOf(error));
  }
  if (fix) result.fix = { commit: fix.commit, date: fix.date, title: fix.title, files: fix.files };
  if (needsConfirming(job)) {
    if (!fix) return unreviewed('Its fix is not in the repository. Describe it under `comments`.');
    const confirmed = await label(confirmation(fix));
    if ('error' in confirmed) return unreviewed(`It could not be confirmed. ${confirmed.error}`);
    const { brought, note, path, severity } = confirmed.value;
    if (!brought) return { ...result, rejected: note };
    result.defects = [{ id: 'L1', note, path: path || null, severity }];
  }

  const reviews = await Promise.all(
    arms.map(async (arm) => ({ arm, review: await stages.run(reviewStage(arm, job)) })),
  );
  const findings = reviews.flatMap(({ review }) =>
    'value' in review ? review.value.findings : [],
  );
  const judged =
    facts.outcome === 'broke' && findings.length > 0
      ? await label(judging(findings, result.defects))
      : null;
  for (const { arm, review } of reviews) result.arms[arm] = trialOf(facts.outcome, review, judged);
  return result;
}

/** The cost of one turn of each conversation that is still to be held. Null when none is. */
export async function estimateCase(job: Job, method: Method): Promise<number | null> {
  const { arms, stages } = method;
  let { defects } = job.subject;
  let others = 0;
  if (needsConfirming(job)) {
    const fix = await readFix(job);
    const kept = fix && stages.kept(labelStage(confirmation(fix), job, method));
    if (!kept || 'error' in kept) others += 1;
    else if (!kept.value.brought) return null;
    else defects = [{ ...kept.value, id: 'L1', path: kept.value.path || null }];
  }
  const reviews = new Map(arms.map((arm) => [arm, stages.kept(reviewStage(arm, job))]));
  const due = arms.filter((arm) => !reviews.get(arm));
  const findings = [...reviews.values()].flatMap((review) =>
    review && 'value' in review ? review.value.findings : [],
  );
  const awaitsJudge =
    findings.length > 0 && !stages.kept(labelStage(judging(findings, defects), job, method));
  if (job.subject.outcome === 'broke' && (due.length > 0 || awaitsJudge)) others += 1;
  if (due.includes('onePrompt')) others += 1;
  if (others + due.length === 0) return null;
  const { costUsd, calls } = await withPushes(
    job,
    async (pushes) => (await planReview(lastOf(pushes))).estimate,
  );
  return (due.includes('panel') ? costUsd : 0) + (others * costUsd) / Math.max(1, calls);
}
