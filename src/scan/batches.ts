import { setImmediate as breathe } from 'node:timers/promises';
import type { ChangedFile } from '../core/change/change.js';

/** Some tens of milliseconds of the dearest rule's work. */
const CHARACTERS_AT_ONCE = 250_000;

function sizeOf({ path, hunks }: ChangedFile): number {
  let size = path.length;
  for (const { lines } of hunks) for (const { text } of lines) size += text.length + 1;
  return size;
}

/** Runs `work` on a few files at a time, so that a huge change cannot keep a cancellation unheard. */
export async function inBatches<Item>(
  files: readonly ChangedFile[],
  signal: AbortSignal | undefined,
  work: (batch: ChangedFile[]) => Item[],
): Promise<Item[]> {
  const done: Item[][] = [];
  let batch: ChangedFile[] = [];
  let size = 0;
  for (const file of files) {
    batch.push(file);
    size += sizeOf(file);
    if (size < CHARACTERS_AT_ONCE) continue;
    await breathe();
    signal?.throwIfAborted();
    done.push(work(batch));
    [batch, size] = [[], 0];
  }
  return [...done, work(batch)].flat();
}
