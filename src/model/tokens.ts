import { knownModel } from './catalog.js';

// Bytes, not characters: text outside ASCII takes more tokens for each character.
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 2.5);

/** A cautious estimate, for limits that must hold. */
export const mostTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 2);

/** An unknown model is taken to have the smallest window of the known ones. */
export function contextWindowOf(model: string): number {
  const known = knownModel(model);
  return known ? (known.contextWindow ?? 1_000_000) : 200_000;
}
