import { refuse } from './refusal.js';

export const STATUSES = ['open', 'resolved', 'wontfix'] as const;
export const VERDICTS = ['pass', 'object'] as const;
export const SMALLEST_QUORUM = 2;

export type ThreadStatus = (typeof STATUSES)[number];
export type VoteVerdict = (typeof VERDICTS)[number];

export interface Vote {
  revision: number;
  verdict: VoteVerdict;
  note: string | null;
}

export interface Voter {
  name: string;
  frozen: boolean;
  /** The member's last vote on the thread, which may be about an earlier revision. */
  lastVote: Vote | undefined;
}

export interface Thread {
  id: number;
  creator: string | null;
  status: ThreadStatus;
  revision: number;
  /** Empty for a plain discussion. */
  seats: Voter[];
}

export const standingVote = (thread: Thread, seat: Voter): Vote | undefined =>
  seat.lastVote?.revision === thread.revision ? seat.lastVote : undefined;

export const voterOf = (thread: Thread, name: string): Voter | undefined =>
  thread.seats.find((seat) => seat.name === name);

/** The active members, by their verdict on the current revision. */
export function tally(thread: Thread): Record<'passing' | 'objecting' | 'awaited', string[]> {
  const giving = (verdict: VoteVerdict | undefined) =>
    thread.seats
      .filter((seat) => !seat.frozen && standingVote(thread, seat)?.verdict === verdict)
      .map(({ name }) => name);
  return { passing: giving('pass'), objecting: giving('object'), awaited: giving(undefined) };
}

/** The status that the votes call for. Silence or a return without an objection reopens nothing. */
export function settledStatus(thread: Thread): ThreadStatus {
  if (thread.status === 'wontfix') return 'wontfix';
  const { passing, objecting, awaited } = tally(thread);
  if (objecting.length > 0) return 'open';
  return awaited.length === 0 && passing.length >= SMALLEST_QUORUM ? 'resolved' : thread.status;
}

export function checkNotClosed({ id, status }: Thread): void {
  if (status === 'wontfix')
    refuse(
      `The person closed thread ${id} as wontfix. Start a new thread, or ask them to run \`quorum board reopen ${id}\`.`,
    );
}

export function checkBump(thread: Thread, author: string): void {
  checkNotClosed(thread);
  if (thread.creator === null)
    refuse('This thread has no creator to revise it. Start a new thread and give an author.');
  if (thread.creator !== author)
    refuse(`Only the creator bumps the revision. Ask "${thread.creator}" in a comment.`);
}

function checkSettable(status: ThreadStatus): void {
  if (status === 'wontfix')
    refuse(
      'Only the person sets wontfix, on a whole thread. Ask them to run `quorum board wontfix THREAD`.',
    );
}

export function checkThreadStatus(thread: Thread, status: ThreadStatus): void {
  checkSettable(status);
  checkNotClosed(thread);
  if (thread.seats.length > 0)
    refuse(
      'Only verdicts resolve or reopen a thread that has a quorum. Use set_verdict, or bump_revision if you created it.',
    );
}

export function checkCommentStatus(
  thread: Thread,
  writer: string,
  author: string,
  status: ThreadStatus,
): void {
  checkSettable(status);
  checkNotClosed(thread);
  if (author !== writer && author !== thread.creator)
    refuse("Only its author or the thread's creator sets a comment's status. Reply to it instead.");
}
