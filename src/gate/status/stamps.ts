// What a status carries in the query of its link, which the linked page ignores.
import { createHash } from 'node:crypto';
import type { Ledger } from '../../core/ledger.js';
import type { PastStatus } from '../../github/statuses.js';

/** Vouches for one ledger, and holds what must outlive its comment. */
export interface Seal extends Pick<Ledger, 'nextId' | 'spentUsd'> {
  sequence: number;
  digest: string;
  lastCommand: number;
  /** False until the comment is known to hold that ledger. */
  written: boolean;
}

/** What a status records about one pull request, which may share its commit with others. */
export interface Stamp {
  number: number;
  /** A digest of the base branch. */
  base: string;
  /** A digest of the branch that chose the policy's rules, if one did. For a stack it is not `base`. */
  landing?: string;
  verdict: 'pass' | 'fail' | 'wait';
  /** A digest of the latest check run's report; empty if the run has not made sure of one. */
  report: string;
  seal: Seal | null;
}

const STAMP = /[?&]quorum=(\d{1,15})-([\da-f]{32})-(pass|fail|wait)-([\da-f]*)(?=[&#]|$)/;
const SEAL = /&seal=(\d{1,15})-([\da-f]{32})-(\d{1,15})-(\d{1,16})-(\d{1,15})-([01])(?=[&#]|$)/;
const LANDING = /&landing=([\da-f]{32})(?=[&#]|$)/;
const WAIT = /&ask=(\w+)(?=[&#]|$)/;
const MICRO = 1e6;

/** 128 bits. */
export const hexDigest = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 32);

export const sealOf = (
  { nextId, spentUsd, gate }: Ledger,
  sequence: number,
  block: string,
): Seal => ({
  sequence,
  digest: hexDigest(block),
  nextId,
  lastCommand: gate.lastCommand,
  spentUsd,
  written: false,
});

export function stamped(link: string, stamp: Stamp): string {
  const { number, base, landing, verdict, report, seal } = stamp;
  const url = new URL(link);
  url.searchParams.set('quorum', [number, base, verdict, report].join('-'));
  if (landing) url.searchParams.set('landing', landing);
  if (seal) {
    const { sequence, digest, nextId, lastCommand, spentUsd, written } = seal;
    const fields = [
      sequence,
      digest,
      nextId,
      lastCommand,
      Math.round(spentUsd * MICRO),
      Number(written),
    ];
    url.searchParams.set('seal', fields.join('-'));
  }
  return url.href;
}

/** What is awaited: a draft made `ready`, a mended `setup`, a run for a stack that `moved`, or something `else`. */
const WAITS = ['ready', 'setup', 'moved', 'else'] as const;
type Wait = (typeof WAITS)[number];

/** Marks a pending or incomplete status with what it waits for, so sweeps do not take it for a crash. */
export function forPerson(link: string, wait: Wait = 'else'): string {
  const url = new URL(link);
  url.searchParams.set('ask', wait);
  return url.href;
}

export function waitIn(link: string | null): Wait | null {
  const [, word] = WAIT.exec(link ?? '') ?? [];
  return word === undefined ? null : (WAITS.find((each) => each === word) ?? 'else');
}

function sealIn(link: string): Seal | null {
  const [, sequence, digest, nextId, lastCommand, spent, written] = SEAL.exec(link) ?? [];
  if (digest === undefined) return null;
  return {
    sequence: Number(sequence),
    digest,
    nextId: Number(nextId),
    lastCommand: Number(lastCommand),
    spentUsd: Number(spent) / MICRO,
    written: written === '1',
  };
}

/** The stamps in the statuses that we created, in the same order. */
export const stampsIn = (statuses: readonly PastStatus[], us: string | null): Stamp[] =>
  statuses.flatMap(({ url, creator }) => {
    if (url === null || creator !== us) return [];
    const [, number, base, word, report = ''] = STAMP.exec(url) ?? [];
    if (base === undefined) return [];
    const verdict = word === 'pass' || word === 'fail' ? word : 'wait';
    const [, landing] = LANDING.exec(url) ?? [];
    const stamp = { number: Number(number), base, verdict, report, seal: sealIn(url) } as const;
    return [{ ...stamp, ...(landing && { landing }) }];
  });

export const sealsIn = (stamps: readonly Stamp[], number: number): Seal[] =>
  stamps.flatMap((stamp) => (stamp.number === number && stamp.seal ? [stamp.seal] : []));
