import { countChangedLines, type ChangedFile } from '../change/change.js';
import type { Seat } from '../plan/plan.js';
import { reviewerNamed } from '../reviewers/table.js';
import type { Coverage, FileCoverage } from '../verdict/result.js';
import { listOf } from '../wording.js';
import type { Piece } from './pieces.js';
import { groupByPath } from './shards.js';

interface Accounts {
  files: readonly ChangedFile[];
  /** Why nobody reads a file, by path. */
  setAside: ReadonlyMap<string, string>;
  /** How a file was read, when not line by line. */
  manner: ReadonlyMap<string, string>;
  pieces: readonly Piece[];
  seats: readonly Seat[];
  hasRead: (role: string, piece: Piece) => boolean;
}

/** Accounts for every file. It is reviewed once each seat that owes it a reading has read it all. */
export function coverageOf({
  files,
  setAside,
  manner,
  pieces,
  seats,
  hasRead,
}: Accounts): Coverage {
  const piecesByPath = groupByPath(pieces);
  const readers = seats
    .filter(({ name }) => !reviewerNamed(name)?.judgesOnly)
    .map(({ name, paths }) => ({ name, paths: paths && new Set(paths) }));

  const standing = (path: string): Pick<FileCoverage, 'status' | 'reason'> => {
    const excluded = setAside.get(path);
    if (excluded !== undefined) return { status: 'excluded', reason: excluded };
    const own = piecesByPath.get(path);
    const owing = readers.filter(({ paths }) => paths?.has(path) ?? true);
    if (!own || owing.length === 0)
      return { status: 'unreviewed', reason: 'no reviewer could read it' };
    const absent = owing.filter(({ name }) => !own.every((piece) => hasRead(name, piece)));
    return absent.length === 0
      ? { status: 'reviewed', reason: manner.get(path) ?? null }
      : { status: 'unreviewed', reason: `not read by ${listOf(absent.map(({ name }) => name))}` };
  };

  const accounted = files.map((file) => ({
    path: file.path,
    ...standing(file.path),
    changedLines: countChangedLines([file]),
  }));
  const lines = (status: FileCoverage['status']) =>
    accounted.reduce((sum, file) => sum + (file.status === status ? file.changedLines : 0), 0);
  return {
    files: accounted,
    reviewedLines: lines('reviewed'),
    excludedLines: lines('excluded'),
    unreviewedLines: lines('unreviewed'),
  };
}
