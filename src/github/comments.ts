import type { GitHub } from './client.js';
import { GitHubError, type Purpose } from './faults.js';
import { keepOurs } from './identity.js';

/** GitHub allows 65,536 characters, and no text has more characters than bytes. */
export const MAX_COMMENT_BYTES = 65_536;

interface Comment {
  id: number;
  url: string;
}

const PURPOSE: Purpose = { to: 'write the summary comment', needs: 'pull-requests: write' };

async function findOurComment(
  github: GitHub,
  number: number,
  marker: string,
): Promise<Comment | undefined> {
  const comments = await github.send(PURPOSE, ({ paginate, rest }) =>
    paginate(rest.issues.listComments, {
      ...github.repository,
      issue_number: number,
      per_page: 100,
    }),
  );
  const marked = comments.filter(({ body }) => body?.includes(marker));
  const [ours] = await keepOurs(github, marked);
  return ours && { id: ours.id, url: ours.html_url };
}

/** False when the comment has been deleted. */
async function updateComment(github: GitHub, id: number, body: string): Promise<boolean> {
  try {
    await github.send(PURPOSE, ({ rest }) =>
      rest.issues.updateComment({ ...github.repository, comment_id: id, body }),
    );
    return true;
  } catch (error) {
    if (error instanceof GitHubError && error.status === 404) return false;
    throw error;
  }
}

/** Updates our comment that holds `marker`, or creates it. `body` must hold the marker too. */
export async function writeComment(
  github: GitHub,
  number: number,
  { marker, body }: { marker: string; body: string },
): Promise<Comment> {
  const find = () => findOurComment(github, number, marker);
  const existing = await find();
  if (existing && (await updateComment(github, existing.id, body))) return existing;
  return github.create(
    PURPOSE,
    async ({ rest }) => {
      const { data } = await rest.issues.createComment({
        ...github.repository,
        issue_number: number,
        body,
      });
      return { id: data.id, url: data.html_url };
    },
    find,
  );
}
