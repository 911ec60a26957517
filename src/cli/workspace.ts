import { mkdir, mkdtemp, realpath, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { isAbsolute, join, relative, sep } from 'node:path';
import { tryGit } from '../git/process.js';

/** What git says in the current folder; nothing outside a repository. */
export async function askGit(...args: string[]): Promise<string[]> {
  const { status, stdout } = await tryGit({ cwd: process.cwd(), env: process.env }, args);
  return status === 0 ? stdout.toString().split('\n').filter(Boolean) : [];
}

/** The path as git names it, or null when it is no part of the working tree. Both are real paths. */
export function projectPath(root: string, path: string): string | null {
  const within = relative(root, path);
  const parts = within.split(sep);
  return isAbsolute(within) || parts[0] === '..' || parts.includes('.git') ? null : parts.join('/');
}

/** Git's own folder, which no `git status` shows. A pull request needs no repository. */
export async function defaultOutFolder(): Promise<string> {
  const [gitDir] = await askGit('rev-parse', '--absolute-git-dir');
  return gitDir === undefined ? mkdtemp(join(tmpdir(), 'quorum-')) : join(gitDir, 'quorum');
}

/** A folder that we make in the working tree ignores itself, or the next run would review it. */
export async function makeOutFolder(dir: string): Promise<void> {
  // Writing the first file reports a folder that cannot be made.
  const made = await mkdir(dir, { recursive: true }).catch(() => undefined);
  if (made === undefined) return;
  const [root] = await askGit('rev-parse', '--show-toplevel');
  if (root !== undefined && projectPath(root, await realpath(dir)) !== null)
    await writeFile(join(dir, '.gitignore'), '*\n');
}
