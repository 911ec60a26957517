import { setImmediate as nextTurn } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { Minimatch } from 'minimatch';
import { count } from '../core/wording.js';

const LIMITS = { patternLength: 1000, globMs: 2000, totalMs: 60_000 };

function matching(pattern: string, files: readonly { path: string }[]): string[] {
  const bare = pattern.replace(/^\.?\/|\/$/g, '');
  const matcher = new Minimatch(bare, {
    dot: true,
    matchBase: true,
    noext: true,
    braceExpandMax: 64,
  });
  return files
    .map(({ path }) => path)
    .filter((path) => path === bare || path.startsWith(`${bare}/`) || matcher.match(path));
}

/** Bounds one conversation's searches, singly and together: a model writes their patterns. */
export class Searches {
  #spentMs = 0;

  constructor(private readonly limits = LIMITS) {}

  async run<Found>(pattern: string, search: () => Found | Promise<Found>): Promise<Found> {
    const { patternLength, totalMs } = this.limits;
    if (pattern.length > patternLength)
      throw new Error(`The pattern is over the limit of ${count(patternLength, 'character')}.`);
    // Globs hold the thread, and a row of them must not keep the deadline's timer from firing.
    await nextTurn();
    if (this.#spentMs >= totalMs)
      throw new Error('Your searches have used up their time. Files can still be read.');
    const start = performance.now();
    try {
      return await search();
    } finally {
      this.#spentMs += performance.now() - start;
    }
  }

  glob(pattern: string, files: readonly { path: string }[]): Promise<string[]> {
    const match = () => matching(pattern, files);
    return this.run(pattern, () => {
      try {
        // A script's time-out can interrupt even the match of one very long name.
        return runInNewContext('match()', { match }, { timeout: this.limits.globMs }) as string[];
      } catch {
        throw new Error('That glob is too intricate.');
      }
    });
  }
}
