// Follows `extends` from file to file.
import type { Tree } from '../../core/change/tree.js';
import type { Guideline } from '../../core/guideline.js';
import { DEFAULT_POLICY_PATH, type PolicyProblem } from '../../core/policy.js';
import { readGuidelines } from '../guidelines.js';
import { readPolicyFile, spellingsOf, type PolicyFile } from './file.js';

const MOST_PARENTS = 5;

interface Parent {
  owner: string;
  repo: string;
  /** Null for the default branch. */
  ref: string | null;
}

/** Gives the parent's files, or says what would let them be read. It rejects in an outage. */
export type OpenParent = (parent: Parent) => Promise<Tree | { advice: string }>;

export interface Lineage {
  /** The furthest parent first, and the repository's own file last. A parent's path has its repository. */
  files: PolicyFile[];
  /** The parents' own. */
  guidelines: Guideline[];
  /** With any, there are no files: half of a policy is no policy. */
  problems: PolicyProblem[];
}

const broken = (problems: PolicyProblem[]): Lineage => ({ files: [], guidelines: [], problems });

export const atExtends = (file: PolicyFile, message: string): PolicyProblem[] => [
  { path: file.path, line: file.extendsLine ?? 1, key: 'extends', message },
];

/** The schema has checked its form. */
function addressOf(written: string): Parent & { path: string } {
  const [place = '', ref = null] = written.split('@');
  const [owner = '', repo = '', ...steps] = place.split('/');
  return { owner, repo, ref, path: spellingsOf(steps.join('/') || DEFAULT_POLICY_PATH)[0] };
}

const noAccess: OpenParent = () => Promise.resolve({ advice: 'This command reads no parent.' });

export async function readLineage(own: PolicyFile, open = noAccess): Promise<Lineage> {
  const files = [own];
  const guidelines: Guideline[] = [];
  for (let child = own; ;) {
    if (child.problems.length > 0) return broken(child.problems);
    if (child.settings.extends === undefined) return { files, guidelines, problems: [] };
    const refusal = (message: string) => broken(atExtends(child, message));
    const { path, ...parent } = addressOf(child.settings.extends);
    const repository = `${parent.owner}/${parent.repo}`;
    const at = parent.ref === null ? '' : `@${parent.ref}`;
    const nameOf = (file: string) => `${repository}/${file}${at}`;

    const tree = await open(parent);
    if ('advice' in tree) return refusal(`${repository}${at} cannot be read. ${tree.advice}`);
    const spellings = spellingsOf(path);
    // A repository may do without a policy of its own, but a parent that is named must be there.
    if (!(await tree.list()).some((entry) => spellings.includes(entry.path)))
      return refusal(`${repository}${at} has no file ${path}. Add it, or correct the path.`);
    const file = await readPolicyFile(tree, path);
    const name = nameOf(file.path);
    const chain = [...files.map((each) => each.path).reverse(), name].join(' extends ');
    if (files.some((each) => each.path === name))
      return refusal(`The policies form a cycle: ${chain}. Remove one "extends".`);
    if (files.length > MOST_PARENTS)
      return refusal(`There are more than ${MOST_PARENTS} parents: ${chain}. Join some of them.`);

    const problems = file.problems.map((problem) => ({ ...problem, path: name }));
    child = { ...file, path: name, problems };
    files.unshift(child);
    const theirs = await readGuidelines(tree);
    guidelines.unshift(...theirs.map((each) => ({ ...each, path: nameOf(each.path) })));
  }
}
