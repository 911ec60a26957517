import type { Tree } from '../../core/change/tree.js';
import { SetupError } from '../../core/setup-error.js';
import type { PastReview } from '../../fix/findings.js';
import type { LocalRepository } from '../../git/local.js';
import { plain } from '../../report/plain.js';
import { tell } from '../progress.js';

const squeezed = (text: string): string => text.replace(/\s+/g, '');

/** Whether some open finding is about code that `tree` has. */
async function stillApplies({ findings }: PastReview, tree: Tree): Promise<boolean> {
  for (const { status, path, quote = '' } of findings) {
    if (status !== 'open') continue;
    if (path === '') return true;
    const text = await tree.read(path);
    if (text !== null && squeezed(text).includes(squeezed(quote))) return true;
  }
  return false;
}

/** Refuses a review of other code than what is checked out, and says so when it cannot tell. */
export async function requireItsCode(
  review: PastReview,
  repository: LocalRepository,
  { isLastLocal }: { isLastLocal: boolean },
): Promise<void> {
  if (!review.change) {
    tell('The review does not say which code it is of. Your working tree will be fixed.');
    return;
  }
  const { headSha } = review.change;
  const name = plain(headSha.slice(0, 7));
  const commit = await repository.resolve(headSha).catch(() => null);
  if (commit !== null) {
    if ((await repository.mergeBase(commit, 'HEAD').catch(() => null)) === commit) return;
    throw new SetupError(
      `The review is of ${name}, which is not in the history of HEAD. Check that branch out, or run quorum review again.`,
    );
  }
  // A review of a working tree or an index names a tree, which the clone does not keep.
  const current = await repository.snapshot();
  if (headSha === current || headSha === (await repository.snapshot({ staged: true }))) return;
  if (isLastLocal && (await stillApplies(review, repository.tree(current)))) {
    tell(
      'The last review is not of your working tree as it stands, so its findings may be out of date.',
    );
    return;
  }
  throw new SetupError(
    `The review is of ${name}, which is neither a commit in this clone nor your working tree as it stands. Fetch its branch and check it out, or run quorum review again.`,
  );
}
