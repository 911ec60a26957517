import type { AuditEvent } from '../../core/audit.js';
import { TRIAGE, VERIFIER } from '../../core/reviewers/table.js';
import type { Usage } from '../../core/verdict/result.js';
import type { BilledCall } from '../../model/connection.js';
import { costOf, priceOf, type PriceOverrides } from '../../model/cost/prices.js';
import { VERIFIER_OF_REPEATS } from '../../review/verify.js';

export interface Expense {
  /** As the endpoint billed it. */
  usage: Usage;
  /** What the same calls would cost if each cache marker hit. */
  perfectCacheUsd: number;
  conversations: number;
  /** The most that had to wait for one another. */
  longestSequence: { conversations: number; calls: number };
  seconds: number;
}

export const sum = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

export const totalUsage = (all: readonly Usage[]): Usage => ({
  calls: sum(all, (each) => each.calls),
  inputTokens: sum(all, (each) => each.inputTokens),
  cacheWriteTokens: sum(all, (each) => each.cacheWriteTokens),
  cacheReadTokens: sum(all, (each) => each.cacheReadTokens),
  outputTokens: sum(all, (each) => each.outputTokens),
  costUsd: sum(all, (each) => each.costUsd),
});

/** A shared prefix is written once, and a later turn reads all that the turn before it cached. */
export function perfectCacheCost(calls: readonly BilledCall[], prices: PriceOverrides): number {
  const written = new Set<string>();
  const cachedBy = new Map<string, number>();
  return sum(calls, ({ agent, model, turn, prefix, prefixShare, tokens }) => {
    const prompt = tokens.inputTokens + tokens.cacheWriteTokens + tokens.cacheReadTokens;
    const cached = turn === 1 ? Math.round(prompt * prefixShare) : prompt;
    const before = turn > 1 ? (cachedBy.get(agent) ?? 0) : written.has(prefix) ? cached : 0;
    const read = Math.min(before, cached);
    written.add(prefix);
    cachedBy.set(agent, cached);
    return costOf(priceOf(model, prices, prompt), {
      inputTokens: prompt - cached,
      cacheReadTokens: read,
      cacheWriteTokens: cached - read,
      outputTokens: tokens.outputTokens,
    });
  });
}

/** Counts what one stage of one case asks of the model. */
export class Meter {
  private readonly calls: BilledCall[] = [];
  private readonly started: { role: string; agent: string }[] = [];
  private readonly afterTriage: string[] = [];
  private readonly began = performance.now();

  onBilled = (call: BilledCall): void => void this.calls.push(call);

  record = (event: AuditEvent): void => {
    if (event.type === 'start') this.started.push(event);
    if (event.type === 'decision') this.afterTriage.push(...(event.afterTriage ?? []));
  };

  usage = (): Usage =>
    totalUsage(this.calls.map(({ tokens, costUsd }) => ({ ...tokens, costUsd, calls: 1 })));

  effort(prices: PriceOverrides): Expense {
    // By who waits for whom and not by the clock, so that a slow endpoint changes nothing.
    const verifiers = this.started.filter(({ role }) => role === VERIFIER);
    const last = verifiers.filter(({ agent }) => agent.startsWith(VERIFIER_OF_REPEATS));
    const checking = verifiers.flatMap(({ agent }) => [
      [agent],
      ...last.map((each) => [agent, each.agent]),
    ]);
    const sequences = this.started
      .filter(({ role }) => role !== VERIFIER)
      .flatMap(({ role, agent }) => {
        const before = this.afterTriage.includes(role) ? [TRIAGE, agent] : [agent];
        return [before, ...checking.map((after) => [...before, ...after])];
      });
    const longest = (all: readonly { agent: string }[]) =>
      Math.max(0, ...sequences.map((own) => all.filter(({ agent }) => own.includes(agent)).length));
    return {
      usage: this.usage(),
      perfectCacheUsd: perfectCacheCost(this.calls, prices),
      conversations: this.started.length,
      longestSequence: { conversations: longest(this.started), calls: longest(this.calls) },
      seconds: Math.round(performance.now() - this.began) / 1000,
    };
  }
}
