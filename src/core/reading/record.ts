import { Type, type Static } from 'typebox';
import { COMMITS } from '../change/change.js';
import { digestOf } from '../digest.js';
import type { Piece } from './pieces.js';
import { groupByPath } from './shards.js';
import { TEXT } from '../schema.js';

/** Raise it when fingerprints or pieces are made another way: every stored record then lapses. */
const ALGORITHM = 1;

/** What the ledger keeps of the reading. Its bits mean something only beside the same digest. */
export const READING_RECORD = Type.Object({
  ...COMMITS.properties,
  baseBranch: TEXT,
  digest: TEXT,
  /** Two bitmaps over the pieces, in base64. A full review clears `read` and leaves `passed`. */
  roles: Type.Array(Type.Object({ name: TEXT, read: TEXT, passed: TEXT })),
  /** Earlier states with edits that have been taken back, kept until a review completes. */
  takenBackFrom: Type.Array(COMMITS),
  /** The roles that have been shown those edits. */
  told: Type.Array(TEXT),
});
export type ReadingRecord = Static<typeof READING_RECORD>;

/** One state of a change, cut up for reading. */
export interface Readable {
  /** By path, for every file that is not excluded. */
  fingerprints: ReadonlyMap<string, string>;
  pieces: readonly Piece[];
}

/** Pieces, by role. */
export type Marks = ReadonlyMap<string, ReadonlySet<Piece>>;

/** The exact difference in one file since it was last read. It stands in for all of its pieces. */
export interface Update {
  pieces: Piece[];
  /** The roles that had read all of the earlier state, and those that had ever passed it. */
  readBy: string[];
  passedBy: string[];
}

/** What is known to have been read of today's pieces. */
export interface Reading extends Pick<ReadingRecord, 'takenBackFrom' | 'told'> {
  read: Marks;
  passed: Marks;
  /** By path. */
  updates: ReadonlyMap<string, Update>;
  /** The places where an edit of an earlier state has gone. */
  takenBack: Piece[];
}

export const NOTHING_READ: Reading = {
  read: new Map(),
  passed: new Map(),
  updates: new Map(),
  takenBack: [],
  takenBackFrom: [],
  told: [],
};

export const boundsOf = (pieces: readonly Piece[] = []): string =>
  pieces.map(({ lines, standIn }) => (standIn === null ? lines.length : 'whole')).join();

export function readingDigest({ fingerprints, pieces }: Readable): string {
  const byPath = groupByPath(pieces);
  return digestOf(
    ALGORITHM,
    [...fingerprints].map(([path, fingerprint]) => [fingerprint, boundsOf(byPath.get(path))]),
  );
}

export const isMarked = (marks: Marks, role: string, piece: Piece): boolean =>
  marks.get(role)?.has(piece) ?? false;

function bitmapOf(pieces: readonly Piece[], marks: Marks, role: string): string {
  const bytes = Buffer.alloc(Math.ceil(pieces.length / 8));
  pieces.forEach((piece, at) => {
    if (isMarked(marks, role, piece)) bytes[at >> 3] = (bytes[at >> 3] ?? 0) | (1 << (at & 7));
  });
  return bytes.toString('base64');
}

export const pack = ({ read, passed }: Reading, pieces: readonly Piece[]): ReadingRecord['roles'] =>
  [...passed.keys()].map((name) => ({
    name,
    read: bitmapOf(pieces, read, name),
    passed: bitmapOf(pieces, passed, name),
  }));

/** `pieces` must be those of the record's digest. */
export function unpack({ roles }: ReadingRecord, pieces: readonly Piece[]): Reading {
  const marks = (which: 'read' | 'passed'): Marks =>
    new Map(
      roles.map((role) => {
        const bytes = Buffer.from(role[which], 'base64');
        const isSet = (_: Piece, at: number) => ((bytes[at >> 3] ?? 0) >> (at & 7)) % 2 === 1;
        return [role.name, new Set(pieces.filter(isSet))];
      }),
    );
  return { ...NOTHING_READ, read: marks('read'), passed: marks('passed') };
}

/** What a role must be shown before it has read all of `pieces`. */
export function owedBy(
  { read, updates }: Reading,
  role: string,
  pieces: readonly Piece[],
): Piece[] {
  return [...groupByPath(pieces)].flatMap(([path, own]) => {
    const update = updates.get(path);
    return update?.readBy.includes(role)
      ? update.pieces
      : own.filter((piece) => !isMarked(read, role, piece));
  });
}

/** Records the readings that were seen to finish, and no others. */
export function recordReading(
  reading: Reading,
  done: readonly { role: string; pieces: readonly Piece[] }[],
  pieces: readonly Piece[],
): Reading {
  const [read, passed] = [new Map(reading.read), new Map(reading.passed)];
  const told = new Set(reading.told);
  const byPath = groupByPath(pieces);
  for (const role of new Set(done.map((each) => each.role))) {
    const seen = new Set(done.flatMap((each) => (each.role === role ? each.pieces : [])));
    const sawAll = (some: readonly Piece[]) => some.every((piece) => seen.has(piece));
    const updated = [...reading.updates].flatMap(([path, update]) =>
      update.readBy.includes(role) && sawAll(update.pieces) ? (byPath.get(path) ?? []) : [],
    );
    for (const marks of [read, passed])
      marks.set(role, new Set([...(marks.get(role) ?? []), ...seen, ...updated]));
    if (sawAll(reading.takenBack)) told.add(role);
  }
  return { ...reading, read, passed, told: [...told] };
}
