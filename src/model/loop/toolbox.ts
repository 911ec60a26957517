import type { Anthropic } from '@anthropic-ai/sdk';
import { messageOf } from '../../core/setup-error.js';
import type { AgentEvent, AgentTask, ReportCheck } from '../task.js';
import { textBlocks, wellFormed, type UserBlock } from '../transport/request.js';
import { coerce } from './coerce.js';
import type { InputChecker } from './input-checker.js';

const MAX_RESULT_LENGTH = 60_000;
const MAX_TURN_LENGTH = 240_000;

export function toolResult(
  use: Anthropic.ToolUseBlock,
  text: string,
  failed: boolean,
): Anthropic.ToolResultBlockParam {
  const capped =
    text.length > MAX_RESULT_LENGTH
      ? `${text.slice(0, MAX_RESULT_LENGTH)}\n[Cut off: the result is too long.]`
      : text;
  return {
    type: 'tool_result',
    tool_use_id: use.id,
    content: wellFormed(capped.trim() ? capped : '(empty)'),
    ...(failed && { is_error: true }),
  };
}

function maskJson(value: unknown, mask: (text: string) => string): unknown {
  if (typeof value === 'string') return mask(value);
  if (Array.isArray(value)) return value.map((item) => maskJson(item, mask));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [mask(key), maskJson(item, mask)]),
  );
}

/** One task's tools: checks what the model passes to them, and runs them. */
export class Toolbox<Report> {
  constructor(
    private readonly task: AgentTask<Report>,
    private readonly checker: InputChecker,
    private readonly signal: AbortSignal,
    private readonly onEvent: (event: AgentEvent) => void,
  ) {}

  /**
   * In order, since a call may depend on the one before it. Advice follows the results, because a
   * model takes an instruction inside one for an injection.
   */
  async run(uses: readonly Anthropic.ToolUseBlock[]): Promise<UserBlock[]> {
    const results = [];
    const advice = new Set<string>();
    let length = 0;
    for (const use of uses) {
      const { text, failed } =
        length < MAX_TURN_LENGTH
          ? await this.#runOne(use)
          : { text: 'Not run: the results of this turn are already too long.', failed: true };
      if (length >= MAX_TURN_LENGTH || text.length > MAX_RESULT_LENGTH) advice.add('Ask for less.');
      if (!Object.hasOwn(this.task.runners, use.name))
        advice.add(`Finish with ${this.task.reportTool}.`);
      length += Math.min(text.length, MAX_RESULT_LENGTH);
      const { name, input } = this.#masked(use);
      this.onEvent({ type: 'tool', agent: this.task.agent, tool: name, input, failed });
      results.push(toolResult(use, text, failed));
    }
    return [...results, ...textBlocks([...advice].join(' '))];
  }

  async checkReport(use: Anthropic.ToolUseBlock): Promise<ReportCheck<Report>> {
    // Masked second, since a secret may be escaped inside a list that came as JSON text.
    const { input } = this.#masked(this.#coerced(use, this.task.mayBeLeftOut));
    const errors = this.#errorsIn({ ...use, input });
    if (errors.length > 0) return { valid: false, errors };
    return this.#untilStopped(() => this.task.checkReport(input));
  }

  #masked(use: Anthropic.ToolUseBlock): Anthropic.ToolUseBlock {
    const { mask } = this.task;
    return mask ? { ...use, name: mask(use.name), input: maskJson(use.input, mask) } : use;
  }

  async #runOne(use: Anthropic.ToolUseBlock): Promise<{ text: string; failed: boolean }> {
    const { runners } = this.task;
    const runner = Object.hasOwn(runners, use.name) ? runners[use.name] : undefined;
    if (!runner) {
      return { text: `${use.name} is not for your role.`, failed: true };
    }
    const { input } = this.#coerced(use);
    const errors = this.#errorsIn({ ...use, input });
    if (errors.length > 0) return { text: `Invalid input: ${errors.join('; ')}`, failed: true };
    try {
      return { text: await this.#untilStopped(() => runner(input)), failed: false };
    } catch (error) {
      return { text: messageOf(error), failed: true };
    }
  }

  #schemaOf(use: Anthropic.ToolUseBlock): object | undefined {
    return this.task.tools.find(({ name }) => name === use.name)?.inputSchema;
  }

  #coerced(use: Anthropic.ToolUseBlock, mayBeLeftOut?: readonly string[]): Anthropic.ToolUseBlock {
    return { ...use, input: coerce(use.input, this.#schemaOf(use) ?? {}, mayBeLeftOut) };
  }

  #errorsIn(use: Anthropic.ToolUseBlock): string[] {
    const schema = this.#schemaOf(use);
    return schema ? this.checker.check(schema, use.input) : [`there is no tool named ${use.name}`];
  }

  /** Work that hangs must not outlast the deadline. */
  async #untilStopped<Result>(work: () => Promise<Result>): Promise<Result> {
    this.signal.throwIfAborted();
    const done = new AbortController();
    const stopped = new Promise<never>((_, reject) => {
      const stop = () => reject(new Error(messageOf(this.signal.reason)));
      this.signal.addEventListener('abort', stop, { signal: done.signal });
    });
    try {
      return await Promise.race([work(), stopped]);
    } finally {
      done.abort();
    }
  }
}
