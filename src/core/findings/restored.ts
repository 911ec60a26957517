// An exact revert brings back code that the branch has lived with. Its faults are told, and do not gate.
import { findFile, type Change } from '../change/change.js';
import type { Tree, Trees } from '../change/tree.js';
import type { Ledger } from '../ledger.js';
import { withPlaces, type RememberedPlace } from './life.js';
import { blamesNewerCode, hasNewerUser, newerPaths } from './newer-code.js';
import { findPinned } from './location/pins.js';
import { isSecurity } from './verification.js';

/** The proof that a change undoes a recent one of its base branch, and nothing else. */
export interface Revert {
  /** The newest commit that it undoes. */
  sha: string;
  /** The branch as it was before. */
  before: Tree;
}

interface Reverted {
  change: Change;
  trees: Trees;
  revert: Revert | null;
}

/** A fault in code that was written since, such as a newer caller, is the revert's own. */
async function isRestored(place: RememberedPlace, { change, trees }: Reverted, { before }: Revert) {
  if (place.origin !== 'reviewer' || place.severity === 'critical' || isSecurity(place))
    return false;
  // A broken caller is often reported at what it calls, since that is in the diff.
  const { head } = trees;
  const [file, newer] = [findFile(change, place.path), await newerPaths(head, before)];
  if (blamesNewerCode(place, newer)) return false;
  if (file && (await hasNewerUser(file, newer, { head, before }))) return false;
  if (place.side === 'base' || place.line === 0) return file !== undefined;
  const then = await findPinned(place, place.pin, { trees: { base: before, head: before } });
  return then?.pinned ?? false;
}

/** Marks are made afresh in each run, so they go as soon as the change is no revert. */
export async function markRestored(ledger: Ledger, now: Reverted): Promise<Ledger> {
  const { revert } = now;
  const marked = async ({ restored: _, ...place }: RememberedPlace): Promise<RememberedPlace> =>
    revert && (await isRestored(place, now, revert)) ? { ...place, restored: true } : place;
  const findings = ledger.findings.map(async (finding) =>
    withPlaces(finding, await Promise.all(finding.places.map(marked))),
  );
  return { ...ledger, findings: await Promise.all(findings) };
}
