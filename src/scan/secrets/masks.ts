import { createHash } from 'node:crypto';
import { hostSpans, outside, type Range } from './hosts.js';
import { SHORTEST_SECRET, type Secret } from './secret.js';

export const maskOf = (value: string): string =>
  `⟨masked:${createHash('sha256').update(value).digest('hex').slice(0, 6)}⟩`;

const openingAt = (text: string, at: number): number =>
  ((text.charCodeAt(at) << 8) ^ (text.charCodeAt(at + 1) << 4) ^ text.charCodeAt(at + 2)) & 0x7fff;

/** A value in a text, and the parts of the text that its mask covers. */
interface Found {
  at: number;
  secret: Secret;
  hidden: Range[];
}

function covered(text: string, found: readonly Found[]): string {
  let [masked, from] = ['', 0];
  for (const { secret, hidden } of found) {
    for (const [start, end] of hidden) {
      masked += text.slice(from, start) + maskOf(secret.value);
      from = end;
    }
  }
  return masked + text.slice(from);
}

/** Finds any number of known values in one pass over a text. */
export class Masks {
  private readonly secrets = new Map<string, Secret>();
  /** The lengths of the values that start alike, longest first. */
  private readonly lengths = new Map<string, number[]>();
  private readonly openings = new Set<number>();
  /** The values in order, made when a cut text first needs them. */
  private sorted: string[] | undefined;

  /** `shared` is consulted and not copied, so that each file's masks cost only its own secrets. */
  constructor(
    secrets: Iterable<Secret>,
    private readonly shared?: Masks,
  ) {
    for (const secret of secrets) this.add(secret);
  }

  add(secret: Secret): void {
    const { value } = secret;
    const known = this.secretOf(value);
    this.sorted = undefined;
    if (!known || (secret.certain && !known.certain)) this.secrets.set(value, secret);
    const start = value.slice(0, SHORTEST_SECRET);
    const lengths = new Set(this.lengthsOf(start)).add(value.length);
    this.lengths.set(
      start,
      [...lengths].sort((a, b) => b - a),
    );
    this.openings.add(openingAt(value, 0));
  }

  /**
   * A mask leaves a URL's host to be read, or anyone could hide one by calling it a password.
   * Only a provider's key is a secret even there.
   */
  find(text: string): Found[] {
    const found = this.occurrences(text);
    if (found.length === 0) return [];
    const besideHosts = outside(hostSpans(text));
    return found.flatMap(({ at, secret }) => {
      const whole: Range = [at, at + secret.value.length];
      const hidden = secret.certain && !secret.value.includes('://') ? [whole] : besideHosts(whole);
      return hidden.length === 0 ? [] : { at, secret, hidden };
    });
  }

  /** The providers' keys within a value that only its surroundings mark as a secret. */
  keysWithin({ value, certain }: Secret): Secret[] {
    if (certain) return [];
    return this.occurrences(value, (each) => each.certain).map(({ secret }) => secret);
  }

  private secretOf(value: string): Secret | undefined {
    return this.secrets.get(value) ?? this.shared?.secretOf(value);
  }

  private lengthsOf(start: string): number[] {
    return this.lengths.get(start) ?? this.shared?.lengthsOf(start) ?? [];
  }

  private opens(opening: number): boolean {
    return this.openings.has(opening) || (this.shared?.opens(opening) ?? false);
  }

  private startingWith(start: string): string | undefined {
    const sorted = (this.sorted ??= [...this.secrets.keys()].sort());
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] ?? '') < start) low = middle + 1;
      else high = middle;
    }
    return sorted[low]?.startsWith(start) ? sorted[low] : this.shared?.startingWith(start);
  }

  private occurrences(text: string, counts: (secret: Secret) => boolean = () => true) {
    const found: { at: number; secret: Secret }[] = [];
    if (this.secrets.size === 0 && !this.shared) return found;
    for (let at = 0; at <= text.length - SHORTEST_SECRET; at++) {
      if (!this.opens(openingAt(text, at))) continue;
      for (const length of this.lengthsOf(text.slice(at, at + SHORTEST_SECRET))) {
        const secret = this.secretOf(text.slice(at, at + length));
        if (!secret || !counts(secret)) continue;
        found.push({ at, secret });
        at += secret.value.length - 1;
        break;
      }
    }
    return found;
  }

  apply(text: string): string {
    return covered(text, this.find(text));
  }

  /** Covers even the host of a secret that is a URL, such as a webhook's. */
  applyWhole(text: string): string {
    const found = this.find(text).map(({ at, secret, hidden }): Found => {
      return { at, secret, hidden: secret.certain ? [[at, at + secret.value.length]] : hidden };
    });
    return covered(text, found);
  }

  /** For text that may end in the middle of a value, as git's hunk headings do. */
  applyToCut(text: string): string {
    const masked = this.apply(text);
    for (let at = 0; at <= masked.length - SHORTEST_SECRET; at++) {
      if (this.lengthsOf(masked.slice(at, at + SHORTEST_SECRET)).length === 0) continue;
      const value = this.startingWith(masked.slice(at));
      if (value !== undefined) return masked.slice(0, at) + maskOf(value);
    }
    return masked;
  }
}
