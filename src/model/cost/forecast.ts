import type { Price } from '../../core/policy.js';
import type { Budget } from './budget.js';
import { BYTES_PER_TOKEN, costOf } from './prices.js';

/** Tokens: tools, system prompt and surroundings; a role's prompt; a reply with its thinking; a turn's tool results. */
export const TYPICAL = { frame: 6000, role: 1000, reply: 2500, results: 2000 };

/** A call's reply is cut short when the budget cannot promise it about this many tokens. */
const ROOM_TO_REPLY = 8192;

/** What `turns` more turns cost a conversation whose prompt, of `tokens`, is in the cache. */
export const costOfTurns = (price: Price, tokens: number, turns: number, reply: number): number =>
  costOf(price, {
    cacheReadTokens: turns * (tokens + ((turns - 1) / 2) * TYPICAL.results),
    cacheWriteTokens: turns * TYPICAL.results,
    outputTokens: turns * reply,
  });

/** A conversation that has not ended. */
export interface Spender {
  price: Price;
  /** The text that it shares with others, which the first of them writes to the cache. */
  shared: string;
  sharedTokens: number;
  /** Of its whole prompt, as last seen. */
  tokens: number;
  turns: number;
  /** How many turns it has been told that it may take. */
  granted: number;
  maxTurns: number;
  /** Its report may call for another conversation over the same text. */
  followedUp: boolean;
}

/**
 * Shares out turns, so that the money lasts until every conversation has reported.
 * It only forecasts: the budget is what holds the cap.
 */
export class Forecast {
  readonly #open = new Set<Spender>();
  readonly #cached = new Set<string>();

  constructor(private readonly budget: Budget) {}

  add(spender: Spender): void {
    this.#open.add(spender);
  }

  remove(spender: Spender): void {
    this.#open.delete(spender);
  }

  noteTurn(spender: Spender): void {
    spender.turns += 1;
    this.#cached.add(spender.shared);
  }

  /** Grants a turn after the coming one, if every other conversation could have as many. */
  grantTurn(spender: Spender): boolean {
    const turns = spender.turns + 2;
    if (this.#costWith(turns) > this.budget.capUsd - this.budget.usage.costUsd) return false;
    spender.granted = turns;
    return true;
  }

  #costWith(turnsEach: number): number {
    const { calls, outputTokens, cacheReadTokens, cacheWriteTokens } = this.budget.usage;
    const reply = (TYPICAL.reply + outputTokens) / (1 + calls);
    const report = Math.max(reply, TYPICAL.reply);
    // The first call may be the short second opinion, which no server caches.
    const hasCache = calls < 2 || cacheReadTokens + cacheWriteTokens > 0;
    const written = new Set(this.#cached);
    let [total, margin] = [0, 0];
    for (const spender of this.#open) {
      const { shared, sharedTokens, tokens, turns, granted, maxTurns } = spender;
      const price = hasCache ? spender.price : { ...spender.price, cacheRead: spender.price.input };
      if (!written.has(shared)) total += costOf(price, { cacheWriteTokens: sharedTokens });
      written.add(shared);
      const before = Math.max(Math.min(turnsEach, maxTurns), granted, turns + 1) - turns - 1;
      total += costOfTurns(price, tokens, before, reply) + costOfTurns(price, tokens, 1, report);
      if (spender.followedUp) total += costOfTurns(price, sharedTokens, 1, report);
      // The last call goes only if its worst case fits, at a token for every byte.
      const worst = { cacheWriteTokens: tokens * BYTES_PER_TOKEN, outputTokens: ROOM_TO_REPLY };
      margin = Math.max(margin, costOf(price, worst));
    }
    return total + margin;
  }
}
