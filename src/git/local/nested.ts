// Repositories inside a working tree, whose files are no part of it.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tryGit, type GitContext } from '../process.js';

const listed = async (root: GitContext, ...args: string[]): Promise<string[]> =>
  (await tryGit(root, ['-c', 'core.fsmonitor=false', ...args, '-z'])).stdout.toString().split('\0');

/** Agents keep their worktrees in the project, where `git add` would take each for a new submodule. */
export async function nestedWorktrees(root: GitContext): Promise<string[]> {
  const untracked = await listed(root, 'ls-files', '--others', '--exclude-standard');
  return untracked
    .filter((path) => path.endsWith('/'))
    .filter((path) => statSync(join(root.cwd, path, '.git'), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.slice(0, -1));
}

/** Submodules with uncommitted work. A snapshot holds only their commits. */
export async function editedSubmodules(root: GitContext): Promise<string[]> {
  if (!existsSync(join(root.cwd, '.gitmodules'))) return [];
  const entries = await listed(root, 'status', '--porcelain=v2', '--no-renames');
  return entries.flatMap((entry) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.+)/s.exec(entry)?.[1] ?? []);
}
