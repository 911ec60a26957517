import { messageOf } from '../../core/setup-error.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import type { GitHub } from '../../github/client.js';
import { readConversation, readThreads } from '../../github/pulls/conversation.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { acknowledge, postReply } from '../../github/pulls/replies.js';
import { receiptsIn } from './receipts.js';
import { replyTo } from './reply.js';
import type { Answer } from './take.js';

/** Anyone can comment, so this bounds what a stranger can make us post. */
const MOST_REPLIES = 5;
/** For a command that was granted or a question that was paid for. */
const MOST_EARNED_REPLIES = 40;

const isEarned = ({ receipt, results }: Answer): boolean =>
  receipt.granted.length > 0 ||
  results.some(
    ({ command, refusal, explanation }) =>
      explanation ?? (command.kind === 'dispute' && refusal === null),
  );

const rankOf = (answer: Answer): number => Number(isEarned(answer)) + Number(answer.byWriter);

/** A thumbs-up on a dispute would read as agreement. */
const deservesReaction = ({ comment, receipt, results }: Answer): boolean =>
  !comment.thread &&
  receipt.granted.length > 0 &&
  results.every(({ command }) => command.kind !== 'dispute');

async function sendReplies(
  github: GitHub,
  pull: PullRequest,
  owed: Answer[],
  result: ReviewResult | null,
): Promise<string[]> {
  const { number } = pull;
  const onPage = () => readConversation(github, number);
  const before = {
    page: receiptsIn(owed.some(({ comment }) => !comment.thread) ? await onPage() : []),
    threads: owed.some(({ comment }) => comment.thread) ? await readThreads(github, number) : [],
  };
  const threadOf = ({ thread }: Answer['comment'], threads: typeof before.threads) =>
    threads.find(([first]) => first?.id === thread?.id);
  const due = owed
    .filter(({ comment }) => {
      if (!comment.thread) return !before.page.has(comment.id);
      // A thread that was deleted meanwhile has nowhere to put an answer.
      const thread = threadOf(comment, before.threads);
      return thread !== undefined && !receiptsIn(thread).has(comment.id);
    })
    .sort((one, other) => rankOf(other) - rankOf(one))
    .filter((answer, at) => at < (isEarned(answer) ? MOST_EARNED_REPLIES : MOST_REPLIES));
  const problems: string[] = [];
  for (const answer of due) {
    const { comment } = answer;
    const isPosted = async () =>
      receiptsIn(
        comment.thread
          ? (threadOf(comment, await readThreads(github, number)) ?? [])
          : await onPage(),
      ).has(comment.id);
    const to = { number, thread: comment.thread?.id };
    await postReply(github, to, replyTo(answer, pull, result), isPosted).catch((error: unknown) =>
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
  result: ReviewResult | null = null,
): Promise<string[]> {
  const owed = answers.filter(({ results }) => results.length > 0);
  if (owed.length === 0) return [];
  // The reply says the same, so a reaction that fails is no loss.
  for (const { comment } of owed.filter(deservesReaction))
    await acknowledge(github, comment.id).catch(() => undefined);
  return [
    ...new Set(
      await sendReplies(github, pull, owed, result).catch((error: unknown) => [messageOf(error)]),
    ),
  ];
}
