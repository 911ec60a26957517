import type { Ledger, RememberedFinding } from './ledger.js';
import type { Piece } from './pieces.js';
import type { Seat } from './plan.js';
import { hasReadIn } from './rereview/reading.js';
import { dueForRecheck } from './rereview/rechecks.js';
import { shardsOf, type Shard } from './shards.js';

/** One conversation's work: a reviewer and a shard. */
export interface Assignment {
  role: string;
  /** An index into the shards. */
  shard: number;
  /** What the reviewer has read once it finishes. */
  pieces: Piece[];
  judgesRequirements: boolean;
  rechecks: RememberedFinding[];
}

/** These answer for the whole change, so they must hear of an edit that was taken back. */
const ANSWER_FOR_ALL = ['code', 'security'];

/** Shares out what is still owed: unread pieces, the requirements, and rechecks. */
export function assign(
  seats: readonly Seat[],
  pieces: readonly Piece[],
  ledger: Ledger,
  hasBrief: boolean,
  capacity?: number,
): { shards: Shard[]; assignments: Assignment[] } {
  const judge =
    hasBrief && !ledger.judged ? seats.find((seat) => seat.judgesRequirements)?.name : undefined;
  const sitting = seats.filter(({ name }) => name !== 'requirements' || hasBrief);
  const recheckerOf = ({ sources }: RememberedFinding) =>
    sources.find((role) => sitting.some(({ name }) => name === role)) ?? 'code';
  const rechecks = dueForRecheck(ledger);

  const hasRead = hasReadIn(ledger);
  const owedBy = ({ name, paths }: Seat): Piece[] => {
    // With no earlier table to build on, judging takes the whole change.
    if (name === judge && (name === 'code' || ledger.requirements.length === 0)) return [...pieces];
    if (name === 'requirements' && name !== judge) return [];
    const own = paths && new Set(paths);
    return pieces.filter((piece) => (own?.has(piece.file.path) ?? true) && !hasRead(name, piece));
  };
  const owed = new Map(sitting.map((seat) => [seat.name, new Set(owedBy(seat))]));
  const summoned = new Set([
    ...(judge === undefined ? [] : [judge]),
    ...rechecks.map(recheckerOf),
    ...ANSWER_FOR_ALL.filter(
      (role) => owed.has(role) && ledger.withdrawn.length > 0 && !ledger.finished.includes(role),
    ),
  ]);

  const wanted = pieces.filter((piece) => [...owed.values()].some((own) => own.has(piece)));
  const shards =
    wanted.length > 0 || summoned.size === 0
      ? shardsOf(wanted, capacity)
      : [shardsOf(pieces, capacity)[0] ?? []];

  const assignments = [...new Set([...owed.keys(), ...summoned])].flatMap((role) => {
    const holding = shards.flatMap((shard, index) =>
      shard.some((piece) => owed.get(role)?.has(piece)) ? [index] : [],
    );
    if (holding.length === 0 && !summoned.has(role)) return [];
    // `requirements` judges the whole at once, and starts from the shard that is cached first.
    const own = role === 'requirements' || holding.length === 0 ? [0] : holding;
    const homeOf = ({ path }: RememberedFinding) =>
      own.find((index) => shards[index]?.some(({ file }) => file.path === path)) ?? own[0];
    return own.map((shard): Assignment => ({
      role,
      shard,
      pieces: role === 'requirements' ? wanted : (shards[shard] ?? []),
      judgesRequirements: role === judge && shard === own[0],
      rechecks: rechecks.filter(
        (finding) => recheckerOf(finding) === role && homeOf(finding) === shard,
      ),
    }));
  });
  // In shard order, so that each prefix is still cached when its last reader starts.
  return { shards, assignments: assignments.sort((a, b) => a.shard - b.shard) };
}
