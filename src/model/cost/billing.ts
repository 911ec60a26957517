import type { Anthropic } from '@anthropic-ai/sdk';
import type { Exchange } from '../transport/client.js';
import { mostTokens, type TokenCounts } from './prices.js';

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
