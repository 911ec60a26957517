import type { Tree } from '../../core/change/tree.js';
import type { Policy } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import { goalFrom, parseReview, type PastReview } from '../../fix/findings.js';
import type { FixRequest } from '../../fix/fix.js';
import { parseTask } from '../../fix/task.js';
import type { LocalRepository } from '../../git/local/local.js';
import { readTextFile } from '../../intake/text-file.js';
import { plain } from '../../report/plain.js';
import { tell } from '../progress.js';
import { lastReviewIn } from './last-review.js';
import type { FixOptions } from './loop.js';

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
async function requireItsCode(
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

async function readReview(repository: LocalRepository, options: FixOptions, policy: Policy) {
  if (options.pr !== undefined) {
    const { reviewOnPullRequest } = await import('./pull-request-review.js');
    return reviewOnPullRequest(options.pr, { policy, account: options.account });
  }
  const path = options.result ?? lastReviewIn(repository.gitDir);
  const review =
    path === undefined ? null : parseReview(path, await readTextFile('--result', path));
  // A document is reviewed within one tree, and is fixed only when --result asks for that.
  const isOfDocument = review?.change && review.change.baseSha === review.change.headSha;
  if (review && (options.result !== undefined || !isOfDocument)) return review;
  throw new SetupError(
    'There is no review to work from. Run quorum review first, or give --pr N, --result FILE or --task FILE.',
  );
}

/** What to work on, or null when the review left nothing open. It makes no model call. */
export async function readTask(
  repository: LocalRepository,
  options: FixOptions,
  policy: Policy,
): Promise<FixRequest['task'] | null> {
  const usualTest = policy.fix.testCommand;
  if (options.task !== undefined) {
    const paths = (await repository.tree(await repository.snapshot()).list()).map(
      ({ path }) => path,
    );
    return parseTask(options.task, await readTextFile('--task', options.task), {
      paths,
      test: options.test,
      usualTest,
    });
  }

  const review = await readReview(repository, options, policy);
  const goal = goalFrom(review, options);
  if (goal === null) return null;
  await requireItsCode(review, repository, {
    isLastLocal: (options.result ?? options.pr) === undefined,
  });
  const test = options.test ?? usualTest;
  if (test === null) {
    throw new SetupError(
      `A fix needs a test command to end it. Give one, as in --test "npm test", or set fix.test-command in ${policy.path}.`,
    );
  }
  return { goal, test };
}
