import type { GitHub } from '../client.js';
import { readConversation, type PullComment } from './conversation.js';
import { GitHubError, type Purpose } from '../faults.js';

/** GitHub allows 65,536 characters, and no text has more characters than bytes. */
export const MAX_COMMENT_BYTES = 65_536;

export type CommentAddress = Pick<PullComment, 'id' | 'url'>;

const PURPOSE: Purpose = { to: 'write the summary comment', needs: 'pull-requests: write' };

/** False when the comment has been deleted. */
async function updateComment(
  github: GitHub,
  number: number,
  id: number,
  body: string,
): Promise<boolean> {
  try {
    await github.send(PURPOSE, ({ rest }) =>
      rest.issues.updateComment({ ...github.repository, comment_id: id, body }),
    );
    return true;
  } catch (error) {
    if (!(error instanceof GitHubError && error.status === 404)) throw error;
    // A 404 alone is no proof, and a second summary would stay for good.
    if ((await readConversation(github, number)).some((each) => each.id === id)) throw error;
    return false;
  }
}

/** Updates `existing`, or creates a comment if there is none or it has been deleted. */
export async function writeComment(
  github: GitHub,
  number: number,
  existing: CommentAddress | null,
  body: string,
): Promise<CommentAddress> {
  if (existing && (await updateComment(github, number, existing.id, body))) return existing;
  return github.create<CommentAddress>(
    PURPOSE,
    async ({ rest }) => {
      const { data } = await rest.issues.createComment({
        ...github.repository,
        issue_number: number,
        body,
      });
      return { id: data.id, url: data.html_url };
    },
    async () =>
      (await readConversation(github, number)).find((each) => each.ours && each.body === body),
  );
}
