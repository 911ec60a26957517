import { createHash } from 'node:crypto';
import type { Prompt } from './request.js';

/**
 * A cache entry is readable only once the response that writes it begins,
 * so one call with this prefix leads and the rest wait for it.
 */
export class SharedPrefix {
  #opened: Promise<void> | undefined;
  #open: (() => void) | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** Calls of an older prefix, with a lower `rank`, get slots first, before its entry expires. */
  constructor(readonly rank: number) {}

  /** Resolves at once for the first caller, and for the others on `open`. */
  async join(): Promise<void> {
    if (this.#opened) return this.#opened;
    this.#opened = new Promise((resolve) => (this.#open = resolve));
  }

  openWithin(ms: number): void {
    if (this.#open) this.#timer ??= setTimeout(() => this.open(), ms);
  }

  open(): void {
    clearTimeout(this.#timer);
    this.#open?.();
    this.#open = undefined;
  }
}

export const prefixKey = ({ model, effort, strict, tools, system, shared }: Prompt): string =>
  createHash('sha256')
    .update(JSON.stringify([model, effort, strict, tools, system]))
    .update(shared)
    .digest('base64');
