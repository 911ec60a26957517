import { expect, test } from '@jest/globals';
import { readGuidelines } from '../../src/intake/guidelines.js';
import { aTree } from '../builders.js';

test.each([
  ['REVIEW.md', ['']],
  ['api/v1/AGENTS.md', ['api/v1']],
  ['.github/CLAUDE.md', ['']],
  ['.github/copilot-instructions.md', ['']],
  ['.github/workflows/AGENTS.md', ['.github/workflows']],
  ['web/node_modules/a/AGENTS.md', []],
  ['vendor/a/CLAUDE.md', []],
  ['PREVIEW.md', []],
])('%s applies to the folders %j', async (path, folders) => {
  const found = await readGuidelines(aTree({ [path]: 'Be kind.' }));
  expect(found.map(({ folder }) => folder)).toEqual(folders);
});

test('drops a duplicate only where its twin already applies', async () => {
  const files = {
    'AGENTS.md': 'x',
    'CLAUDE.md': 'x',
    'REVIEW.md': '\n',
    'a/AGENTS.md': 'y',
    'a/CLAUDE.md': 'x',
    'b/AGENTS.md': 'y',
  };
  const found = await readGuidelines(aTree(files));
  expect(found.map(({ path }) => path)).toEqual(['AGENTS.md', 'a/AGENTS.md', 'b/AGENTS.md']);
});

test.each([
  ['../rules.md', ['Be kind.']],
  ['../link.md', []],
  ['../../rules.md', []],
  ['/rules.md', []],
  ['CLAUDE.md', []],
])('a link to %s gives %j', async (target, texts) => {
  const tree = aTree({ 'a/CLAUDE.md': target, 'link.md': 'rules.md', 'rules.md': 'Be kind.' });
  const entries = (await tree.list()).map((entry) =>
    entry.path === 'rules.md' ? entry : { ...entry, kind: 'symlink' },
  );
  const found = await readGuidelines({ ...tree, list: async () => entries });
  expect(found.map(({ text }) => text)).toEqual(texts);
});

test('says where each long guideline was cut', async () => {
  const files = Array.from({ length: 8 }, (_, i) => [
    `${i}/AGENTS.md`,
    `A rule ${i}.\n`.repeat(9000),
  ]);
  const found = await readGuidelines(aTree(Object.fromEntries(files)));
  expect(found[0].text).toMatch(/\[Cut for length at line 3000 of 0\/AGENTS.md.\]$/);
  expect(found[7].text).toBe('[Cut for length at line 1 of 7/AGENTS.md.]');
});
