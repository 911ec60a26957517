// Says which changed files may hold a quote, so that a misquote costs no search of them all.
import type { Change, ChangedFile, Side } from '../../change/change.js';
import type { Tree } from '../../change/tree.js';
import { canBeFound, squeeze } from './quotes.js';

/** A quote is looked up by the longest stretches that it has, as those are the rarest. */
const STRETCHES = [32, 12, 4];

/** A hash of each stretch that starts a word. Other scripts mark no words, so each letter starts one. */
function hashesOf(squeezed: string, length: number): Uint32Array {
  const hashes: number[] = [];
  for (let start = 0; start + length <= squeezed.length; start++) {
    const code = squeezed.charCodeAt(start);
    if (code > 0 && code < 128) continue;
    let hash = 0x811c9dc5;
    for (let at = start; at < start + length; at++)
      hash = Math.imul(hash ^ squeezed.charCodeAt(at), 0x01000193);
    hashes.push(hash ^ (hash >>> 15));
  }
  return Uint32Array.from(hashes);
}

/** Gives the texts that have the rarest of some hashes, and now and then one more. */
type Lookup = (hashes: Uint32Array) => number[];

/** A chained hash table in flat arrays, which take a tenth of a Map's memory. Entry 0 ends a chain. */
function lookupIn(texts: readonly Uint32Array[]): Lookup {
  const size = texts.reduce((sum, { length }) => sum + length, 1);
  const [first, next, owner] = [
    new Uint32Array(size),
    new Uint32Array(size),
    new Uint32Array(size),
  ];
  let entries = 0;
  for (const [text, hashes] of texts.entries())
    for (const hash of hashes) {
      const latest = first[hash % size] ?? 0;
      if (latest > 0 && owner[latest] === text) continue;
      first[hash % size] = ++entries;
      next[entries] = latest;
      owner[entries] = text;
    }
  return (hashes) => {
    const starts = hashes.map((hash) => first[hash % size] ?? 0);
    // All chains are walked in step, so that a common stretch costs no more than the rarest.
    let ends = starts;
    while (!ends.includes(0)) ends = ends.map((entry) => next[entry] ?? 0);
    const owners: number[] = [];
    for (let entry = starts[ends.indexOf(0)] ?? 0; entry > 0; entry = next[entry] ?? 0)
      owners.push(owner[entry] ?? 0);
    return owners;
  };
}

type Trees = Record<Side, Pick<Tree, 'read'>>;

class QuoteIndex {
  readonly #byPath: Map<string, ChangedFile>;
  readonly #lookups = new Map<string, Promise<Lookup>>();

  constructor(
    private readonly files: readonly ChangedFile[],
    readonly trees: Trees,
  ) {
    this.#byPath = new Map([
      ...files.map((file) => [file.base?.path ?? file.path, file] as const),
      ...files.map((file) => [file.path, file] as const),
    ]);
  }

  fileAt(path: string): ChangedFile | undefined {
    return this.#byPath.get(path);
  }

  /** In the change's order. No file that holds one of the quotes on one of the sides is missing. */
  async mayHold(
    quotes: readonly string[],
    sides: readonly Side[],
  ): Promise<readonly ChangedFile[]> {
    const found = new Set<number>();
    for (const squeezed of new Set(quotes.filter(canBeFound).map(squeeze))) {
      const length = STRETCHES.find((each) => hashesOf(squeezed, each).length > 0);
      if (length === undefined) return this.files;
      for (const side of sides)
        for (const at of (await this.#lookup(side, length))(hashesOf(squeezed, length)))
          found.add(at);
    }
    return [...found].sort((a, b) => a - b).flatMap((at) => this.files[at] ?? []);
  }

  #lookup(side: Side, length: number): Promise<Lookup> {
    const key = `${side} ${length}`;
    const lookup = this.#lookups.get(key) ?? this.#build(side, length);
    this.#lookups.set(key, lookup);
    return lookup;
  }

  async #build(side: Side, length: number): Promise<Lookup> {
    const texts: Uint32Array[] = [];
    for (const { [side]: entry } of this.files) {
      const text = entry && (await this.trees[side].read(entry.path));
      texts.push(hashesOf(squeeze(text ?? ''), length));
    }
    return lookupIn(texts);
  }
}

const indexes = new WeakMap<Change, QuoteIndex>();

/** Nothing is read until a quote is missing from the file that it names. */
export function quoteIndexOf({ change, trees }: { change: Change; trees: Trees }): QuoteIndex {
  const known = indexes.get(change);
  const index = known?.trees === trees ? known : new QuoteIndex(change.files, trees);
  indexes.set(change, index);
  return index;
}
