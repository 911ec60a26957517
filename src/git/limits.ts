import { SetupError } from '../core/setup-error.js';
import { count } from '../core/wording.js';

export const MEGABYTE = 1_000_000;

export const LIMITS = {
  changedFiles: 20_000,
  diffBytes: 100 * MEGABYTE,
  /** Each line becomes an object, so short lines cost more memory than their bytes. */
  diffLines: 2_000_000,
  textFileBytes: 100 * MEGABYTE,
  grepMs: 10_000,
};

export type GitLimits = typeof LIMITS;

export const pastLimit = (limit: string): SetupError =>
  new SetupError(`This change is past the limit of ${limit}. Split it into smaller changes.`);

/** Counts a diff as it grows, and throws at a limit. */
export class DiffSize {
  private bytes = 0;
  private lines = 0;

  constructor(private readonly limits: GitLimits) {}

  addText(text: string): void {
    this.addBytes(Buffer.byteLength(text));
    this.addLinesOf(text);
  }

  addBytes(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > this.limits.diffBytes)
      throw pastLimit(`${this.limits.diffBytes / MEGABYTE} MB of diff`);
  }

  addLinesOf(text: string): void {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lines += 1;
    if (this.lines > this.limits.diffLines)
      throw pastLimit(`${count(this.limits.diffLines, 'line')} of diff`);
  }
}
