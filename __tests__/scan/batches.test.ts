import { expect, it } from '@jest/globals';
import { inBatches } from '../../src/scan/batches.js';

const files = ['a', 'b', 'c', 'd', 'e'].map((path) => ({
  path,
  hunks: [{ lines: [{ text: 'x'.repeat(150_000) }] }],
}));

it('works through every file, in order', async () => {
  const paths = await inBatches(files, undefined, (batch) => batch.map(({ path }) => path));
  expect(paths.join('')).toBe('abcde');
});

it('hears a cancellation between batches', async () => {
  const cancellation = new AbortController();
  const work = (batch) => {
    setImmediate(() => cancellation.abort(new Error('Cancelled.')));
    return batch;
  };
  await expect(inBatches(files, cancellation.signal, work)).rejects.toThrow('Cancelled.');
});
