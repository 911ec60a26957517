/** A stream of choices that its seed settles (mulberry32). */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  #next(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  chance = (probability: number): boolean => this.#next() < probability;

  /** Both ends included. */
  between = (least: number, most: number): number =>
    least + Math.floor(this.#next() * (most - least + 1));

  /** Undefined when there is nothing to pick. */
  pick = <Item>(items: readonly Item[]): Item | undefined =>
    items[this.between(0, items.length - 1)];

  shuffled = <Item>(items: readonly Item[]): Item[] =>
    items
      .map((item) => ({ item, rank: this.#next() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
}
