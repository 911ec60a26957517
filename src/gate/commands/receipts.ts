import type { PullComment } from '../../github/pulls/conversation.js';
import { hexDigest } from '../status/stamps.js';

/** What a reply of ours records, in a hidden marker, about the comment that it answers. */
export interface Receipt {
  commentId: number;
  /** The places of the granted commands. Only these are applied again if the ledger is lost. */
  granted: number[];
  /** The base against which they were granted. */
  base: string;
}

/** Only the last line counts: the text above it may hold anyone's words. */
const MARKER = /\n<!-- quorum:answer (\d+) granted=([\d,]*) base=([\da-f]+) -->$/;

export const baseDigest = (baseBranch: string, mergeBase: string | null): string =>
  hexDigest(JSON.stringify([baseBranch, mergeBase]));

export const receiptMarker = ({ commentId, granted, base }: Receipt): string =>
  `<!-- quorum:answer ${commentId} granted=${granted.join(',')} base=${base} -->`;

/** By the id of the comment that was answered. */
export function receiptsIn(comments: readonly PullComment[]): Map<number, Receipt> {
  const receipts = new Map<number, Receipt>();
  for (const { ours, edited, body } of comments) {
    const match = ours && edited !== 'by-another' ? MARKER.exec(body.trimEnd()) : null;
    if (!match) continue;
    const [, id, places = '', base = ''] = match;
    const granted = places === '' ? [] : places.split(',').map(Number);
    receipts.set(Number(id), { commentId: Number(id), granted, base });
  }
  return receipts;
}
