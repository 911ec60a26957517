import { createHash } from 'node:crypto';
import { SHORTEST_SECRET, type Secret } from './secret.js';

export const maskOf = (value: string): string =>
  `⟨masked:${createHash('sha256').update(value).digest('hex').slice(0, 6)}⟩`;

const openingAt = (text: string, at: number): number =>
  ((text.charCodeAt(at) << 8) ^ (text.charCodeAt(at + 1) << 4) ^ text.charCodeAt(at + 2)) & 0x7fff;

/** Finds any number of known values in one pass over a text. */
export class Masks {
  private readonly secrets = new Map<string, Secret>();
  /** The lengths of the values that start alike, longest first. */
  private readonly lengths = new Map<string, number[]>();
  private readonly openings = new Set<number>();

  constructor(secrets: Iterable<Secret>) {
    for (const secret of secrets) this.add(secret);
  }

  add(secret: Secret): void {
    const { value } = secret;
    const known = this.secrets.get(value);
    if (!known || (secret.certain && !known.certain)) this.secrets.set(value, secret);
    const start = value.slice(0, SHORTEST_SECRET);
    const lengths = new Set(this.lengths.get(start)).add(value.length);
    this.lengths.set(
      start,
      [...lengths].sort((a, b) => b - a),
    );
    this.openings.add(openingAt(value, 0));
  }

  find(text: string): { at: number; secret: Secret }[] {
    const found: { at: number; secret: Secret }[] = [];
    if (this.secrets.size === 0) return found;
    for (let at = 0; at <= text.length - SHORTEST_SECRET; at++) {
      if (!this.openings.has(openingAt(text, at))) continue;
      for (const length of this.lengths.get(text.slice(at, at + SHORTEST_SECRET)) ?? []) {
        const secret = this.secrets.get(text.slice(at, at + length));
        if (!secret) continue;
        found.push({ at, secret });
        at += secret.value.length - 1;
        break;
      }
    }
    return found;
  }

  apply(text: string): string {
    let [masked, from] = ['', 0];
    for (const { at, secret } of this.find(text)) {
      masked += text.slice(from, at) + maskOf(secret.value);
      from = at + secret.value.length;
    }
    return masked + text.slice(from);
  }

  /** For text that may end in the middle of a value, as git's hunk headings do. */
  applyToCut(text: string): string {
    const masked = this.apply(text);
    for (let at = 0; at <= masked.length - SHORTEST_SECRET; at++) {
      if (!this.lengths.has(masked.slice(at, at + SHORTEST_SECRET))) continue;
      const value = [...this.secrets.keys()].find((each) => each.startsWith(masked.slice(at)));
      if (value !== undefined) return masked.slice(0, at) + maskOf(value);
    }
    return masked;
  }
}
