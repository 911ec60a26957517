import type { GitHub } from '../client.js';
import type { Purpose } from '../faults.js';

const PURPOSE: Purpose = { to: 'answer a command', needs: 'pull-requests: write' };

/** Safe to repeat: GitHub keeps one reaction of a kind for each account. */
export async function acknowledge(github: GitHub, commentId: number): Promise<void> {
  await github.send(PURPOSE, ({ rest }) =>
    rest.reactions.createForIssueComment({
      ...github.repository,
      comment_id: commentId,
      content: '+1',
    }),
  );
}

/** In the `thread` that this comment starts, if one is given.
 * `isPosted` is asked before a retry, since a request can work and lose its answer. */
export async function postReply(
  github: GitHub,
  { number, thread }: { number: number; thread: number | undefined },
  body: string,
  isPosted: () => Promise<boolean>,
): Promise<void> {
  await github.create(
    PURPOSE,
    async ({ rest }) => {
      const reply = { ...github.repository, body };
      await (thread === undefined
        ? rest.issues.createComment({ ...reply, issue_number: number })
        : rest.pulls.createReplyForReviewComment({
            ...reply,
            pull_number: number,
            comment_id: thread,
          }));
      return true;
    },
    async () => (await isPosted()) || undefined,
  );
}
