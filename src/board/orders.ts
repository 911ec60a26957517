// What only the person may do. It travels over the owner's private socket and never over HTTP.
import { connect, type Server } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { messageOf, SetupError } from '../core/setup-error.js';
import type { Board } from './board.js';
import { moveTo, settle, threadOf, type Call } from './calls/call.js';
import { revokeToken } from './calls/tokens.js';
import type { PanelReviews } from './panel/panel.js';
import { authorName, PERSON } from './rules/names.js';
import { refuse } from './rules/refusal.js';

export type BoardOrder =
  | { kind: 'wontfix' | 'reopen'; thread: number }
  | { kind: 'waive'; thread: number; finding: string; reason: string }
  | { kind: 'reset-token'; name: string };

type Answer = { done: string } | { failed: string };

const PATIENCE_MS = 10_000;

export function applyOrder(call: Call, order: BoardOrder, reviews?: PanelReviews): string {
  if (order.kind === 'reset-token') {
    const name = authorName(order.name);
    const code = revokeToken(call, name);
    return `The token of ${name} is revoked. Within an hour, have it call reset_token with this code:\n${code}`;
  }
  const thread =
    call.threads.find(order.thread) ??
    refuse(`There is no thread ${order.thread}. Check the number, and --db if the board uses it.`);
  if (order.kind === 'waive') {
    if (!reviews)
      refuse("The board is not running, and only it knows the panel's findings. Start it.");
    const { finding, reason } = order;
    reviews.waive(thread.id, { kind: 'waive', finding, reason, by: `the ${PERSON}` });
    call.history.append(call.now, 'waiver', PERSON, thread.id, { finding, note: reason });
    return `${finding} is waived. The panel votes again at the thread's next review_change.`;
  }
  if (order.kind === 'reopen' && thread.status !== 'wontfix')
    refuse(`Thread ${thread.id} is ${thread.status}. Use reopen only to undo wontfix.`);
  moveTo(call, thread, order.kind === 'wontfix' ? 'wontfix' : 'open', PERSON);
  settle(call, thread.id);
  return `Thread ${thread.id} is now ${threadOf(call, thread.id).status}.`;
}

export function takeOrders(socket: Server, board: Board, reviews?: PanelReviews): void {
  const answer = (line: string): Answer => {
    try {
      return {
        done: board.run((call) => applyOrder(call, JSON.parse(line) as BoardOrder, reviews)),
      };
    } catch (error) {
      return { failed: messageOf(error) };
    }
  };
  socket.on('connection', (peer) => {
    createInterface(peer)
      .on('error', () => peer.destroy())
      .once('line', (line) => peer.end(JSON.stringify(answer(line))));
  });
}

export async function sendOrder(address: string, order: BoardOrder): Promise<string> {
  const peer = connect(address).setTimeout(PATIENCE_MS, () => peer.destroy());
  peer.write(`${JSON.stringify(order)}\n`);
  const answer = await text(peer)
    .then((reply) => JSON.parse(reply) as Answer)
    .catch(() => ({
      failed: 'The board that holds the database did not answer. Resume or stop it, and try again.',
    }));
  if ('failed' in answer) throw new SetupError(answer.failed);
  return answer.done;
}
