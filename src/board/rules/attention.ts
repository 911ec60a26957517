import { PANEL } from './names.js';
import { SMALLEST_QUORUM, tally, type Thread, type ThreadStatus } from './thread.js';

/** Why no member's vote can move an open thread, and what its creator does about that. */
export const STALLS = {
  review:
    "Only the panel's pass is missing, and the panel sits only when called. The creator should meet any objection, then call review_change with the thread_id.",
  quorum:
    'Members have frozen, and fewer than two are active. The creator should add a member with set_quorum, or have a frozen one return.',
};

export type Stall = keyof typeof STALLS;

export function stallOf(thread: Thread): Stall | null {
  if (thread.status !== 'open' || thread.seats.length === 0) return null;
  const { passing, objecting, awaited } = tally(thread);
  const missing = [...objecting, ...awaited];
  if (missing.some((name) => name !== PANEL)) return null;
  return passing.length + missing.length < SMALLEST_QUORUM ? 'quorum' : 'review';
}

/** How one member stands towards one thread. */
export interface Involvement {
  status: ThreadStatus;
  owesVerdict: boolean;
  /** The member created the thread and has not answered an objection that still counts. */
  facesObjection: boolean;
  /** The member created the thread and has not been shown its present status and stall. */
  hasNews: boolean;
  /** Null for all but the creator. */
  stall: Stall | null;
  unread: number;
}

/** What meets each need. */
export const ADVICE = {
  verdict:
    'Read the thread with get_thread, then call set_verdict with the revision that you read.',
  objection:
    'Read the objection with get_thread. Answer it in a comment, or change the work and call bump_revision. With no posts left, list_comments_since clears this.',
  ...STALLS,
  settled: 'Your thread is resolved or wontfix: see its status. list_comments_since clears this.',
  unread: 'Call list_comments_since with unread_only: true.',
};

export type Need = keyof typeof ADVICE;

export function needsOf(involvement: Involvement): Need[] {
  const { status, owesVerdict, facesObjection, hasNews, stall, unread } = involvement;
  const needs: Need[] = [];
  if (status === 'open' && owesVerdict) needs.push('verdict');
  if (status === 'open' && facesObjection) needs.push('objection');
  if (status === 'open' && stall) needs.push(stall);
  if (status !== 'open' && hasNews) needs.push('settled');
  if (status !== 'wontfix' && unread > 0) needs.push('unread');
  return needs;
}
