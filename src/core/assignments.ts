import type { Piece } from './pieces.js';
import type { Seat } from './plan.js';
import type { Shard } from './shards.js';

/** One conversation's work: a reviewer and a shard. */
export interface Assignment {
  role: string;
  /** An index into the shards. */
  shard: number;
  /** What the reviewer has read once it finishes. */
  pieces: Piece[];
  judgesRequirements: boolean;
}

/** Gives each seat the shards that hold its files, in shard order so that prefixes stay cached. */
export function assign(
  seats: readonly Seat[],
  shards: readonly Shard[],
  hasBrief: boolean,
): Assignment[] {
  return seats
    .flatMap((seat): Assignment[] => {
      const judges = seat.judgesRequirements && hasBrief;
      if (seat.name === 'requirements') {
        // It judges the whole change at once, and starts from the shard that is cached first.
        return judges
          ? [{ role: seat.name, shard: 0, pieces: shards.flat(), judgesRequirements: true }]
          : [];
      }
      const paths = seat.paths && new Set(seat.paths);
      return shards
        .map((pieces, shard) => ({
          role: seat.name,
          shard,
          pieces,
          judgesRequirements: judges && shard === 0,
        }))
        .filter(({ pieces }) => !paths || pieces.some(({ file }) => paths.has(file.path)));
    })
    .sort((a, b) => a.shard - b.shard);
}
