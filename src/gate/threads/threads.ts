import type { Change } from '../../core/change/change.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { count } from '../../core/wording.js';
import type { GitHub } from '../../github/client.js';
import { GitHubError, attemptAll } from '../../github/faults.js';
import { setResolved } from '../../github/pulls/review-threads.js';
import {
  createReview,
  editInlineComment,
  ourInlineComments,
  type InlineComment,
} from '../../github/pulls/reviews.js';
import { MOST_INLINE } from '../../report/markdown/inline.js';
import type { ReportContext } from '../../report/phrases.js';
import type { Target } from '../status/status.js';
import { planThreads, type NewComment } from './plan.js';

async function postFresh(
  github: GitHub,
  { number, headSha }: Target,
  fresh: NewComment[],
): Promise<void> {
  if (fresh.length === 0) return;
  const post = (comments: InlineComment[]) =>
    createReview(github, number, {
      sha: headSha,
      body: `Quorum left ${count(comments.length, 'comment')}. Its summary comment has the verdict. At most ${MOST_INLINE} findings go inline, and \`review_result.json\` has every one.`,
      comments,
    });
  try {
    await post(fresh.map(({ comment }) => comment));
  } catch (error) {
    // GitHub does not say which anchor it rejected, so all fall back at once.
    const fallback = fresh.flatMap(({ cautious }) => cautious ?? []);
    const rejected = error instanceof GitHubError && error.status === 422;
    if (!rejected || fallback.length === 0) throw error;
    await post(fallback);
  }
}

/** Posts each finding's inline comment once, and keeps it true to the finding's status. */
export async function publishThreads(
  github: GitHub,
  target: Target,
  result: ReviewResult,
  change: Change | null,
  context: ReportContext,
): Promise<void> {
  if (result.findings.length === 0) return;
  const posted = await ourInlineComments(github, target.number);
  const { fresh, edits } = planThreads(posted, result, change, context);
  // A thread is resolved only once its comment says why.
  const resolutions = new Map<number, boolean>();
  await attemptAll([
    () => postFresh(github, target, fresh),
    ...edits.map(({ commentId, body, resolved }) => async () => {
      await editInlineComment(github, commentId, body);
      if (resolved !== null) resolutions.set(commentId, resolved);
    }),
    () => setResolved(github, target.number, resolutions),
  ]);
}
