import { EMPTY_LEDGER, withHistory, type Ledger } from '../../core/ledger.js';
import { hexDigest, type Seal } from './link.js';

const DOUBTS = {
  edited: 'Someone else edited the summary comment',
  forged: 'The record in the summary comment is not one that Quorum sealed',
  replayed: 'The record in the summary comment was replaced by an older one',
  deleted: 'The summary comment was deleted',
  damaged: 'The record in the summary comment is damaged or missing',
  expired: 'The commit status that sealed the summary comment has expired or cannot be found',
};

export type Doubt = keyof typeof DOUBTS;

/** Why a block cannot be believed. `onItsCommit` and `known` are its pull request's seals. */
export function doubtAbout(
  block: string,
  sequence: number,
  onItsCommit: readonly Seal[],
  known: readonly Seal[],
): Doubt | null {
  const digest = hexDigest(block);
  if (!onItsCommit.some((seal) => seal.digest === digest && seal.sequence === sequence)) {
    // The oldest statuses expire first, so a seal that is left should have been this block's.
    return known.some((seal) => seal.written || seal.sequence <= sequence) ? 'forged' : 'expired';
  }
  return known.some((seal) => seal.written && seal.sequence > sequence) ? 'replayed' : null;
}

/** An interrupted or superseded run has still spent its money, and may have shown its ids. */
export function caughtUp(ledger: Ledger, seals: readonly Seal[]): Ledger {
  return {
    ...ledger,
    nextId: Math.max(ledger.nextId, ...seals.map(({ nextId }) => nextId)),
    spentUsd: Math.max(ledger.spentUsd, ...seals.map(({ spentUsd }) => spentUsd)),
  };
}

/** What the seals alone remember. With no doubt, no ledger has been stored yet. */
export function startOver(
  doubt: Doubt | null,
  seals: readonly Seal[],
  now: string,
): { ledger: Ledger; note: string | null } {
  // The commands of an interrupted write have not taken effect, so they are still due.
  const lastCommand = Math.max(0, ...seals.map((seal) => (seal.written ? seal.lastCommand : 0)));
  const ledger = caughtUp({ ...EMPTY_LEDGER, gate: { ...EMPTY_LEDGER.gate, lastCommand } }, seals);
  if (doubt === null) return { ledger, note: null };
  const cause = DOUBTS[doubt];
  return {
    ledger: withHistory(ledger, {
      at: now,
      kind: 'reset',
      by: null,
      subject: '',
      detail: `${cause}.`,
    }),
    note: `${cause}, so this is a full review. Earlier findings and waivers were not carried over.`,
  };
}
