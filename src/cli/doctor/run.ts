import { openLocal } from '../../git/local.js';
import { readHome } from '../init/remote.js';
import type { Check } from './check.js';
import { gatesOf } from './gates.js';
import { checkGitHub } from './github-checks.js';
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
    const policy = await checkPolicy(repository.tree(await repository.snapshot()), gates);
    const [home, models] = await Promise.all([
      readHome(repository.root, env),
      checkModels(policy.models, env),
    ]);
    return [
      ...checkWorkflows(found, declaredInputs(), home.isEnterpriseServer),
      ...policy.checks,
      ...models,
      ...checkGitHub(home, gates),
    ];
  } finally {
    await repository.close();
  }
}
