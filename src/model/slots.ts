/** Bounds the calls in flight. The lowest rank goes first, and equal ranks in order of arrival. */
export class Slots {
  #free: number;
  readonly #queue: { rank: number; admit: () => void }[] = [];

  constructor(size: number) {
    this.#free = size;
  }

  async run<Result>(rank: number, work: () => Promise<Result>): Promise<Result> {
    if (this.#free > 0) this.#free -= 1;
    else {
      await new Promise<void>((admit) => {
        const place = this.#queue.findLastIndex((waiter) => waiter.rank <= rank) + 1;
        this.#queue.splice(place, 0, { rank, admit });
      });
    }
    try {
      return await work();
    } finally {
      const next = this.#queue.shift();
      if (next) next.admit();
      else this.#free += 1;
    }
  }
}
