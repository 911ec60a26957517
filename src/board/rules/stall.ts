import { PANEL } from './names.js';
import { SMALLEST_QUORUM, tally, type Thread } from './thread.js';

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
