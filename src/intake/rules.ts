import { pathsOf, type Change } from '../core/change/change.js';
import type { Tree } from '../core/change/tree.js';
import { DEFAULT_POLICY_PATH, type PolicyProblem, type Rules } from '../core/policy.js';
import { readGenerated } from './generated.js';
import { readGuidelines } from './guidelines.js';
import { isNamedLike, readPolicyFile, spellingsOf, type PolicyFile } from './policy/file.js';
import { policyInForce, type Overrides } from './policy/precedence.js';

/** `tree` is the default branch's: a change never supplies the rules that it is judged by. */
export async function readRules(
  tree: Tree,
  options: Overrides & {
    policyPath?: string | undefined;
    policyFile?: PolicyFile | undefined;
  } = {},
): Promise<Rules> {
  const [file, guidelines, isGenerated] = await Promise.all([
    options.policyFile ?? readPolicyFile(tree, options.policyPath ?? DEFAULT_POLICY_PATH),
    readGuidelines(tree),
    readGenerated(tree),
  ]);
  return { policy: policyInForce(file, options), problems: file.problems, guidelines, isGenerated };
}

/** What would be wrong with the policy once this change is merged, if the change touches it. */
export async function checkProposedPolicy(
  change: Change,
  headTree: Tree,
  policyPath: string,
): Promise<PolicyProblem[]> {
  const spellings = spellingsOf(policyPath);
  const touched = change.files.flatMap(pathsOf).some((path) => isNamedLike(path, spellings));
  return touched ? (await readPolicyFile(headTree, policyPath)).problems : [];
}
