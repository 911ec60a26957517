import { setMaxListeners } from 'node:events';
import { messageOf } from '../core/setup-error.js';
import type { Usage } from '../core/verdict/result.js';
import type { Connection } from './connection.js';
import { Budget } from './cost/budget.js';
import { Forecast, type Spender } from './cost/forecast.js';
import { estimateTokens, priceOf, priceWarning, type PriceOverrides } from './cost/prices.js';
import { sentence, abortFault } from './fault.js';
import { Conversation, type Ended } from './loop/conversation.js';
import { InputChecker } from './loop/input-checker.js';
import { Toolbox } from './loop/toolbox.js';
import type { AgentEvent, AgentOutcome, AgentTask } from './task.js';
import { Caller } from './transport/caller.js';
import { DEFAULT_TIMING, type Timing } from './transport/watch.js';
import { windowWarning } from './transport/window.js';

export interface SessionOptions {
  connection: Connection;
  maxCostUsd: number;
  maxConcurrency: number;
  prices: PriceOverrides;
  /** In tokens, for a server with a small one. No longer prompt is sent. */
  contextWindow?: number | null;
  /** The deadline and cancellation. Its reason's message becomes the cause of unfinished tasks. */
  signal: AbortSignal;
  /** Must not throw. */
  onEvent: (event: AgentEvent) => void;
  timing?: Partial<Timing>;
}

export const FEWER_TURNS =
  'To stay within the budget, some agents were asked to report early. Raise max-cost-usd to give them more turns.';

/** Runs agents that share one budget, one deadline and one limit on calls in flight. */
export class ModelSession {
  readonly #options: SessionOptions;
  readonly #budget: Budget;
  readonly #forecast: Forecast;
  readonly #caller: Caller;
  readonly #checker = new InputChecker();
  readonly #warnings = new Set<string>();
  /** Models that rejected strict tools. */
  readonly #lax = new Set<string>();

  constructor(options: SessionOptions) {
    this.#options = options;
    // Every call and wait listens to it, and Node warns of a leak from the eleventh.
    setMaxListeners(Infinity, options.signal);
    this.#budget = new Budget(options.maxCostUsd);
    this.#forecast = new Forecast(this.#budget);
    const timing = { ...DEFAULT_TIMING, ...options.timing };
    this.#caller = new Caller({ ...options, timing, budget: this.#budget });
  }

  /** Never rejects: whatever goes wrong is the outcome's cause. */
  async run<Report>(task: AgentTask<Report>): Promise<AgentOutcome<Report>> {
    const { onEvent } = this.#options;
    const { agent, fallbackModel } = task;
    let { model } = task;
    let turns = 0;
    let begun = false;
    const causes: string[] = [];
    const onSend = () => {
      if (!begun) onEvent({ type: 'begin', agent, model });
      begun = true;
    };

    for (;;) {
      const strict = !this.#lax.has(model);
      const ending = await this.#converse({ ...task, model }, strict, onSend);
      turns += ending.turns;
      if ('report' in ending) return { finished: true, report: ending.report, model, turns };

      const { code, cause, remedy } = ending;
      if (remedy === 'drop-strict' && strict) {
        this.#lax.add(model);
        this.#warnings.add(
          `The model API rejected strict tool schemas for ${model}, so its reports were checked only on arrival.`,
        );
      } else if (remedy === 'fallback-model' && fallbackModel && fallbackModel !== model) {
        causes.push(cause, `The fallback model, ${fallbackModel}, did not finish either.`);
        model = fallbackModel;
      } else {
        return { finished: false, code, cause: [...causes, cause].join(' '), model, turns };
      }
      onEvent({ type: 'retry', agent, cause });
    }
  }

  usage(): Usage {
    return this.#budget.usage;
  }

  warnings(): string[] {
    return [...this.#warnings];
  }

  async #converse<Report>(
    task: AgentTask<Report>,
    strict: boolean,
    onSend: () => void,
  ): Promise<Ended<Report> & { turns: number }> {
    const { prices, contextWindow = null, signal, onEvent } = this.#options;
    const warnings = [priceWarning(task.model, prices), windowWarning(task.model, contextWindow)];
    for (const warning of warnings) if (warning) this.#warnings.add(warning);

    const prompt = { ...task, strict };
    const spender = spenderOf(task, prices);
    const openingTokens = spender.tokens;
    this.#forecast.add(spender);
    const conversation = new Conversation(
      task,
      {
        ask: async (compose, maxTokens) => {
          const result = await this.#caller.call({ prompt, compose, maxTokens, onSend });
          if ('message' in result) this.#forecast.noteTurn(spender);
          return result;
        },
        affordsTurn: (history) => {
          spender.tokens = openingTokens + estimateTokens(JSON.stringify(history));
          const granted = this.#forecast.grantTurn(spender);
          if (!granted) this.#warnings.add(FEWER_TURNS);
          return granted;
        },
      },
      new Toolbox(task, this.#checker, signal, onEvent),
      onEvent,
    );
    const ending = await conversation.run((error) =>
      signal.aborted
        ? abortFault(signal)
        : {
            code: 'internal',
            cause: `Quorum failed while handling the model's reply: ${sentence(messageOf(error))}`,
          },
    );
    this.#forecast.remove(spender);
    return { ...ending, turns: conversation.turns };
  }
}

function spenderOf<Report>(task: AgentTask<Report>, prices: PriceOverrides): Spender {
  const { model, tools, system, shared, roleBlock, maxTurns, followedUp = false } = task;
  const sharedTokens = estimateTokens(JSON.stringify(tools) + system) + estimateTokens(shared);
  const tokens = sharedTokens + estimateTokens(roleBlock);
  const price = priceOf(model, prices, tokens);
  return { price, shared, sharedTokens, tokens, turns: 0, granted: 1, maxTurns, followedUp };
}
