import { messageOf } from '../core/setup-error.js';
import { count } from '../core/wording.js';
import { createCheckRun } from '../github/check-runs.js';
import type { GitHub } from '../github/client.js';
import { writeComment } from '../github/comments.js';
import { GitHubError } from '../github/faults.js';
import { createReview, ourInlineComments, type InlineComment } from '../github/reviews.js';
import { hasMarker, SUMMARY_MARKER } from './markers.js';
import type { PlannedComment, Publication } from './publication.js';

/** The commit that was reviewed, and its pull request. */
export interface Target {
  number: number;
  headSha: string;
}

async function postInline(
  github: GitHub,
  { number, headSha }: Target,
  planned: PlannedComment[],
): Promise<void> {
  if (planned.length === 0) return;
  const posted = await ourInlineComments(github, number);
  const fresh = planned.filter(({ marker }) => !posted.some((text) => hasMarker(text, marker)));
  if (fresh.length === 0) return;

  const post = (comments: InlineComment[]) =>
    createReview(github, number, {
      sha: headSha,
      body: `Quorum left ${count(comments.length, 'comment')}. Its summary comment has the verdict and every finding.`,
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

/** Writes the report. A write that fails is named in `problems` and stops no other. */
export async function publish(
  github: GitHub,
  target: Target,
  { checkRun, summary, inline }: Publication,
): Promise<{ summaryUrl: string | null; problems: string[] }> {
  const problems: string[] = [];
  const note = (error: unknown): undefined => void problems.push(messageOf(error));

  await createCheckRun(github, target.headSha, checkRun).catch(note);
  const comment = await writeComment(github, target.number, {
    marker: SUMMARY_MARKER,
    body: summary,
  }).catch(note);
  await postInline(github, target, inline).catch(note);
  return { summaryUrl: comment?.url ?? null, problems };
}
