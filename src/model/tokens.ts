// Bytes, not characters: text outside ASCII takes more tokens for each character.
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 2.5);

/** For limits that must hold: a token stands for a byte at least, and crafted text comes close. */
export const mostTokens = (text: string): number => Buffer.byteLength(text);
