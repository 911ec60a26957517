import { randomUUID } from 'node:crypto';
import { copyFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../core/setup-error.js';
import { complaint, tryGit, type GitContext } from './process.js';
import type { Store } from './store.js';

/**
 * Writes the working tree, or the index, as a tree in the store. The user's own settings apply,
 * as they would to a commit: ignore rules, line-ending conversion and filters.
 */
export async function writeSnapshot(
  user: GitContext,
  userIndex: string,
  store: Store,
  staged: boolean,
): Promise<string> {
  const index = join(store.dir, `index-${randomUUID()}`);
  const original = statSync(userIndex, { throwIfNoEntry: false });
  if (original) {
    copyFileSync(userIndex, index);
    // Git rereads files as new as the index. A newer copy would hide an edit made in that instant.
    utimesSync(index, original.atime, Math.floor(original.mtimeMs / 1000));
  }
  const env = { ...user.env, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: store.objectsDir };
  const settings = [
    'core.hooksPath=/dev/null',
    'core.fsmonitor=false',
    'core.splitIndex=false',
    'core.safecrlf=false',
    `lfs.storage=${join(store.dir, 'lfs')}`,
  ].flatMap((setting) => ['-c', setting]);

  const run = async (...args: string[]): Promise<string> => {
    const { status, stdout, stderr } = await tryGit({ ...user, env }, [...settings, ...args]);
    if (status === 0) return stdout.toString().trim();
    throw new SetupError(
      stderr.includes('unmerged')
        ? 'The index has unresolved conflicts. Resolve them and stage the result first.'
        : `Could not read the working tree (${complaint(stderr)}). Mend or ignore that path.`,
    );
  };
  if (!staged) await run('add', '--all');
  return run('write-tree');
}
