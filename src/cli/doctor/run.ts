import { openLocal } from '../../git/local.js';
import { readHome } from '../init/remote.js';
import { named, type Check } from './check.js';
import { gatesOf } from './gates.js';
import { checkGitHub } from './github-checks.js';
import { checkTimeLimit } from './job-rules.js';
import { checkModels } from './model-checks.js';
import { checkPolicy } from './policy-check.js';
import { declaredInputs } from './step-rules.js';
import { checkWorkflows } from './workflow-checks.js';
import { readWorkflows } from './workflow.js';

/** Checks the working tree, the model API and GitHub, and changes none of them. */
export async function runDoctor(cwd: string, env: NodeJS.ProcessEnv): Promise<Check[]> {
  const repository = await openLocal(cwd);
  try {
    const found = readWorkflows(repository.root);
    const gates = gatesOf(found.workflows);
    const reviews = gates.filter(({ isForQueue }) => !isForQueue);
    const policy = await checkPolicy(repository.tree(await repository.snapshot()), reviews[0]);
    const [home, models] = await Promise.all([
      readHome(repository.root, env),
      checkModels(policy.inForce?.models ?? null, env, reviews[0]),
    ]);
    return [
      ...checkWorkflows(found, declaredInputs(), home.isEnterpriseServer),
      ...policy.checks,
      ...named('time limit', checkTimeLimit(reviews, policy.inForce)),
      ...models,
      ...checkGitHub(home, gates),
    ];
  } finally {
    await repository.close();
  }
}
