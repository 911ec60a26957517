// Which comments hold commands that are still to be dealt with.
import { type Ledger } from '../../core/ledger.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { isMeantForUs, type Message } from '../threads/replies.js';
import { isOwnAgent } from './authors.js';
import { nearMissIn, parseCommands, plainReply, type Command, type Mask } from './parse.js';
import { receiptsIn } from './receipts.js';
import { wasTaken } from './talk.js';

function commandsIn(message: Message, mask: Mask): Command[] {
  const finding = message.thread?.finding ?? null;
  const given = parseCommands(message.body, mask, finding);
  const commands = given.length > 0 ? given : nearMissIn(message.body, mask);
  return commands.length === 0 && finding !== null && isMeantForUs(message)
    ? [plainReply(message.body, mask, finding)]
    : commands;
}

/** Oldest first. A refusal that we have posted is final, even if the ledger never heard of it. */
export function pendingIn(
  comments: readonly Message[],
  ledger: Ledger,
  pull: PullRequest,
  mask: Mask = (text) => text,
) {
  const heard = comments.filter((each) => each.ours || !each.byBot || isOwnAgent(each, pull));
  // GitHub numbers the two kinds of comment apart.
  const [onPage, inThreads] = [
    heard.filter(({ thread }) => !thread),
    heard.filter(({ thread }) => thread),
  ];
  return [
    ...pendingAmong(onPage, (id) => id <= ledger.gate.lastCommand, mask),
    ...pendingAmong(inThreads, (id) => wasTaken(ledger, id), mask),
  ];
}

function pendingAmong(comments: readonly Message[], isDone: (id: number) => boolean, mask: Mask) {
  const receipts = receiptsIn(comments);
  return comments
    .filter(({ id, ours }) => !ours && !isDone(id))
    .sort((one, other) => one.id - other.id)
    .map((comment) => {
      const receipt = receipts.get(comment.id);
      const commands = commandsIn(comment, mask)
        .map((command, place) => ({ command, place }))
        .filter(({ command }) => !comment.byBot || command.kind === 'dispute')
        .filter(({ place }) => receipt?.granted.includes(place) ?? true);
      return { comment, commands, receipt };
    })
    .filter(({ commands }) => commands.length > 0);
}

export const hasPendingCommands = (
  comments: readonly Message[],
  ledger: Ledger,
  pull: PullRequest,
): boolean => pendingIn(comments, ledger, pull).length > 0;
