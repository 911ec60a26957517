import { refuse } from './refusal.js';
import { checkNotClosed, voterOf, SMALLEST_QUORUM, type Thread } from './thread.js';

export interface QuorumChange {
  add: string[];
  remove: string[];
}

function checkSize(size: number): void {
  if (size < SMALLEST_QUORUM)
    refuse('A quorum needs at least two different members. Name another member in the same call.');
}

export function firstQuorum(creator: string | null, names: string[]): string[] {
  const members = [...new Set(names)];
  if (members.length === 0) return members;
  if (creator === null)
    refuse('A thread with a quorum needs a creator, who alone can revise it. Give an author.');
  checkSize(members.length);
  return members;
}

function checkRemoval(thread: Thread, author: string, name: string): void {
  const seat = voterOf(thread, name);
  if (!seat) refuse(`"${name}" is not in this quorum. Check the names with get_thread.`);
  // Any revision counts, or a bump followed by a removal would silence the objector.
  if (seat.lastVote?.verdict === 'object' && name !== author)
    refuse(
      `The last verdict of "${name}" is an objection, so nobody else can remove it. Meet its note and let it vote again, or ask the person to decide.`,
    );
}

/** The part of a requested change that makes a difference. */
export function quorumChange(thread: Thread, author: string, asked: QuorumChange): QuorumChange {
  checkNotClosed(thread);
  if (thread.creator === null)
    refuse('This thread has no creator. Start a new thread with an author and a quorum.');
  if (author !== thread.creator && !voterOf(thread, author))
    refuse(
      `Only the creator or a member changes the quorum. Ask "${thread.creator}" in a comment.`,
    );
  if (asked.add.length + asked.remove.length === 0) refuse('Name a member in add or remove.');
  if (asked.add.some((name) => asked.remove.includes(name)))
    refuse('A name is in both add and remove. Take it out of one.');
  const add = [...new Set(asked.add)].filter((name) => !voterOf(thread, name));
  const remove = [...new Set(asked.remove)];
  for (const name of remove) checkRemoval(thread, author, name);
  checkSize(thread.seats.length + add.length - remove.length);
  return { add, remove };
}
