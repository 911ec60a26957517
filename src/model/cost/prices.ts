import type { Price } from '../../core/policy.js';
import { KNOWN_MODELS, knownModel, plainName } from './catalog.js';

export type PriceOverrides = Readonly<Record<string, Price>>;

export interface TokenCounts {
  inputTokens: number;
  cacheWriteTokens: number;
  cacheReadTokens: number;
  outputTokens: number;
}

const dearest = (rate: keyof Price): number =>
  Math.max(...[...KNOWN_MODELS.values()].map(({ price }) => price[rate]));

function listedPrice(model: string, overrides: PriceOverrides, promptTokens: number) {
  const overridden = [model, plainName(model)].find((id) => Object.hasOwn(overrides, id));
  if (overridden !== undefined) return overrides[overridden];
  const known = knownModel(model);
  return known?.longPrompt && promptTokens > known.longPrompt.tokens
    ? known.longPrompt.price
    : known?.price;
}

/** A model with no known price gets the dearest rates, so that the cap still holds. */
export const priceOf = (model: string, overrides: PriceOverrides, promptTokens = 0): Price =>
  listedPrice(model, overrides, promptTokens) ?? {
    input: dearest('input'),
    output: dearest('output'),
    cacheWrite: dearest('cacheWrite'),
    cacheRead: dearest('cacheRead'),
  };

/** Null when the model's price is known. */
export const priceWarning = (model: string, overrides: PriceOverrides): string | null =>
  listedPrice(model, overrides, 0)
    ? null
    : `No price is known for ${model}, so it is counted at the dearest known rate. Set its price under "prices" in the policy.`;

/** In USD. */
export const costOf = (price: Price, tokens: Partial<TokenCounts>): number =>
  ((tokens.inputTokens ?? 0) * price.input +
    (tokens.cacheWriteTokens ?? 0) * price.cacheWrite +
    (tokens.cacheReadTokens ?? 0) * price.cacheRead +
    (tokens.outputTokens ?? 0) * price.output) /
  1_000_000;

export const BYTES_PER_TOKEN = 2.5;

// Bytes, not characters: text outside ASCII takes more tokens for each character.
export const estimateTokens = (text: string): number =>
  Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

/** For limits that must hold: a token stands for a byte at least, and crafted text comes close. */
export const mostTokens = (text: string): number => Buffer.byteLength(text);
