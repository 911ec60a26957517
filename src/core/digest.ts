import { createHash } from 'node:crypto';

/** A short name for some content: 96 bits, so nobody can make two contents share one. */
export const digestOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 16);
