import type { Anthropic } from '@anthropic-ai/sdk';
import type { Price } from '../../core/policy.js';
import { NO_USAGE } from '../../core/verdict/incomplete.js';
import type { Usage } from '../../core/verdict/result.js';
import type { Exchange } from '../transport/client.js';
import { costOf, mostTokens, type TokenCounts } from './prices.js';

export interface Reservation {
  /** What the budget allows of the output asked for. */
  maxTokens: number;
  /** Frees the reservation and books what was used: null for a call that was turned away. */
  settle: (tokens: TokenCounts | null, costUsd: number) => void;
}

/** With less room than this to think and report, a call would only be cut off. */
const FEWEST_OUTPUT_TOKENS = 4096;

/** Keeps the spend, plus the worst case of every call in flight, within the cap. */
export class Budget {
  readonly #usage: Usage = { ...NO_USAGE };
  readonly #held = new Set<{ usd: number }>();
  readonly #waiting: (() => void)[] = [];

  constructor(readonly capUsd: number) {}

  get usage(): Usage {
    return { ...this.#usage };
  }

  /** Null when the call cannot fit, even with less output and nothing else in flight. */
  async reserve(price: Price, promptTokens: number, wanted: number): Promise<Reservation | null> {
    const promptUsd = Math.max(
      costOf(price, { inputTokens: promptTokens }),
      costOf(price, { cacheWriteTokens: promptTokens }),
      costOf(price, { cacheReadTokens: promptTokens }),
    );
    const worstCase = (outputTokens: number) => promptUsd + costOf(price, { outputTokens });

    for (;;) {
      const unspent = this.capUsd - this.#usage.costUsd;
      const held = [...this.#held].reduce((sum, { usd }) => sum + usd, 0);
      if (worstCase(wanted) <= unspent - held) return this.#hold(worstCase(wanted), wanted);
      if (worstCase(Math.min(wanted, FEWEST_OUTPUT_TOKENS)) > unspent) return null;
      if (this.#held.size === 0) {
        const affordable = Math.floor((unspent - promptUsd) / costOf(price, { outputTokens: 1 }));
        return this.#hold(worstCase(affordable), affordable);
      }
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  /** The cause to give when the cap stopped a task. The cap may be the rest of a larger budget. */
  shortfall(): string {
    const left = Math.max(0, this.capUsd - this.#usage.costUsd).toFixed(2);
    return `The budget is too small to finish: the ${left} USD that is left cannot cover another call. Raise max-cost-usd, or split the change.`;
  }

  #hold(usd: number, maxTokens: number): Reservation {
    const hold = { usd };
    this.#held.add(hold);
    return {
      maxTokens,
      settle: (tokens, costUsd) => {
        this.#held.delete(hold);
        if (tokens) this.#book(tokens, costUsd);
        for (const wake of this.#waiting.splice(0)) wake();
      },
    };
  }

  #book(tokens: TokenCounts, costUsd: number): void {
    this.#usage.calls += 1;
    this.#usage.inputTokens += tokens.inputTokens;
    this.#usage.cacheWriteTokens += tokens.cacheWriteTokens;
    this.#usage.cacheReadTokens += tokens.cacheReadTokens;
    this.#usage.outputTokens += tokens.outputTokens;
    this.#usage.costUsd += costUsd;
  }
}

/** Well above what any model writes. Thinking is billed but not shown, so only time can bound it. */
const MOST_TOKENS_PER_MS = 0.5;

// Other servers leave counts out, and one NaN in the spend would turn the cap off.
const counted = (tokens: unknown): number =>
  typeof tokens === 'number' && tokens > 0 ? tokens : 0;

const countsOf = (usage: Partial<Anthropic.Usage> | undefined): TokenCounts => ({
  inputTokens: counted(usage?.input_tokens),
  cacheWriteTokens: counted(usage?.cache_creation_input_tokens),
  cacheReadTokens: counted(usage?.cache_read_input_tokens),
  outputTokens: counted(usage?.output_tokens),
});

/** What a call used or, where the API did not say, may have used. Null when it was turned away. */
export function billedTokens(
  exchange: Exchange,
  call: { promptTokens: number; maxTokens: number; elapsedMs: number },
): TokenCounts | null {
  if ('fault' in exchange && !exchange.accepted) return null;
  const reply = 'message' in exchange ? exchange.message : exchange.partial;
  const told = countsOf(reply?.usage);
  const toldPrompt = told.inputTokens + told.cacheWriteTokens + told.cacheReadTokens > 0;
  const prompt = toldPrompt ? told : { ...told, cacheWriteTokens: call.promptTokens };
  if ('message' in exchange && told.outputTokens > 0) return prompt;
  const written = Math.max(
    told.outputTokens,
    mostTokens(JSON.stringify(reply?.content ?? [])),
    Math.ceil(call.elapsedMs * MOST_TOKENS_PER_MS),
  );
  return { ...prompt, outputTokens: Math.min(call.maxTokens, written) };
}
