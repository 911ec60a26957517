import { describeProblem, type Rules } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import type { LocalRepository } from '../../git/local.js';
import { readRules } from '../../intake/rules.js';
import { overridesOf, type ChangeOptions } from '../options.js';

/** From the default branch, so that a branch under repair cannot choose the command that is run. */
export async function rulesInForce(
  repository: LocalRepository,
  options: ChangeOptions,
): Promise<Rules> {
  const commit = await repository.resolve((await repository.defaultBranch()) ?? 'HEAD');
  const rules = await readRules(repository.tree(commit), overridesOf(options));
  if (rules.problems.length === 0) return rules;
  throw new SetupError(
    `The policy on the default branch is invalid. ${rules.problems.map(describeProblem).join(' ')}`,
  );
}
