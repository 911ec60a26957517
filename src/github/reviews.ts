import type { GitHub } from './client.js';
import type { Purpose } from './faults.js';
import { keepOurs } from './identity.js';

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

const PURPOSE: Purpose = { to: 'post the inline comments', needs: 'pull-requests: write' };

/** The text of each inline comment of ours on the pull request. */
export async function ourInlineComments(github: GitHub, number: number): Promise<string[]> {
  const comments = await github.send(PURPOSE, ({ paginate, rest }) =>
    paginate(rest.pulls.listReviewComments, {
      ...github.repository,
      pull_number: number,
      per_page: 100,
    }),
  );
  return (await keepOurs(github, comments)).map(({ body }) => body);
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
      return review.comments.find(({ body }) => posted.includes(body));
    },
  );
}
