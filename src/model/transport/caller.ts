import { setTimeout as sleep } from 'node:timers/promises';
import type { Anthropic } from '@anthropic-ai/sdk';
import type { Connection } from '../connection.js';
import { billedTokens, type Budget } from '../cost/budget.js';
import { costOf, priceOf, mostTokens, type PriceOverrides } from '../cost/prices.js';
import { abortFault, type Fault } from '../fault.js';
import type { AgentEvent } from '../task.js';
import { connect, connectionFault, type Send } from './client.js';
import { LastingFaults } from './lasting-faults.js';
import { Limiter } from './limiter.js';
import { buildRequest, prefixKey, SharedPrefix, type Prompt, type Turn } from './request.js';
import type { Timing } from './watch.js';
import { fitWindow, truncation } from './window.js';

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

/** `closing` ends the opening message. */
export interface Messages {
  closing: string;
  history: readonly Turn[];
}

export interface ModelCall {
  prompt: Prompt;
  /** Asked as each attempt is about to go, since what it says depends on the money left. */
  compose: () => Messages;
  maxTokens: number;
  /** Told before each attempt is sent. */
  onSend: () => void;
}

/** `accepted`: the API may have billed the attempt. */
export type CallResult = { message: Anthropic.Message } | { fault: Fault; accepted?: boolean };

/** In a row, while no other call gets through either. */
const MAX_ATTEMPTS = 5;
/** A call that was rate-limited this often goes behind the others: it alone may be too large for a quota. */
const ATTEMPTS_IN_FRONT = 2;
/** Fewer for calls that break after the API has taken them: each is slow, and paid for. */
const MAX_BROKEN_ATTEMPTS = 3;
/** The API adds its own instructions for tools to the prompt. */
const HIDDEN_PROMPT_TOKENS = 1000;

/** A call's failed attempts. `fruitless`: those since the model had given `replies` replies. */
interface Failures {
  fruitless: number;
  replies: number;
  broken: number;
}

/** Where a call stands in its conversation, and how much of it other conversations share. */
function placeOf(prompt: Prompt, history: readonly Turn[]) {
  const shared = JSON.stringify([prompt.tools, prompt.system, prompt.shared]).length;
  return {
    turn: 1 + history.filter(({ role }) => role === 'assistant').length,
    prefix: prefixKey(prompt),
    prefixShare: shared / (shared + JSON.stringify([prompt.roleBlock, history]).length),
  };
}

/** Gets one reply at a time for each conversation, within the limits that they all share. */
export class Caller {
  readonly #options: CallerOptions;
  readonly #limiter: Limiter;
  readonly #prefixes = new Map<string, SharedPrefix>();
  readonly #lasting = new LastingFaults();
  #send: Promise<Send> | undefined;

  constructor(options: CallerOptions) {
    this.#options = options;
    this.#limiter = new Limiter(options.maxConcurrency, options.timing, options.signal);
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
    const { signal, onEvent } = this.#options;
    const { agent, model } = call.prompt;
    const failures: Failures = { fruitless: 0, replies: 0, broken: 0 };
    let isLimited = false;
    for (;;) {
      const rank: number =
        isLimited && failures.fruitless >= ATTEMPTS_IN_FRONT ? Infinity : prefix.rank;
      // The slot is held until any pause has begun, so that no other call slips in before it.
      const next = await this.#limiter.run(model, rank, async () => {
        const result = await this.#attempt(call, prefix);
        if ('message' in result || result.fault.reach !== 'passing') return result;
        if (result.accepted) failures.broken += 1;
        return this.#afterFailure(model, result.fault, failures);
      });
      if (!('retryIn' in next)) return next;
      isLimited = next.code === 'rate-limit';
      onEvent({ type: 'retry', agent, cause: next.cause });
      // When the signal cuts the wait short, the next attempt reports it.
      await sleep(next.retryIn, undefined, { signal }).catch(() => undefined);
    }
  }

  #afterFailure(
    model: string,
    fault: Fault,
    failures: Failures,
  ): { fault: Fault } | ({ retryIn: number } & Pick<Fault, 'code' | 'cause'>) {
    const { backoff, patience } = this.#options.timing;
    const { code, cause, waitMs } = fault;
    const replies = this.#limiter.repliesFrom(model);
    const fruitless = replies === failures.replies ? failures.fruitless + 1 : 1;
    Object.assign(failures, { fruitless, replies });

    if (waitMs !== undefined && waitMs > patience) {
      const advice = `It asks for a wait of ${Math.ceil(waitMs / 60_000)} minutes; run the review again after that.`;
      const lasting: Fault = { ...fault, reach: 'model', cause: `${cause} ${advice}` };
      this.#lasting.note(model, lasting);
      return { fault: lasting };
    }
    // A limit that asks for next to no wait, and still refuses, is not one that time will lift.
    const isWaitedOut = code === 'rate-limit' && (waitMs === undefined || waitMs > backoff);
    const shared = code === 'rate-limit' ? this.#limiter.pausesInVain(model) + 1 : 0;
    const attempts = Math.max(fruitless, failures.broken, shared);
    const isOver = isWaitedOut ? this.#limiter.isExhausted(model) : attempts >= MAX_ATTEMPTS;
    if (isOver || failures.broken === MAX_BROKEN_ATTEMPTS) {
      const advice =
        isWaitedOut && isOver
          ? `No call got through for ${Math.ceil(patience / 1000)} seconds. Run the review again later, or raise the account's limit.`
          : `All ${attempts} attempts failed; run the review again later.`;
      const final: Fault = { ...fault, reach: 'task', cause: `${cause} ${advice}` };
      this.#lasting.noteGivingUp(model, final);
      return { fault: final };
    }
    if (code !== 'rate-limit')
      return {
        code,
        cause,
        retryIn: waitMs ?? backoff * 2 ** (fruitless - 1) * (1 - Math.random() / 4),
      };
    this.#limiter.pause(model, waitMs);
    return { code, cause, retryIn: 0 };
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
    const { closing, history } = call.compose();
    const roleBlock = [call.prompt.roleBlock, closing].filter(Boolean).join('\n\n');
    const request = fitWindow(
      buildRequest({ ...call.prompt, roleBlock }, history, call.maxTokens),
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
    else {
      this.#lasting.noteReply(model);
      this.#limiter.noteReply(model);
    }

    const elapsedMs = performance.now() - sentAt;
    const tokens = billedTokens(exchange, { promptTokens, maxTokens, elapsedMs });
    const billedPrompt =
      tokens && tokens.inputTokens + tokens.cacheWriteTokens + tokens.cacheReadTokens;
    const costUsd = costOf(priceOf(model, prices, billedPrompt ?? 0), tokens ?? {});
    settle(tokens, costUsd);

    const stopReason = 'message' in exchange ? String(exchange.message.stop_reason) : 'broken';
    if (tokens) {
      onEvent({ type: 'call', agent, model, stopReason, costUsd });
      this.#options.connection.onBilled?.({
        agent,
        model,
        tokens,
        costUsd,
        ...placeOf(call.prompt, history),
      });
    }
    const cut = 'message' in exchange && billedPrompt ? truncation(request, billedPrompt) : null;
    if (cut) return { fault: cut };
    return stopReason === 'max_tokens' && maxTokens < request.max_tokens ? overBudget() : exchange;
  }
}
