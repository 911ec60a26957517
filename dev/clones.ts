import { join } from 'node:path';
import { openLocal, type LocalRepository } from '../src/git/local/local.js';
import { findClone } from '../src/history/backtest/clone.js';
import { ScratchRepository } from './scratch-repository.js';

/** Lends the objects of a clone, which is only read. Commits go by their ids, not by branch. */
export async function withClone<T>(
  folder: string,
  repo: string,
  use: (repository: LocalRepository) => Promise<T>,
): Promise<T> {
  const objects = join(findClone(folder, repo), 'objects');
  // A bare clone has no working tree to open, so an empty repository borrows its objects.
  const scratch = new ScratchRepository();
  try {
    scratch.write({ '.git/objects/info/alternates': `${objects}\n` });
    const repository = await openLocal(scratch.dir);
    return await use(repository).finally(() => repository.close());
  } finally {
    scratch.remove();
  }
}
