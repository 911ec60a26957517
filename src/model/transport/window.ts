import type { Anthropic } from '@anthropic-ai/sdk';
import { estimateTokens } from '../cost/prices.js';
import { newFault, type Fault } from '../fault.js';

type Request = Anthropic.MessageStreamParams;

const FEWEST_REPLY_TOKENS = 1024;

/** Tokenizers join neither two words, nor a word and the punctuation that ends it. */
const OWN_TOKEN = /[\p{L}\p{M}]+|\p{N}+|[^\s\p{L}\p{M}\p{N}](?=\s)/gu;

const WIDEN =
  'Give the model a larger window on its server, and set context-window in the policy to match.';

/** The request with no more output than the window has room for. Null `window`: no limit of ours. */
export function fitWindow(request: Request, window: number | null): Request | { fault: Fault } {
  if (window === null) return request;
  const tokens = estimateTokens(JSON.stringify(request));
  if (window - tokens >= FEWEST_REPLY_TOKENS) {
    return { ...request, max_tokens: Math.min(request.max_tokens, window - tokens) };
  }
  const cause = `The prompt, of up to ${tokens} tokens, leaves ${request.model} no room to reply in its window of ${window}. ${WIDEN}`;
  return { fault: { code: 'too-large', reach: 'task', cause } };
}

function textsOf(content: Request['system'] | Anthropic.MessageParam['content']): string[] {
  if (typeof content === 'string') return [content];
  return (content ?? []).flatMap((block) => {
    if (block.type === 'text') return [block.text];
    return block.type === 'tool_result' && typeof block.content === 'string' ? [block.content] : [];
  });
}

function fewestTokens({ system, messages }: Request): number {
  const text = [system, ...messages.map(({ content }) => content)].flatMap(textsOf).join('\n');
  return Math.min(text.match(OWN_TOKEN)?.length ?? 0, estimateTokens(text));
}

/**
 * Some servers, Ollama among them, cut a long prompt and answer as if they had read it all.
 * Only their count of its tokens gives that away.
 */
export function truncation(request: Request, readTokens: number): Fault | null {
  const sent = fewestTokens(request);
  if (readTokens >= sent) return null;
  return newFault(
    'too-large',
    'task',
    `The server cut the prompt short: ${request.model} read ${readTokens} tokens of at least ${sent}, so its reply does not count. ${WIDEN}`,
  );
}

/** Null when the model's API is known to refuse what does not fit. */
export const windowWarning = (model: string, window: number | null): string | null =>
  window !== null || model.includes('claude')
    ? null
    : `No context window is known for ${model}, and a server that trims a little from a long prompt may go unnoticed. Set context-window in the policy.`;
