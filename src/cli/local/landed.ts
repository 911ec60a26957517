// A branch can outlive its change, as the default branch does. The next change starts afresh.
import { pathsOf, type Change, type Entry } from '../../core/change/change.js';
import type { Tree } from '../../core/change/tree.js';
import type { Remembered } from './memory.js';

type Work = Remembered['work'];

const heldBy = (entry: Entry | null | undefined): string =>
  entry ? `${entry.kind} ${entry.oid}` : '';

export const workIn = ({ files }: Change): Work =>
  files.flatMap((file) =>
    pathsOf(file).map((path) => ({ path, held: path === file.path ? heldBy(file.head) : '' })),
  );

/** Whether the base now holds all of the work, just as it was reviewed. */
export async function hasLanded(work: Work, base: Tree): Promise<boolean> {
  if (work.length === 0) return false;
  const entries = new Map((await base.list()).map((entry) => [entry.path, entry]));
  return work.every(({ path, held }) => heldBy(entries.get(path)) === held);
}
