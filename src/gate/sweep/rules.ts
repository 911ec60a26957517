// Which pull requests a sweep wakes, and when. A status is taken at its word, whoever set it:
// the sweep may not have the reviews' token, and all that follows is a run that reads afresh.
import type { OpenPull } from '../../github/pulls/open-pulls.js';
import type { DatedStatus } from '../../github/statuses.js';
import type { ReportContext } from '../../report/phrases.js';
import { hexDigest, stampsIn, waitIn, type Stamp } from '../status/stamps.js';

export type WhyDue =
  | 'no-status'
  | 'advisory-pass'
  | 'incomplete'
  | 'left-pending'
  | 'ready'
  | 'moved'
  | 'setup';

export interface DuePull extends OpenPull {
  need: WhyDue;
}

const MINUTE = 60_000;
/** Longer than the job that `quorum init` writes. A longer review only has a run wait behind it. */
const PENDING_FOR = 30 * MINUTE;
const FIRST_WAIT = 15 * MINUTE;
const LONGEST_WAIT = 240 * MINUTE;
/** A killed run records nothing of what it spent, so no budget would stop it. */
const MOST_TRIES = { incomplete: 8, 'left-pending': 3 };

const stampOf = (status: DatedStatus): Stamp | undefined => stampsIn([status], status.creator)[0];

const isUnfinished = ({ state, url }: DatedStatus): boolean =>
  ['pending', 'error'].includes(state) && waitIn(url) === null;

function needOf(
  pull: OpenPull,
  all: readonly OpenPull[],
  mode: ReportContext['mode'],
  now: number,
): WhyDue | null {
  const { status } = pull;
  if (status === null) return 'no-status';
  if (isUnfinished(status)) {
    if (status.state === 'error') return 'incomplete';
    return now - status.at >= PENDING_FOR ? 'left-pending' : null;
  }
  const wait = waitIn(status.url);
  // A workflow's own token starts no run when it marks a draft ready.
  if (status.state === 'pending' && wait === 'ready') return 'ready';
  if (status.state === 'pending' && wait === 'moved') return 'moved';
  const stamp = stampOf(status);
  if (stamp === undefined) return null;
  // A commit keeps its status when its pull request is closed or retargeted.
  const owner = all.find((each) => each.number === stamp.number && each.headSha === pull.headSha);
  if (!owner || ![owner.baseBranch, ''].map(hexDigest).includes(stamp.base)) return 'no-status';
  if (status.state === 'error' && wait === 'setup') return 'setup';
  const isAdvisory = status.state === 'success' && stamp.verdict !== 'pass';
  return isAdvisory && mode === 'gating' ? 'advisory-pass' : null;
}

/**
 * What could be merged unread goes first, and then whatever has waited longest. Only a person knows
 * that the set-up is mended, so what waits for that is due only `byHand`, and last.
 */
export function duePulls(
  pulls: readonly OpenPull[],
  mode: ReportContext['mode'],
  now: number,
  byHand = false,
): DuePull[] {
  const rank = ({ status }: OpenPull) => (status?.state === 'success' ? 0 : (status?.at ?? now));
  return pulls
    .filter(({ draft }) => !draft)
    .flatMap((pull) => {
      const need = needOf(pull, pulls, mode, now);
      return need === null || (need === 'setup' && !byHand) ? [] : [{ ...pull, need }];
    })
    .sort((a, b) => Number(a.need === 'setup') - Number(b.need === 'setup') || rank(a) - rank(b));
}

/** How many runs in a row have begun on a commit and not finished, from its statuses, newest first. */
export function triesIn(statuses: readonly DatedStatus[]): number {
  const settled = statuses.findIndex((status) => !isUnfinished(status));
  // A run's first status is the only pending one that has no seal.
  return statuses
    .slice(0, settled === -1 ? undefined : settled)
    .filter((status) => status.state === 'pending' && !stampOf(status)?.seal).length;
}

/** The first retry comes at once, and the wait doubles with each that fails. */
export function mayRetry({ need, status }: DuePull, tries: number, now: number): boolean {
  if (status === null || (need !== 'incomplete' && need !== 'left-pending')) return true;
  if (tries >= MOST_TRIES[need]) return false;
  return tries < 2 || now - status.at >= Math.min(FIRST_WAIT * 2 ** (tries - 2), LONGEST_WAIT);
}

/** The pull request whose run ended last, if that run met an outage. */
export function lastToFail(pulls: readonly OpenPull[]): OpenPull | null {
  const [last] = pulls
    .filter(({ status }) => status && status.state !== 'pending')
    .sort((a, b) => (b.status?.at ?? 0) - (a.status?.at ?? 0));
  return last?.status && isUnfinished(last.status) ? last : null;
}
