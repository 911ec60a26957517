import { defaultPolicy, type Policy } from '../../core/policy.js';
import { fetchRepository } from '../../git/fetch.js';
import type { Repository } from '../../git/repository.js';
import { mergeBaseOf, tipOf } from '../../github/commits.js';
import type { PullRequest } from '../../github/pull-requests.js';
import { checkProposedPolicy, readRules } from '../../intake/rules.js';
import type { PlanRequest } from '../../review/request.js';
import { stoppedBy, type Run } from '../run.js';
import { loadRequirements } from './requirements.js';

/** As much as could be gathered. A command, above all an override, must work on little. */
export interface Intake {
  mergeBase: string | null;
  /** The defaults, when the repository's own could not be read. */
  policy: Policy;
  request: PlanRequest | { failure: string };
}

/** Gathers all that a review needs. Its trees can be read until `use` has ended. */
export async function withIntake<Value>(
  run: Run,
  pull: PullRequest,
  use: (intake: Intake) => Promise<Value>,
): Promise<Value> {
  const { github, remote, signal } = run;
  const known: Omit<Intake, 'request'> = { mergeBase: null, policy: defaultPolicy() };
  let repository: Repository | undefined;

  const gather = async (): Promise<Intake['request']> => {
    const defaultTip = await tipOf(github, pull.defaultBranch);
    const baseTip =
      pull.baseBranch === pull.defaultBranch ? defaultTip : await tipOf(github, pull.baseBranch);
    const mergeBase = (known.mergeBase = await mergeBaseOf(github, baseTip, pull.headSha));
    if (run.inputProblems.length > 0) return { failure: run.inputProblems.join(' ') };

    repository = await fetchRepository({
      ...remote,
      commits: [mergeBase, pull.headSha, defaultTip],
      signal,
    });
    const defaultTree = repository.tree(defaultTip);
    const trees = { base: repository.tree(mergeBase), head: repository.tree(pull.headSha) };
    const rules = await readRules(defaultTree, run.overrides);
    known.policy = rules.policy;
    run.setTimeLimit?.(rules.policy.limits.timeoutMinutes);
    const [change, requirements] = await Promise.all([
      repository.change(mergeBase, pull.headSha),
      loadRequirements(run, pull, defaultTree, rules.policy),
    ]);
    const proposedPolicyProblems = await checkProposedPolicy(change, trees.head, rules.policy.path);
    const past = { archive: repository.archive(), baseBranch: pull.baseBranch };
    return { change, trees, rules, requirements, proposedPolicyProblems, ...past };
  };

  try {
    const request = await gather().catch((error: unknown) => ({ failure: stoppedBy(run, error) }));
    return await use({ ...known, request });
  } finally {
    await repository?.close();
  }
}
