import { setTimeout as sleep } from 'node:timers/promises';
import type { Anthropic } from '@anthropic-ai/sdk';
import type { Connection } from '../connection.js';
import { billedTokens, type Budget } from '../cost/budget.js';
import { costOf, priceOf, mostTokens, type PriceOverrides } from '../cost/prices.js';
import { abortFault, type Fault } from '../fault.js';
import type { AgentEvent } from '../task.js';
import { connect, connectionFault, type Send } from './client.js';
import { LastingFaults } from './lasting-faults.js';
import { buildRequest, prefixKey, SharedPrefix, type Prompt, type Turn } from './request.js';
import type { Timing } from './watch.js';
import { fitWindow, truncation } from './window.js';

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

export interface CallerOptions {
  connection: Connection;
  maxConcurrency: number;
  prices: PriceOverrides;
  contextWindow?: number | null;
  signal: AbortSignal;
  onEvent: (event: AgentEvent) => void;
  timing: Timing;
  budget: Budget;
}

export interface ModelCall {
  prompt: Prompt;
  history: readonly Turn[];
  maxTokens: number;
  /** Told before each attempt is sent. */
  onSend: () => void;
}

/** `accepted`: the API may have billed the attempt. */
export type CallResult = { message: Anthropic.Message } | { fault: Fault; accepted?: boolean };

const MAX_ATTEMPTS = 5;
/** Fewer for calls that break after the API has taken them: each is slow, and paid for. */
const MAX_BROKEN_ATTEMPTS = 3;
/** The API adds its own instructions for tools to the prompt. */
const HIDDEN_PROMPT_TOKENS = 1000;

/** Gets one reply at a time for each conversation, within the limits that they all share. */
export class Caller {
  readonly #options: CallerOptions;
  readonly #slots: Slots;
  readonly #prefixes = new Map<string, SharedPrefix>();
  readonly #lasting = new LastingFaults();
  #send: Promise<Send> | undefined;

  constructor(options: CallerOptions) {
    this.#options = options;
    this.#slots = new Slots(options.maxConcurrency);
    // The SDK loads while the prompts are gathered. The first call meets any fault in that.
    this.#connect().catch(() => undefined);
  }

  async call(call: ModelCall): Promise<CallResult> {
    const fault = connectionFault(this.#options.connection);
    if (fault) return { fault };

    const key = prefixKey(call.prompt);
    const prefix = this.#prefixes.get(key) ?? new SharedPrefix(this.#prefixes.size);
    this.#prefixes.set(key, prefix);
    await prefix.join();
    try {
      return await this.#retrying(call, prefix);
    } finally {
      prefix.open();
    }
  }

  async #retrying(call: ModelCall, prefix: SharedPrefix): Promise<CallResult> {
    const { signal, timing, onEvent } = this.#options;
    const { agent, model } = call.prompt;
    for (let attempt = 1, broken = 0; ; attempt += 1) {
      const result = await this.#slots.run(prefix.rank, () => this.#attempt(call, prefix));
      if ('message' in result || result.fault.reach !== 'passing') return result;

      const { cause } = result.fault;
      const wait =
        result.fault.waitMs ?? timing.backoff * 2 ** (attempt - 1) * (1 - Math.random() / 4);
      if (wait > timing.longestWait) {
        const advice = `It asks for a wait of ${Math.ceil(wait / 60_000)} minutes; run the review again after that.`;
        const fault: Fault = { ...result.fault, reach: 'model', cause: `${cause} ${advice}` };
        this.#lasting.note(model, fault);
        return { fault };
      }
      if (result.accepted) broken += 1;
      if (attempt === MAX_ATTEMPTS || broken === MAX_BROKEN_ATTEMPTS) {
        const advice = `All ${attempt} attempts failed; run the review again later.`;
        const fault: Fault = { ...result.fault, reach: 'task', cause: `${cause} ${advice}` };
        this.#lasting.noteGivingUp(model, fault);
        return { fault };
      }
      onEvent({ type: 'retry', agent, cause });
      // When the signal cuts the wait short, the next attempt reports it.
      await sleep(wait, undefined, { signal }).catch(() => undefined);
    }
  }

  #connect(): Promise<Send> {
    const { connection, timing, signal } = this.#options;
    return (this.#send ??= connect(connection, timing, signal));
  }

  #obstacle(model: string): Fault | undefined {
    const { signal } = this.#options;
    return signal.aborted ? abortFault(signal) : this.#lasting.of(model);
  }

  async #attempt(call: ModelCall, prefix: SharedPrefix): Promise<CallResult> {
    const { budget, prices, contextWindow = null, timing, onEvent } = this.#options;
    const { agent, model } = call.prompt;
    const known = this.#obstacle(model);
    if (known) return { fault: known };

    const send = await this.#connect();
    const request = fitWindow(
      buildRequest(call.prompt, call.history, call.maxTokens),
      contextWindow,
    );
    if ('fault' in request) return request;
    const promptTokens = mostTokens(JSON.stringify(request)) + HIDDEN_PROMPT_TOKENS;
    const worstPrice = priceOf(model, prices, promptTokens);
    const reservation = await budget.reserve(worstPrice, promptTokens, request.max_tokens);
    const overBudget = (): CallResult => ({
      fault: { code: 'budget', reach: 'task', cause: budget.shortfall() },
    });
    if (!reservation) return overBudget();

    const { maxTokens, settle } = reservation;
    const arisen = this.#obstacle(model);
    if (arisen) {
      settle(null, 0);
      return { fault: arisen };
    }

    call.onSend();
    prefix.openWithin(timing.follow);
    const sentAt = performance.now();
    const exchange = await send({ ...request, max_tokens: maxTokens }, () => prefix.open());
    if ('fault' in exchange) this.#lasting.note(model, exchange.fault, call.prompt.strict);
    else this.#lasting.noteReply(model);

    const elapsedMs = performance.now() - sentAt;
    const tokens = billedTokens(exchange, { promptTokens, maxTokens, elapsedMs });
    const billedPrompt =
      tokens && tokens.inputTokens + tokens.cacheWriteTokens + tokens.cacheReadTokens;
    const costUsd = costOf(priceOf(model, prices, billedPrompt ?? 0), tokens ?? {});
    settle(tokens, costUsd);

    const stopReason = 'message' in exchange ? String(exchange.message.stop_reason) : 'broken';
    if (tokens) onEvent({ type: 'call', agent, model, stopReason, costUsd });
    const cut = 'message' in exchange && billedPrompt ? truncation(request, billedPrompt) : null;
    if (cut) return { fault: cut };
    return stopReason === 'max_tokens' && maxTokens < request.max_tokens ? overBudget() : exchange;
  }
}
