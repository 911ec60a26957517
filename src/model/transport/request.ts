import { createHash } from 'node:crypto';
import type { Anthropic } from '@anthropic-ai/sdk';
import { knownModel } from '../cost/catalog.js';
import type { AgentTask } from '../task.js';

/** What stays the same through a conversation: thinking signatures cover it. */
export interface Prompt extends Pick<
  AgentTask<unknown>,
  'agent' | 'model' | 'effort' | 'tools' | 'system' | 'shared' | 'roleBlock'
> {
  strict: boolean;
}

export type UserBlock = Anthropic.TextBlockParam | Anthropic.ToolResultBlockParam;

/** A message after the opening one. */
export type Turn =
  | { role: 'assistant'; content: Anthropic.ContentBlock[] }
  | { role: 'user'; content: UserBlock[] };

/** Half a surrogate pair makes the API reject the whole request. */
export const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '\uFFFD');

/** No block for blank text, which the API rejects. */
export const textBlocks = (text: string): Anthropic.TextBlockParam[] =>
  text.trim() ? [{ type: 'text', text: wellFormed(text) }] : [];

const markLast = (blocks: UserBlock[]): UserBlock[] =>
  blocks.map((block, index) =>
    index === blocks.length - 1 ? { ...block, cache_control: { type: 'ephemeral' } } : block,
  );

/** Unknown models get the limit that every known one allows. */
function outputLimitOf(model: string): number {
  const known = knownModel(model);
  return known ? (known.maxOutput ?? 128_000) : 64_000;
}

export function buildRequest(
  prompt: Prompt,
  history: readonly Turn[],
  maxTokens: number,
): Anthropic.MessageStreamParams {
  const known = knownModel(prompt.model);
  // A marker looks back only 20 blocks, so the previous one stays for a turn with many tool calls.
  const marked = history.filter(({ role }) => role === 'user').slice(-2);
  return {
    model: prompt.model,
    max_tokens: Math.min(maxTokens, outputLimitOf(prompt.model)),
    ...(!known?.noEffort && { output_config: { effort: prompt.effort } }),
    ...(known?.thinksOnRequest && { thinking: { type: 'adaptive' } }),
    tools: prompt.tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: { type: 'object', ...inputSchema },
      ...(prompt.strict && { strict: true }),
    })),
    system: textBlocks(prompt.system),
    messages: [
      {
        role: 'user',
        content: [...markLast(textBlocks(prompt.shared)), ...textBlocks(prompt.roleBlock)],
      },
      ...history.map((turn) =>
        turn.role === 'user' && marked.includes(turn)
          ? { ...turn, content: markLast(turn.content) }
          : turn,
      ),
    ],
  };
}

/**
 * A cache entry is readable only once the response that writes it begins,
 * so one call with this prefix leads and the rest wait for it.
 */
export class SharedPrefix {
  #opened: Promise<void> | undefined;
  #open: (() => void) | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** Calls of an older prefix, with a lower `rank`, get slots first, before its entry expires. */
  constructor(readonly rank: number) {}

  /** Resolves at once for the first caller, and for the others on `open`. */
  async join(): Promise<void> {
    if (this.#opened) return this.#opened;
    this.#opened = new Promise((resolve) => (this.#open = resolve));
  }

  openWithin(ms: number): void {
    if (this.#open) this.#timer ??= setTimeout(() => this.open(), ms);
  }

  open(): void {
    clearTimeout(this.#timer);
    this.#open?.();
    this.#open = undefined;
  }
}

export const prefixKey = ({ model, effort, strict, tools, system, shared }: Prompt): string =>
  createHash('sha256')
    .update(JSON.stringify([model, effort, strict, tools, system]))
    .update(shared)
    .digest('base64');
