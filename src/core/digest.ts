import { createHash } from 'node:crypto';

/** A short name for some content: 120 bits, so that an author cannot craft two that share one. */
export const digestOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 20);
