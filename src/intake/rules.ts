import { pathsOf, type Change } from '../core/change/change.js';
import type { Tree } from '../core/change/tree.js';
import { DEFAULT_POLICY_PATH, type PolicyProblem, type Rules } from '../core/policy.js';
import { listOf } from '../core/wording.js';
import { readGenerated } from './generated.js';
import { readGuidelines } from './guidelines.js';
import { isNamedLike, readPolicyFile, spellingsOf, type PolicyFile } from './policy/file.js';
import { differingKeys } from './policy/keys.js';
import type { Traced } from './policy/layers.js';
import { atExtends, readLineage, type OpenParent } from './policy/parents.js';
import type { Overrides } from './policy/precedence.js';
import { chooseRules, resolvePolicy, type RuleFacts } from './policy/resolve.js';

export interface RulesOptions extends Overrides {
  policyPath?: string | undefined;
  policyFile?: PolicyFile | undefined;
  /** Without it, a policy that extends another is a problem. */
  openParent?: OpenParent;
  /** Without it, no entry of `rules` applies. */
  target?: RuleFacts;
}

const BINDING_KEY = /(?:^|[{,])[^\w\n]*(?:extends|locked)[\s"']*:/m;

/** An invalid file has no settings, so its text is asked. One with neither key may be another tool's. */
async function mayBind(tree: Tree): Promise<boolean> {
  const spellings = spellingsOf(DEFAULT_POLICY_PATH);
  const files = (await tree.list()).filter(({ path }) => isNamedLike(path, spellings));
  const texts = await Promise.all(files.map(({ path }) => tree.read(path)));
  return texts.some((text) => BINDING_KEY.test((text ?? '').replace(/(?<!\S)#.*/g, '')));
}

/** `config-path` is an input, so it must not lead away from a parent or a lock. */
async function readChosenFile(tree: Tree, path: string): Promise<PolicyFile> {
  const file = await readPolicyFile(tree, path);
  if (file.problems.length > 0 || spellingsOf(path).includes(DEFAULT_POLICY_PATH)) return file;
  const usual = await readPolicyFile(tree, DEFAULT_POLICY_PATH);
  if (usual.problems.length > 0 && (await mayBind(tree))) {
    const message = `${usual.path} has "extends" or "locked", which "config-path" cannot leave out, and it is invalid. Mend that file.`;
    const problems = [{ path: file.path, line: 1, key: '', message }, ...usual.problems];
    return { ...file, settings: {}, problems };
  }
  const parent = usual.settings.extends;
  const dropped = usual.settings.locked ?? [];
  if (dropped.length > 0) {
    const message = `${usual.path} locks ${listOf(dropped)}, and "config-path" cannot leave that out. Remove the input, or the lock.`;
    return { ...file, settings: {}, problems: [{ path: file.path, line: 1, key: '', message }] };
  }
  if (parent === undefined || parent === file.settings.extends) return file;
  const message = `${usual.path} extends ${parent}, and "config-path" cannot leave that out. Write "extends: ${parent}" here too.`;
  return { ...file, settings: {}, problems: atExtends(file, message) };
}

/** `tree` is the default branch's: a change never supplies the rules that it is judged by. */
export async function readRules(
  tree: Tree,
  options: RulesOptions = {},
): Promise<Rules & { values: Traced[] }> {
  const [file, own, isGenerated] = await Promise.all([
    options.policyFile ?? readChosenFile(tree, options.policyPath ?? DEFAULT_POLICY_PATH),
    readGuidelines(tree),
    readGenerated(tree),
  ]);
  const { files, guidelines, problems } = await readLineage(file, options.openParent);
  const choice = await chooseRules(files, options.target);
  const { applied, ...resolved } = resolvePolicy(file.path, files, options, choice);
  // Marking a file as generated excludes it, so a parent's lock on `exclude` holds that too.
  const mayExclude = !files
    .slice(0, -1)
    .some(({ settings }) => settings.locked?.includes('exclude'));
  return {
    ...resolved,
    ...(problems.length === 0 && { applied }),
    problems,
    guidelines: withoutRepeats([...guidelines, ...own]),
    isGenerated: mayExclude ? isGenerated : () => false,
  };
}

/** Two policies of a chain may stand in one repository. */
const withoutRepeats = (guidelines: Rules['guidelines']): Rules['guidelines'] => [
  ...new Map(
    guidelines.map((each) => [JSON.stringify([each.folder, each.globs, each.text]), each]),
  ).values(),
];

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

/** A warning if the policy at hand says something other than the one in force; else null. */
export async function policyEdit(inForce: Tree, atHand: Tree): Promise<string | null> {
  const [old, edited] = await Promise.all([
    readPolicyFile(inForce, DEFAULT_POLICY_PATH),
    readPolicyFile(atHand, DEFAULT_POLICY_PATH),
  ]);
  const keys = differingKeys(old.settings, edited.settings);
  if (keys.length === 0 || edited.problems.length > 0) return null;
  const hasCopy = (await atHand.read(edited.path)) !== null;
  const trial = hasCopy ? ` Try yours with --policy ${edited.path}.` : '';
  return `Your ${edited.path} differs in ${listOf(keys)} from the default branch's, which is the one in force.${trial}`;
}
