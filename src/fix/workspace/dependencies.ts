import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, realpath, symlink } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';

const INSTALLED = new Set(['node_modules', '.venv', 'venv', 'vendor', '.bundle', '.yarn']);
/** What tools install or cache. Where it is neither tracked nor ignored, it is still not committed. */
export const NOT_SOURCE = [
  'node_modules',
  '.venv',
  'venv',
  '.tox',
  '__pycache__',
  '.pytest_cache',
  '.mypy_cache',
  '.ruff_cache',
  '.gradle',
  '.terraform',
  '.DS_Store',
];

/** The outermost such folder or file that holds `path`. */
export function notSourceAround(path: string): string | null {
  const parts = path.split('/');
  const at = parts.findIndex((part) => NOT_SOURCE.includes(part));
  return at < 0 ? null : parts.slice(0, at + 1).join('/');
}

/** Left behind, so that a test run writes its caches in the worktree. */
const CACHES = /^\.(?:cache|vite|vite-temp|vitest|tmp)$/;

/**
 * Lends a worktree the dependencies that git ignores in the user's tree. Each folder is made anew
 * and filled with links, as a pattern such as `node_modules/` does not match a link.
 */
export async function lendDependencies(
  root: string,
  worktree: string,
  ignored: readonly string[],
): Promise<void> {
  const realRoot = await realpath(root);
  const mirror = async (folder: string): Promise<void> => {
    await mkdir(join(worktree, folder), { recursive: true });
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (CACHES.test(entry.name) || existsSync(join(worktree, path))) continue;
      if (entry.isDirectory() && /^(?:@|\.bin$)/.test(entry.name)) await mirror(path);
      // Git follows no link to a .gitignore, and a virtual environment ignores itself with one.
      else if (entry.name === '.gitignore') await copyFile(join(root, path), join(worktree, path));
      else await symlink(await targetOf(path, entry.isSymbolicLink()), join(worktree, path));
    }
  };
  // A workspace's link to its own package must lead to the copy that is being fixed.
  const targetOf = async (path: string, isLink: boolean): Promise<string> => {
    const inside = isLink
      ? relative(realRoot, await realpath(join(root, path)).catch(() => dirname(realRoot)))
      : '..';
    const isOwn =
      !inside.startsWith('..') && !inside.split(sep).some((part) => INSTALLED.has(part));
    return isOwn ? join(worktree, inside) : join(root, path);
  };
  for (const folder of ignored) {
    // With the slash, only a folder or a link to one exists.
    if (INSTALLED.has(basename(folder)) && existsSync(join(root, folder, sep)))
      await mirror(folder);
  }
}
