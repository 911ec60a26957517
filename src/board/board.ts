import { catchUp, noteActivity, type Call } from './calls/call.js';
import { showToken } from './calls/tokens.js';
import { DEFAULT_BUDGETS, type Budgets } from './rules/budget.js';
import { Refusal } from './rules/refusal.js';
import { Comments } from './store/comments.js';
import type { Database } from './store/database.js';
import { History } from './store/history.js';
import { Members } from './store/members.js';
import { Parts } from './store/parts.js';
import { Threads } from './store/threads.js';

export interface BoardSettings {
  budgets?: Budgets;
  clock?: () => number;
}

type Work<Result> = (call: Call) => Result;

/** Runs each call in one transaction, which is on disk before the call returns. */
export class Board {
  readonly #listeners = new Set<() => void>();

  constructor(
    private readonly db: Database,
    private readonly settings: BoardSettings,
  ) {}

  /** A call in nobody's name. It sees the board as the time that has passed has left it. */
  run<Result>(work: Work<Result>): Result {
    return this.#transact(() => undefined, work);
  }

  /** A call by a member, which counts as activity even when `work` is refused. */
  as<Result>(name: string, work: Work<Result>, token?: string): Result {
    return this.#transact((call) => {
      if (token !== undefined) showToken(call, name, token, 'used');
      noteActivity(call, name);
    }, work);
  }

  /** Calls back soon after each write. Gives the function that stops that. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get listenerCount(): number {
    return this.#listeners.size;
  }

  #transact<Result>(admit: Work<void>, work: Work<Result>): Result {
    const { db } = this;
    const call: Call = {
      now: (this.settings.clock ?? Date.now)(),
      budgets: this.settings.budgets ?? DEFAULT_BUDGETS,
      members: new Members(db),
      threads: new Threads(db),
      parts: new Parts(db),
      comments: new Comments(db),
      history: new History(db),
    };
    const changes = () => db.number('SELECT total_changes()');
    const before = changes();
    const outcome = db.transaction(() => {
      catchUp(call);
      try {
        admit(call);
        return { result: db.transaction(() => work(call)) };
      } catch (error) {
        if (error instanceof Refusal) return { refusal: error };
        throw error;
      }
    });
    if (changes() !== before)
      queueMicrotask(() => this.#listeners.forEach((listener) => listener()));
    if ('refusal' in outcome) throw outcome.refusal;
    return outcome.result;
  }
}
