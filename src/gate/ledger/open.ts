import { EMPTY_LEDGER, withHistory, type Ledger } from '../../core/ledger.js';
import type { GitHub } from '../../github/client.js';
import type { CommentAddress } from '../../github/pulls/comments.js';
import type { PullComment } from '../../github/pulls/conversation.js';
import { unlessAbsent } from '../../github/faults.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { readStatuses, readStatusTrail } from '../../github/statuses.js';
import { hexDigest, sealOf, sealsIn, stampsIn, type Seal, type Stamp } from '../status/stamps.js';
import { CONTEXT, readStamps } from '../status/status.js';
import { decodeLedger } from './codec.js';
import { blockIn, findSummary } from './summary-comment.js';

export const DOUBTS = {
  edited: 'Someone else edited the summary comment',
  forged: 'The record in the summary comment is not one that Quorum sealed',
  replayed: 'The record in the summary comment was replaced by an older one',
  deleted: 'The summary comment was deleted',
  damaged: 'The record in the summary comment is damaged or missing',
  expired: 'The commit status that sealed the summary comment has expired or cannot be found',
  anonymous: 'GitHub does not say who set the commit status that sealed the summary comment',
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
function caughtUp(ledger: Ledger, seals: readonly Seal[]): Ledger {
  return {
    ...ledger,
    nextId: Math.max(ledger.nextId, ...seals.map(({ nextId }) => nextId)),
    spentUsd: Math.max(ledger.spentUsd, ...seals.map(({ spentUsd }) => spentUsd)),
  };
}

/** What the seals alone remember. With no doubt, no ledger has been stored yet. */
function startOver(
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

export interface OpenedLedger {
  ledger: Ledger;
  /** Why the review is a full one, when it is not the first. */
  note: string | null;
  /** False when a newer release wrote it. */
  writable: boolean;
  /** Our summary comment, believed or not. */
  comment: CommentAddress | null;
  /** The block that was believed. */
  block: string | null;
  /** The highest that any known seal has. */
  sequence: number;
  /** Of our latest status for this pull request on its head. */
  verdict: Stamp['verdict'];
  /** Our login. */
  us: string;
}

const NEWER =
  'A newer release of Quorum wrote the summary comment, so this run left it alone and reviewed everything without its findings and waivers. Upgrade Quorum in this workflow.';

/** The seals on a commit that was once the head, and that GitHub may no longer have. */
export async function sealsLeftOn(
  github: GitHub,
  sha: string,
  number: number,
  us: string,
): Promise<Seal[]> {
  const stamps = await unlessAbsent(() => readStamps(github, sha, us), [404, 422]);
  return sealsIn(stamps ?? [], number);
}

/** Such a seal proves nothing, as any writer can set a status. It only explains the fresh start. */
async function isSealedAnonymously(github: GitHub, sha: string, block: string): Promise<boolean> {
  const statuses = await unlessAbsent(() => readStatuses(github, sha, CONTEXT), [404, 422]);
  return stampsIn(statuses ?? [], null).some(({ seal }) => seal?.digest === hexDigest(block));
}

/** Where a pull request's seals are. */
interface Seals {
  onHead: Seal[];
  /** Those of the latest status on each of its commits. */
  trail: Seal[];
  leftOn: (sha: string) => Promise<Seal[]>;
  isAnonymous: (sha: string, block: string) => boolean | Promise<boolean>;
}

type Belief = { known: Seal[] } & (
  | { kind: 'believed'; ledger: Ledger; block: string }
  | { kind: 'doubted'; doubt: Doubt }
  | { kind: 'newer' }
  | { kind: 'none' }
);

/** Whether the ledger in a summary comment can be believed. */
export async function weighLedger(
  summary: PullComment | undefined,
  headSha: string,
  { onHead, trail, leftOn, isAnonymous }: Seals,
): Promise<Belief> {
  const block = summary ? blockIn(summary) : null;
  const stored = block === null ? 'damaged' : decodeLedger(block);
  const named = typeof stored === 'string' ? headSha : stored.ledger.gate.headSha;
  const onItsCommit = named === headSha ? onHead : await leftOn(named);
  const known = [...onHead, ...onItsCommit, ...trail];
  const doubted = (doubt: Doubt): Belief => ({ kind: 'doubted', doubt, known });

  if (!summary)
    return known.some(({ written }) => written) ? doubted('deleted') : { kind: 'none', known };
  // Before the version, or an edit could freeze the comment for good.
  if (summary.edited === 'by-another') return doubted('edited');
  if (stored === 'newer') return { kind: 'newer', known };
  if (block === null || stored === 'damaged') return doubted('damaged');
  const doubt = doubtAbout(block, stored.sequence, onItsCommit, known);
  if (doubt === 'replayed') return doubted(doubt);
  if (doubt !== null) return doubted((await isAnonymous(named, block)) ? 'anonymous' : doubt);
  return { kind: 'believed', ledger: caughtUp(stored.ledger, known), block, known };
}

/** The ledger in the summary comment if it can be believed, and otherwise a fresh one. */
export async function openLedger(
  github: GitHub,
  { number, headSha }: Pick<PullRequest, 'number' | 'headSha'>,
  comments: readonly PullComment[],
): Promise<OpenedLedger> {
  const { us, statuses } = await readStatusTrail(github, number, CONTEXT);
  const stamps = await readStamps(github, headSha, us);
  const summary = findSummary(comments);
  const belief = await weighLedger(summary, headSha, {
    onHead: sealsIn(stamps, number),
    trail: sealsIn(stampsIn(statuses, us), number),
    leftOn: (sha) => sealsLeftOn(github, sha, number, us),
    isAnonymous: (sha, block) => isSealedAnonymously(github, sha, block),
  });
  const { known } = belief;
  const found = {
    writable: true,
    comment: summary ? { id: summary.id, url: summary.url } : null,
    block: null,
    sequence: Math.max(0, ...known.map(({ sequence }) => sequence)),
    verdict: stamps.find((stamp) => stamp.number === number)?.verdict ?? 'wait',
    us,
  };
  if (belief.kind === 'believed')
    return { ...found, ledger: belief.ledger, note: null, block: belief.block };
  if (belief.kind === 'newer')
    return { ...found, ledger: caughtUp(EMPTY_LEDGER, known), note: NEWER, writable: false };
  const doubt = belief.kind === 'doubted' ? belief.doubt : null;
  return { ...found, ...startOver(doubt, known, new Date().toISOString()) };
}

/** Reads our stamps on the head, newest first; null if another run has sealed since `opened`. */
export async function stampsUnlessOvertaken(
  github: GitHub,
  { number, headSha }: Pick<PullRequest, 'number' | 'headSha'>,
  { ledger, sequence, us }: OpenedLedger,
): Promise<Stamp[] | null> {
  const stamps = await readStamps(github, headSha, us);
  const former = ledger.gate.headSha;
  const seals = sealsIn(stamps, number);
  if (former !== '' && former !== headSha)
    seals.push(...(await sealsLeftOn(github, former, number, us)));
  return seals.some((seal) => seal.sequence > sequence) ? null : stamps;
}

/** A run that stores no ledger still seals its total, or repeating it would pass the cost cap. */
export const spendSeal = (opened: OpenedLedger | null, { spentUsd }: Ledger): Seal | null =>
  opened && spentUsd > 0 ? sealOf({ ...opened.ledger, spentUsd }, opened.sequence, '') : null;

/** Adds what other runs have sealed since `opened`, as each counted from the same total. */
export function withOthersSpend(ledger: Ledger, opened: OpenedLedger, seals: Seal[]): Ledger {
  const others = caughtUp(opened.ledger, seals).spentUsd - opened.ledger.spentUsd;
  return { ...ledger, spentUsd: ledger.spentUsd + others };
}
