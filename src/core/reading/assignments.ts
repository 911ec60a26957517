import { shownFinding, type RememberedFinding } from '../findings/life.js';
import { dueForRecheck } from '../findings/rechecks.js';
import type { Ledger } from '../ledger.js';
import type { Seat } from '../plan/plan.js';
import { CODE, reviewerNamed } from '../reviewers/table.js';
import type { Piece } from './pieces.js';
import { owedBy, type Reading } from './record.js';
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

const judgesOnly = (role: string): boolean => reviewerNamed(role)?.judgesOnly === true;

/** Shares out what is still owed: unread pieces, the requirements, and rechecks. */
export function assign(
  seats: readonly Seat[],
  pieces: readonly Piece[],
  { ledger, reading }: { ledger: Ledger; reading: Reading },
  hasRequirements: boolean,
  capacity?: number,
): { shards: Shard[]; assignments: Assignment[] } {
  const judge =
    hasRequirements && !ledger.judged
      ? seats.find((seat) => seat.judgesRequirements)?.name
      : undefined;
  const seated = seats.filter(({ name }) => !judgesOnly(name) || hasRequirements);
  const recheckerOf = (finding: RememberedFinding) =>
    shownFinding(finding).sources.find((role) => seated.some(({ name }) => name === role)) ??
    CODE.name;
  const rechecks = dueForRecheck(ledger);

  const dueFrom = ({ name, paths }: Seat): Piece[] => {
    if (judgesOnly(name) && name !== judge) return [];
    const own = paths && new Set(paths);
    const field = pieces.filter(({ file }) => own?.has(file.path) ?? true);
    // With no earlier table to build on, judging takes the whole change.
    const judgesAll = name === judge && (!judgesOnly(name) || ledger.requirements.length === 0);
    const untold = reviewerNamed(name)?.answersForAll && !reading.told.includes(name);
    return [
      ...(judgesAll ? pieces : []),
      ...owedBy(reading, name, field),
      ...(untold ? reading.takenBack : []),
    ];
  };
  const owed = new Map(seated.map((seat) => [seat.name, new Set(dueFrom(seat))]));
  const summoned = new Set([...(judge === undefined ? [] : [judge]), ...rechecks.map(recheckerOf)]);

  const updates = [...reading.updates.values()].flatMap((update) => update.pieces);
  const wanted = [...new Set([...pieces, ...updates, ...reading.takenBack])].filter((piece) =>
    [...owed.values()].some((own) => own.has(piece)),
  );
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
    const own = judgesOnly(role) || holding.length === 0 ? [0] : holding;
    const homeOf = ({ places: [{ path }] }: RememberedFinding) =>
      own.find((index) => shards[index]?.some(({ file }) => file.path === path)) ?? own[0];
    return own.map((shard): Assignment => ({
      role,
      shard,
      pieces: judgesOnly(role) ? wanted : (shards[shard] ?? []),
      judgesRequirements: role === judge && shard === own[0],
      rechecks: rechecks.filter(
        (finding) => recheckerOf(finding) === role && homeOf(finding) === shard,
      ),
    }));
  });
  // In shard order, so that each prefix is still cached when its last reader starts.
  return { shards, assignments: assignments.sort((a, b) => a.shard - b.shard) };
}
