import type { Anthropic } from '@anthropic-ai/sdk';
import type { Exchange } from './client.js';
import type { TokenCounts } from './prices.js';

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

/** What a call used or, if it broke, may have used. Null when the API turned it away. */
export function billedTokens(
  exchange: Exchange,
  call: { promptTokens: number; maxTokens: number; elapsedMs: number },
): TokenCounts | null {
  if ('message' in exchange) return countsOf(exchange.message.usage);
  if (!exchange.accepted) return null;
  const seen = countsOf(
    exchange.partial?.usage ?? { cache_creation_input_tokens: call.promptTokens },
  );
  const written = Math.max(seen.outputTokens, Math.ceil(call.elapsedMs * MOST_TOKENS_PER_MS));
  return { ...seen, outputTokens: Math.min(call.maxTokens, written) };
}
