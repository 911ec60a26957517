// What was read of an earlier state of a change, and still counts. Anything else is read again.
import { changedLines, type ChangedFile, type Entry, type EntryPair } from '../change/change.js';
import type { Candidate } from '../findings/finding.js';
import { touches, type Piece } from './pieces.js';
import {
  boundsOf,
  isMarked,
  type Marks,
  type Readable,
  type Reading,
  type Update,
} from './record.js';
import { groupByPath } from './shards.js';

/** In lines. */
const NEAR = 10;

const sameEntry = (a: Entry | null, b: Entry | null): boolean =>
  a?.path === b?.path && a?.kind === b?.kind && a?.oid === b?.oid;

/** A file of the earlier state whose change is no longer the same. */
export interface Departure {
  before: ChangedFile;
  /** Null when it has left the change, or is no longer read. */
  now: ChangedFile | null;
  /** Its earlier head and its present one. */
  heads: EntryPair;
}

export interface PieceComparison {
  /** Each earlier piece that is proved to be a present one. */
  same: Map<Piece, Piece>;
  departures: Departure[];
}

/** After a new base branch only equal blobs are the same: alike lines can mean something else there. */
export function compareStates(
  before: Readable,
  now: Readable,
  head: readonly Entry[],
  retargeted: boolean,
): PieceComparison {
  const present = groupByPath(now.pieces);
  const files = [...present.values()].flatMap(([first]) => first?.file ?? []);
  const byOrigin = new Map(files.map((file) => [file.base?.path ?? file.path, file]));
  const atHead = new Map(head.map((entry) => [entry.path, entry]));
  const comparison: PieceComparison = { same: new Map(), departures: [] };

  for (const [path, earlier] of groupByPath(before.pieces)) {
    const old = earlier[0]?.file;
    if (!old) continue;
    const origin = old.base?.path ?? path;
    const own = present.get(path) ?? [];
    const file = own[0]?.file ?? byOrigin.get(origin) ?? null;
    const isSame =
      before.fingerprints.get(path) === now.fingerprints.get(path) &&
      boundsOf(earlier) === boundsOf(own) &&
      (!retargeted || sameEntry(old.base, file?.base ?? null));
    if (isSame) earlier.forEach((piece, at) => comparison.same.set(piece, own[at] ?? piece));
    else {
      const entry = file ? file.head : (atHead.get(path) ?? atHead.get(origin) ?? null);
      const heads = { path: entry?.path ?? path, base: old.head, head: entry };
      if (!sameEntry(old.head, entry))
        comparison.departures.push({ before: old, now: file, heads });
    }
  }
  return comparison;
}

/** `differences` has the pieces between the two heads of each departure. */
export function carryReading(
  earlier: Reading,
  before: Readable,
  { same }: PieceComparison,
  differences: ReadonlyMap<Departure, Piece[]>,
): Pick<Reading, 'read' | 'passed' | 'updates'> {
  const carry = (marks: Marks): Marks =>
    new Map(
      [...marks].map(([role, own]) => [
        role,
        new Set([...own].flatMap((piece) => same.get(piece) ?? [])),
      ]),
    );
  const byPath = groupByPath(before.pieces);
  const updates = new Map<string, Update>();
  for (const [{ before: old, now }, pieces] of differences) {
    const own = byPath.get(old.path) ?? [];
    const byLine = [...own, ...pieces].every(
      ({ standIn, file }) => standIn === null && !file.binary,
    );
    const sameGround =
      now?.path === old.path &&
      sameEntry(old.base, now.base) &&
      now.remarks.join() === old.remarks.join();
    if (!sameGround || !old.head || !now.head || now.binary || !byLine) continue;
    const whole = (marks: Marks) =>
      [...marks.keys()].filter((role) => own.every((piece) => isMarked(marks, role, piece)));
    updates.set(old.path, { pieces, readBy: whole(earlier.read), passedBy: whole(earlier.passed) });
  }
  return { read: carry(earlier.read), passed: carry(earlier.passed), updates };
}

/** Code can be sound with an edit and unsound without it, so taking one back is a change too. */
export function takenBackIn(differences: ReadonlyMap<Departure, Piece[]>): Piece[] {
  return [...differences].flatMap(([{ before, now }, pieces]) => {
    // Its deletion is read as a part of the change.
    if (now?.head === null) return [];
    const edits = changedLines(before);
    const added = new Set(edits.flatMap(({ headLine }) => headLine ?? []));
    const removed = new Set(edits.flatMap(({ kind, text }) => (kind === 'removed' ? text : [])));
    const undoes = ({ lines }: Piece) =>
      lines.length === 0 ||
      before.head === null ||
      lines.some(({ baseLine, text }) =>
        baseLine === null ? removed.has(text) : added.has(baseLine),
      );
    return pieces.filter(undoes);
  });
}

/** Whether a finding stands wholly on changed lines that its reviewers had passed before. */
export function isLate(finding: Candidate, reading: Reading, pieces: readonly Piece[]): boolean {
  const under = pieces.filter((piece) => touches(piece, finding));
  if (finding.origin !== 'reviewer' || under.length === 0) return false;
  // They were passed with an edit that has gone since, and may have been sound only with it.
  const near = {
    ...finding,
    line: Math.max(1, finding.line - NEAR),
    endLine: finding.endLine + NEAR,
  };
  const weakens = (piece: Piece) =>
    piece.lines.every(({ kind }) => kind === 'removed') || touches(piece, near);
  if (reading.takenBack.some(weakens)) return false;
  const update = reading.updates.get(finding.path);
  if (!update)
    return finding.sources.every((role) =>
      under.every((piece) => isMarked(reading.passed, role, piece)),
    );
  // The base's line numbers say nothing of a difference between two heads.
  const isNew = finding.side === 'base' || update.pieces.some((piece) => touches(piece, finding));
  return !isNew && finding.sources.every((role) => update.passedBy.includes(role));
}
