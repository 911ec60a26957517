import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SetupError } from '../src/core/setup-error.js';
import { openLocal, type LocalRepository } from '../src/git/local.js';
import { ScratchRepository } from './scratch-repository.js';

/** The git directory of "owner/name", in a folder of clones that are bare or not. */
export function findClone(folder: string, repo: string): string {
  const flat = repo.replace('/', '+');
  const gitDir = [join(flat, 'repo'), flat, repo, `${repo}.git`]
    .flatMap((place) => [resolve(folder, place, '.git'), resolve(folder, place)])
    .find((place) => existsSync(join(place, 'objects')) && existsSync(join(place, 'HEAD')));
  if (gitDir !== undefined) return gitDir;
  throw new SetupError(
    `There is no clone of ${repo} in ${folder}. ` +
      `Run: git clone --bare https://github.com/${repo} ${join(folder, flat)}`,
  );
}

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
