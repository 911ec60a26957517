import { expect, test } from '@jest/globals';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { openLocal } from '../../src/git/local/local.js';
import { blameOn } from '../../src/github/blame.js';
import { aSite, clientOf } from '../github/connect.js';

const PATH = '-a [b].js';
const told = (ranges) => ranges.map(({ from, to, message }) => `${from}-${to} ${message}`);

test('git says who wrote the lines as of a commit, and nothing of a file that is not there', async () => {
  const scratch = new ScratchRepository();
  scratch.commit({ [PATH]: 'a\nb\nc\nd\n' }, 'Start');
  const base = scratch.commit({ [PATH]: 'a\nB\nC\nd\n' }, 'Shout\n\nFor the deaf.');
  scratch.commit({ [PATH]: 'a\nx\nC\nd\n' }, 'A later fix');
  const repository = await openLocal(scratch.dir);
  const files = [
    { path: PATH, lines: [2, 3, 4] },
    { path: 'gone.js', lines: [1] },
  ];
  const blamed = await repository.blame()(base, files);
  await repository.close();
  scratch.remove();
  expect(blamed.map(told)).toEqual([['2-3 Shout\n\nFor the deaf.', '4-4 Start'], []]);
});

test('GitHub says the same in one request', async () => {
  const site = await aSite();
  site.push('main', { 'a.js': 'a\n', 'b.js': 'b\n' }, { message: 'Start' });
  const base = site.push('main', { 'b.js': 'b\nc\n' }, { message: 'Add c' });
  const blame = blameOn(clientOf(site), new AbortController().signal);
  const blamed = await blame(base, [
    { path: 'a.js', lines: [1] },
    { path: 'b.js', lines: [2] },
  ]);
  expect(blamed.map(told)).toEqual([['1-1 Start'], ['1-1 Start', '2-2 Add c']]);
  expect(site.requests).toHaveLength(1);
});
