import { posix } from 'node:path';
import { DEFAULT_POLICY_PATH } from '../../core/policy.js';
import type { PolicyProblem } from '../../core/policy.js';
import type { Tree } from '../../core/change/tree.js';
import { findBranchSlips } from './branches.js';
import { findConflicts } from './conflicts.js';
import { findIdlePatterns, findPathSlips } from './paths.js';
import type { PolicySettings } from './schema.js';
import { tidy, validate } from './validation.js';
import { readYaml } from './yaml.js';

export interface PolicyFile {
  path: string;
  /** Empty when there are problems. */
  settings: PolicySettings;
  problems: PolicyProblem[];
  /** Where `extends` stands, if it does. */
  extendsLine?: number;
}

/** The path as git names it, then the same with the other YAML extension. */
export function spellingsOf(written: string): [string, ...string[]] {
  const path = posix.normalize(written.trim().replaceAll('\\', '/')).replace(/^\//, '');
  if (path.endsWith('.yml')) return [path, path.replace(/yml$/, 'yaml')];
  return path.endsWith('.yaml') ? [path, path.replace(/yaml$/, 'yml')] : [path];
}

export const isNamedLike = (path: string, spellings: readonly string[]): boolean =>
  spellings.some((each) => each.toLowerCase() === path.toLowerCase());

export async function readPolicyFile(tree: Tree, written: string): Promise<PolicyFile> {
  const spellings = spellingsOf(written);
  const entries = await tree.list();
  const [path, other] = spellings.filter((each) =>
    entries.some((entry) => entry.path === each || entry.path.startsWith(`${each}/`)),
  );
  if (path === undefined) {
    const misnamed = entries.find((entry) => isNamedLike(entry.path, spellings));
    if (misnamed)
      return unusable(
        misnamed.path,
        `Letter case counts in its name. Rename it to ${spellings[0]}.`,
      );
    if (spellings.includes(DEFAULT_POLICY_PATH)) {
      return { path: spellings[0], settings: {}, problems: [] };
    }
    return unusable(
      spellings[0],
      'There is no such file. Commit it to the default branch, or correct "config-path".',
    );
  }
  if (other !== undefined) return unusable(path, `${other} exists too. Keep one of the two.`);
  if (entries.some((entry) => entry.path === path && entry.kind === 'symlink')) {
    return unusable(path, 'This is a symbolic link. Put the file itself here.');
  }
  const text = await tree.read(path);
  if (text === null) return unusable(path, 'This is not a text file. Save the policy as UTF-8.');
  return parsePolicy(path, text);
}

const unusable = (path: string, message: string): PolicyFile => ({
  path,
  settings: {},
  problems: [{ path, line: 1, key: '', message }],
});

export function parsePolicy(path: string, text: string): PolicyFile {
  const yaml = readYaml(text);
  const data = tidy(yaml.data ?? {});
  const { settings, faults } = validate(data);
  const slips = [...findPathSlips(yaml.data, yaml.quoted), ...findBranchSlips(data)];
  const located = [...faults, ...slips, ...findConflicts(data)].map(({ at, message }) => ({
    ...yaml.locate(at),
    message,
  }));
  const problems = [...yaml.problems, ...located]
    .map((problem) => ({ path, ...problem }))
    .sort((a, b) => a.line - b.line);
  if (problems.length > 0) return { path, settings: {}, problems };
  const extendsLine = settings.extends === undefined ? null : yaml.locate(['extends']).line;
  return { path, settings, problems, ...(extendsLine !== null && { extendsLine }) };
}

/** The patterns in a policy file that match no file of the tree that holds it. */
export async function idlePatternsIn(tree: Tree, path: string): Promise<PolicyProblem[]> {
  const yaml = readYaml((await tree.read(path)) ?? '');
  const paths = (await tree.list()).map((entry) => entry.path);
  return findIdlePatterns(yaml.data, paths).map(({ at, message }) => ({
    path,
    ...yaml.locate(at),
    message,
  }));
}
