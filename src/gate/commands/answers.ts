import { messageOf } from '../../core/setup-error.js';
import type { GitHub } from '../../github/client.js';
import { readConversation } from '../../github/conversation.js';
import type { PullRequest } from '../../github/pull-requests.js';
import { acknowledge, postReply } from '../../github/replies.js';
import { receiptsIn } from './receipts.js';
import { needsReply, replyTo } from './reply.js';
import type { Answer } from './take.js';

/** Anyone can comment, so this bounds what a stranger can make us post. */
const MOST_REPLIES = 5;

const rankOf = ({ receipt, byWriter }: Answer): number =>
  Number(receipt.granted.length > 0) + Number(byWriter);

async function sendReplies(github: GitHub, pull: PullRequest, owed: Answer[]): Promise<string[]> {
  const answered = async () => receiptsIn(await readConversation(github, pull.number));
  const before = await answered();
  const due = owed
    .filter(({ comment }) => !before.has(comment.id))
    .sort((one, other) => rankOf(other) - rankOf(one))
    .slice(0, MOST_REPLIES);
  const problems: string[] = [];
  for (const answer of due) {
    const isPosted = async () => (await answered()).has(answer.comment.id);
    await postReply(github, pull.number, replyTo(answer, pull), isPosted).catch((error: unknown) =>
      problems.push(messageOf(error)),
    );
  }
  return problems;
}

/** Call it once the ledger is stored. It never throws, and returns what went wrong. */
export async function sendAnswers(
  github: GitHub,
  pull: PullRequest,
  answers: readonly Answer[],
): Promise<string[]> {
  const owed: Answer[] = [];
  for (const answer of answers) {
    const unacknowledged =
      answer.receipt.granted.length > 0 &&
      (await acknowledge(github, answer.comment.id).then(
        () => false,
        () => true,
      ));
    if (unacknowledged || needsReply(answer)) owed.push(answer);
  }
  if (owed.length === 0) return [];
  return [
    ...new Set(await sendReplies(github, pull, owed).catch((error: unknown) => [messageOf(error)])),
  ];
}
