import type { GitHub } from '../client.js';
import { GitHubError, type Purpose } from '../faults.js';
import { keepOurs } from '../users.js';

/** Lines of one hunk. LEFT counts lines at the base, RIGHT at the head. */
export interface Anchor {
  path: string;
  side: 'LEFT' | 'RIGHT';
  startLine: number;
  line: number;
}

export interface InlineComment extends Anchor {
  body: string;
}

export interface PostedComment {
  id: number;
  path: string;
  body: string;
  /** Null once its lines have left the diff. */
  anchor: Anchor | null;
}

const PURPOSE: Purpose = { to: 'post the inline comments', needs: 'pull-requests: write' };

/** Our comments that start a thread on the pull request, oldest first. */
export async function ourInlineComments(github: GitHub, number: number): Promise<PostedComment[]> {
  const comments = await github.send(PURPOSE, ({ paginate, rest }) =>
    paginate(rest.pulls.listReviewComments, {
      ...github.repository,
      pull_number: number,
      per_page: 100,
    }),
  );
  const starters = comments.filter((comment) => !comment.in_reply_to_id);
  return (await keepOurs(github, starters)).map(({ id, path, body, side, line, start_line }) => ({
    id,
    path,
    body,
    anchor: line && side ? { path, side, startLine: start_line ?? line, line } : null,
  }));
}

/** GitHub takes all of the comments or none: one bad anchor fails the review with a 422. */
export async function createReview(
  github: GitHub,
  number: number,
  review: { sha: string; body: string; comments: InlineComment[] },
): Promise<void> {
  await github.create<unknown>(
    PURPOSE,
    ({ rest }) =>
      rest.pulls.createReview({
        ...github.repository,
        pull_number: number,
        commit_id: review.sha,
        event: 'COMMENT',
        body: review.body,
        comments: review.comments.map(({ path, side, startLine, line, body }) => ({
          path,
          side,
          line,
          body,
          ...(startLine < line && { start_line: startLine, start_side: side }),
        })),
      }),
    async () => {
      const posted = await ourInlineComments(github, number);
      return review.comments.find(({ body }) => posted.some((each) => each.body === body));
    },
  );
}

/** A comment that has been deleted meanwhile needs no edit. */
export async function editInlineComment(github: GitHub, id: number, body: string): Promise<void> {
  try {
    await github.send({ ...PURPOSE, to: 'update an inline comment' }, ({ rest }) =>
      rest.pulls.updateReviewComment({ ...github.repository, comment_id: id, body }),
    );
  } catch (error) {
    if (!(error instanceof GitHubError && error.status === 404)) throw error;
  }
}

/** `name` is a login, or a team as `org/team`. */
export async function requestReview(github: GitHub, number: number, name: string): Promise<void> {
  const [, team] = name.split('/');
  await github.send({ ...PURPOSE, to: `request a review from ${name}` }, ({ rest }) =>
    rest.pulls.requestReviewers({
      ...github.repository,
      pull_number: number,
      ...(team === undefined ? { reviewers: [name] } : { team_reviewers: [team] }),
    }),
  );
}
