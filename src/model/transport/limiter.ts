import type { Timing } from './watch.js';

/** The refusals that a model's rate limit has given since its last reply. */
interface Streak {
  since: number;
  pauses: number;
}

/** However long a streak, the limit is tried this often within the patience. */
const FEWEST_TRIES = 6;

/**
 * Decides when each call of a run may go. A rate limit pauses every call to its model and halves
 * the slots, and each reply gives one back. The lowest rank goes first, then the first to arrive.
 */
export class Limiter {
  #slots: number;
  #busy = 0;
  readonly #queue: { model: string; rank: number; admit: () => void }[] = [];
  readonly #pauses = new Map<string, { until: number; timer: NodeJS.Timeout }>();
  readonly #streaks = new Map<string, Streak>();
  readonly #replies = new Map<string, number>();

  constructor(
    private readonly mostSlots: number,
    private readonly timing: Pick<Timing, 'backoff' | 'patience'>,
    private readonly signal: AbortSignal,
  ) {
    this.#slots = mostSlots;
    signal.addEventListener('abort', () => {
      for (const model of this.#pauses.keys()) this.#resume(model);
    });
  }

  async run<Result>(model: string, rank: number, work: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((admit) => {
      const place = this.#queue.findLastIndex((waiter) => waiter.rank <= rank) + 1;
      this.#queue.splice(place, 0, { model, rank, admit });
      this.#admit();
    });
    try {
      return await work();
    } finally {
      this.#busy -= 1;
      this.#admit();
    }
  }

  repliesFrom(model: string): number {
    return this.#replies.get(model) ?? 0;
  }

  noteReply(model: string): void {
    this.#replies.set(model, this.repliesFrom(model) + 1);
    this.#streaks.delete(model);
    this.#slots = Math.min(this.mostSlots, this.#slots + 1);
  }

  /** Whether the model's rate limit has let nothing through for as long as a run waits. */
  isExhausted(model: string): boolean {
    const streak = this.#streaks.get(model);
    return streak !== undefined && performance.now() - streak.since >= this.timing.patience;
  }

  /** How often in a row it has paused the model. None while another call may yet get through. */
  pausesInVain(model: string): number {
    return this.#busy > 1 ? 0 : (this.#streaks.get(model)?.pauses ?? 0);
  }

  /** `askedMs`: the wait that the API named, if it named one. */
  pause(model: string, askedMs: number | undefined): void {
    if (this.signal.aborted) return;
    const now = performance.now();
    const streak = this.#streaks.get(model) ?? { since: now, pauses: 0 };
    this.#streaks.set(model, streak);
    const current = this.#pauses.get(model);
    // Calls that were in flight together are refused together, and count as one.
    if (current && now + (askedMs ?? 0) <= current.until) return;
    if (!current) {
      this.#slots = Math.ceil(this.#slots / 2);
      streak.pauses += 1;
    }
    const { backoff, patience } = this.timing;
    const wait = askedMs ?? Math.min(backoff * 2 ** (streak.pauses - 1), patience / FEWEST_TRIES);
    clearTimeout(current?.timer);
    const timer = setTimeout(() => this.#resume(model), wait);
    this.#pauses.set(model, { until: now + wait, timer });
  }

  #resume(model: string): void {
    clearTimeout(this.#pauses.get(model)?.timer);
    this.#pauses.delete(model);
    this.#admit();
  }

  #admit(): void {
    while (this.#busy < this.#slots) {
      const next = this.#queue.findIndex(({ model }) => !this.#pauses.has(model));
      if (next < 0) return;
      this.#busy += 1;
      this.#queue.splice(next, 1)[0]?.admit();
    }
  }
}
