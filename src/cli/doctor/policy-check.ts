import type { Tree } from '../../core/change/tree.js';
import { DEFAULT_POLICY_PATH, describeProblem, type Policy } from '../../core/policy.js';
import { readPolicyFile } from '../../intake/policy/file.js';
import { policyInForce } from '../../intake/policy/precedence.js';
import { PLACEHOLDER, schemaUrlOf } from '../init/action-path.js';
import { failed, named, ok, warning, type Check } from './check.js';
import { literalInput, type Gate } from './gates.js';

/** Also gives the policy that a run of `gate` would have, or null when it is invalid. */
export async function checkPolicy(
  tree: Tree,
  gate: Gate | undefined,
): Promise<{ checks: Check[]; inForce: Policy | null }> {
  const literal = (name: string) => literalInput(gate, name);
  const file = await readPolicyFile(tree, literal('config-path') ?? DEFAULT_POLICY_PATH);
  if (file.problems.length > 0) {
    const failures = file.problems.map((problem) =>
      failed(describeProblem({ ...problem, message: 'the policy is invalid.' }), problem.message),
    );
    return { checks: named('policy', failures), inForce: null };
  }

  const text = await tree.read(file.path);
  const outcome = text?.includes(schemaUrlOf(PLACEHOLDER))
    ? warning(
        `${file.path} is valid, but its schema's address holds the placeholder.`,
        "Put the Action's owner, name and ref in that address.",
      )
    : ok(text === null ? `There is no ${file.path}: the defaults hold.` : `${file.path} is valid.`);
  const inForce = policyInForce(file, {
    models: {
      review: literal('model'),
      triage: literal('triage-model'),
      fallback: literal('fallback-model'),
    },
  });
  return { checks: named('policy', [outcome]), inForce };
}
