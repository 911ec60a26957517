// Replays a real commit on a later state of its own project.
import type { ScratchRepository } from '../scratch-repository.js';

export interface Commits {
  baseSha: string;
  headSha: string;
}

const commitOf = (scratch: ScratchRepository, tree: string, ...parent: string[]): string =>
  scratch.git(
    'commit-tree',
    `${tree}^{tree}`,
    '-m',
    'Replay',
    ...parent.flatMap((id) => ['-p', id]),
  );

/** Git's own three-way merge, as a cherry-pick makes it, with no checkout. Null on a conflict. */
function applied(scratch: ScratchRepository, change: Commits, onto: string): string | null {
  const ancestor = commitOf(scratch, change.baseSha);
  const sides = [onto, change.headSha].map((side) => commitOf(scratch, side, ancestor));
  try {
    return commitOf(scratch, scratch.git('merge-tree', '--write-tree', ...sides), onto);
  } catch (error) {
    if ((error as { status?: number }).status === 1) return null;
    throw error;
  }
}

/**
 * A later commit already holds the change, so the new base is `later` with the change reverted:
 * the project as it would be, had the pull request stayed open. Null unless both steps are clean.
 */
export function cherryPick(
  scratch: ScratchRepository,
  change: Commits,
  later: string,
): Commits | null {
  const baseSha = applied(scratch, { baseSha: change.headSha, headSha: change.baseSha }, later);
  const headSha = baseSha && applied(scratch, change, baseSha);
  return baseSha && headSha ? { baseSha, headSha } : null;
}
