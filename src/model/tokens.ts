import { knownModel } from './catalog.js';

// Bytes, not characters: text outside ASCII takes more tokens for each character.
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 2.5);

/** For limits that must hold: a token stands for a byte at least, and crafted text comes close. */
export const mostTokens = (text: string): number => Buffer.byteLength(text);

/** An unknown model is taken to have the smallest window of the known ones. */
export function contextWindowOf(model: string): number {
  const known = knownModel(model);
  return known ? (known.contextWindow ?? 1_000_000) : 200_000;
}
