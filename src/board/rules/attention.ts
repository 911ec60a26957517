import type { Status } from './thread.js';

/** How one member stands towards one thread. */
export interface Involvement {
  status: Status;
  owesVerdict: boolean;
  /** The member created the thread and has not commented since an objection that still counts. */
  facesObjection: boolean;
  unread: number;
}

export type Need = 'verdict' | 'objection' | 'unread';

export function needsOf({ status, owesVerdict, facesObjection, unread }: Involvement): Need[] {
  const needs: Need[] = [];
  if (status === 'open' && owesVerdict) needs.push('verdict');
  if (status === 'open' && facesObjection) needs.push('objection');
  if (status !== 'wontfix' && unread > 0) needs.push('unread');
  return needs;
}

/** A cursor never moves back, nor past the last comment that exists. */
export const nextCursor = (cursor: number, readTo: number, newest: number): number =>
  Math.max(cursor, Math.min(readTo, newest));
