import { hasBrief } from '../core/brief.js';
import type { Plan } from '../core/plan.js';
import { describeProblem } from '../core/policy.js';
import { SetupError } from '../core/setup-error.js';
import { openLocal } from '../git/local.js';
import { asJson, writeJson } from '../report/files.js';
import { plain } from '../report/plain.js';
import { renderPlan } from '../report/terminal.js';
import { planReview } from '../review/planner.js';
import type { PlanRequest } from '../review/request.js';
import type { ChangeOptions } from './options.js';
import { readRequest } from './request.js';

/** What is already known to stand in the way of the review. */
function warningsOf({ brief, rules, proposedPolicyProblems }: PlanRequest, plan: Plan): string[] {
  const needsBrief = plan.kind === 'code' && rules.policy.requirements !== 'optional';
  return [
    ...proposedPolicyProblems.map(describeProblem),
    ...(needsBrief && !hasBrief(brief) && brief.lacking !== null ? [brief.lacking] : []),
  ];
}

export async function runPlan(options: ChangeOptions): Promise<void> {
  const repository = await openLocal(process.cwd());
  try {
    const request = await readRequest(repository, options);
    const { problems } = request.rules;
    // A plan made from the defaults would not be the plan that the policy asks for.
    if (problems.length > 0)
      throw new SetupError(`The policy is invalid. ${problems.map(describeProblem).join(' ')}`);
    const plan = await planReview(request);
    process.stdout.write(options.json ? asJson(plan) : renderPlan(plan));
    for (const warning of warningsOf(request, plan))
      process.stderr.write(`warning: ${plain(warning)}\n`);
    if (options.out !== undefined) await writeJson(options.out, 'plan.json', plan);
  } finally {
    await repository.close();
  }
}
