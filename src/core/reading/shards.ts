import { isTestPath, nameOf } from '../change/paths.js';
import { groupBy } from '../group.js';
import type { Piece } from './pieces.js';

/** As much of a change as one conversation reads well. */
export type Shard = Piece[];

/** About 40,000 tokens of diff: attention thins out long before a context window fills. */
export const SHARD_CHARACTERS = 100_000;

/** The instructions and tools that every reviewer is given. */
const FIXED_TOKENS = 7000;
const FEWEST_CHARACTERS = 2000;

/** In a small window the diff gets about a third: the rest is for context, tools and the reply. */
export const capacityFor = (contextWindow: number | null): number =>
  Math.min(
    SHARD_CHARACTERS,
    Math.max(FEWEST_CHARACTERS, (contextWindow ?? Infinity) - FIXED_TOKENS),
  );

/** A file's name without what marks it as a test: `test_cart.py` and `Cart.spec.ts` give "cart". */
export function testedName(path: string): string {
  const name = nameOf(path).replace(/(?<=.)\..*$/s, '');
  return name.replace(/^test[_-]|[_-](?:test|spec)s?$|(?<=.)(?:Tests?|Spec)$/, '').toLowerCase();
}

export const sizeOfPieces = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, piece) => sum + piece.size, 0);

/**
 * Every piece lands in exactly one shard. Neighbours in the tree stay together, a test follows
 * its subject, and only a group too large for any shard is divided.
 */
export function shardsOf(pieces: readonly Piece[], capacity = SHARD_CHARACTERS): Shard[] {
  const shards: Shard[] = [];
  let room = 0;
  const add = (together: Piece[]) => {
    const size = sizeOfPieces(together);
    if (size > room) {
      shards.push([]);
      room = capacity;
    }
    shards.at(-1)?.push(...together);
    room -= size;
  };
  for (const group of relatedGroups(pieces)) {
    if (sizeOfPieces(group) <= capacity) add(group);
    else for (const piece of group) add([piece]);
  }
  return shards;
}

function relatedGroups(pieces: readonly Piece[]): Piece[][] {
  const byPath = groupByPath(pieces);
  const paths = [...byPath.keys()].sort();
  const groups = new Map(paths.filter((path) => !isTestPath(path)).map((path) => [path, [path]]));
  const subjects = new Map([...groups.keys()].map((path) => [testedName(path), path]));
  for (const test of paths.filter(isTestPath)) {
    const group = groups.get(subjects.get(testedName(test)) ?? '');
    if (group) group.push(test);
    else groups.set(test, [test]);
  }
  return [...groups.values()].map((group) => group.flatMap((path) => byPath.get(path) ?? []));
}

export const groupByPath = (pieces: readonly Piece[]): Map<string, Piece[]> =>
  groupBy(pieces, ({ file }) => file.path);
