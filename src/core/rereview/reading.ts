import { forgetReading, type Ledger, type RememberedPiece } from '../ledger.js';
import type { Piece } from '../pieces.js';
import { groupByPath } from '../shards.js';

/** A pull request as it is now: its pieces, and digests of all that a reading depends on. */
export interface Present extends Pick<Ledger, 'diff' | 'brief' | 'policy'> {
  pieces: readonly Piece[];
}

/** Brings a ledger up to the present. What was read and has not changed stays read. */
export function advance(previous: Ledger, { diff, brief, policy, pieces }: Present): Ledger {
  const known = previous.policy === policy ? previous : forgetReading(previous);
  const same = known.diff === diff;
  const revision = known.revision + (same ? 0 : 1);
  const remembered = piecesByDigest(known);

  // Code can be sound with an edit and unsound without it, so taking one back is a change too.
  const now = groupByPath(pieces);
  const shrunk = known.files
    .filter(({ path, pieces: before }) => lostAnEdit(before, now.get(path) ?? []))
    .map(({ path }) => path);

  // When the pieces were dropped for space, a role that finished this diff has read them all.
  const readers = same ? known.finished : [];
  const carry = ({ digest, file }: Piece): RememberedPiece => {
    const piece = remembered.get(digest) ?? {
      digest,
      since: revision,
      readBy: readers,
      passedBy: readers,
    };
    return shrunk.includes(file.path) ? { ...piece, readBy: [] } : piece;
  };
  const sameBrief = known.brief === brief;
  return {
    ...known,
    revision,
    diff,
    brief,
    policy,
    files: [...now].map(([path, own]) => ({ path, pieces: own.map(carry) })),
    finished: readers,
    withdrawn: [...new Set([...known.withdrawn, ...shrunk])],
    requirements: sameBrief ? known.requirements : [],
    judged: known.judged && same && sameBrief,
  };
}

type Digests = readonly { digest: string }[];

/** Whether, between two pieces that stayed, more went than came. */
function lostAnEdit(before: Digests, after: Digests): boolean {
  const balance = new Map<string, number>();
  const tally = (own: Digests, other: Digests, step: number) => {
    const stayed = new Set(other.map(({ digest }) => digest));
    let gap = '';
    for (const { digest } of own) {
      if (stayed.has(digest)) gap = digest;
      else balance.set(gap, (balance.get(gap) ?? 0) + step);
    }
  };
  tally(before, after, 1);
  tally(after, before, -1);
  return [...balance.values()].some((lost) => lost > 0);
}

export const piecesByDigest = ({ files }: Ledger): Map<string, RememberedPiece> =>
  new Map(files.flatMap(({ pieces }) => pieces.map((piece) => [piece.digest, piece])));

export function hasReadIn(ledger: Ledger): (role: string, piece: Piece) => boolean {
  const remembered = piecesByDigest(ledger);
  return (role, { digest }) => remembered.get(digest)?.readBy.includes(role) ?? false;
}

/** Records the readings that were seen to finish, and no others. */
export function recordReading(
  ledger: Ledger,
  done: readonly { role: string; pieces: readonly Piece[] }[],
): Ledger {
  const readers = new Map<string, string[]>();
  for (const { role, pieces } of done) {
    for (const { digest } of pieces) readers.set(digest, [...(readers.get(digest) ?? []), role]);
  }
  const mark = (piece: RememberedPiece): RememberedPiece => {
    const and = (roles: string[]) => [...new Set([...roles, ...(readers.get(piece.digest) ?? [])])];
    return { ...piece, readBy: and(piece.readBy), passedBy: and(piece.passedBy) };
  };
  return {
    ...ledger,
    files: ledger.files.map(({ path, pieces }) => ({ path, pieces: pieces.map(mark) })),
  };
}
