import { expect, test } from '@jest/globals';
import { instructsModel } from '../../src/core/change/paths.js';
import { appliesTo } from '../../src/core/guideline.js';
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
  ['../link.md', ['Be kind.']],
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

const PATHS = ['a.ts', 'web/b.tsx', 'api/c.py'];
const COPILOT = '.github/instructions/a.instructions.md';

test.each([
  ['.claude/CLAUDE.md', '', PATHS],
  ['BUGBOT.md', '', PATHS],
  ['api/.cursor/BUGBOT.md', '', ['api/c.py']],
  ['.claude/rules/a/b.md', '', PATHS],
  ['.claude/rules/a.md', 'paths:\n  - "api/**"\n  - a.ts', ['a.ts', 'api/c.py']],
  [COPILOT, 'applyTo: "**/*.{ts,tsx}, docs/**"', ['a.ts', 'web/b.tsx']],
  [COPILOT, 'applyTo: "**"\nexcludeAgent: ["code-review"]', []],
  [COPILOT, 'name: A', []],
  ['.cursor/rules/a.mdc', 'description: a: b\nglobs: *.py,*.tsx', ['web/b.tsx', 'api/c.py']],
  ['.cursor/rules/a.mdc', 'globs: [*.py, *.ts]', ['a.ts', 'api/c.py']],
  ['.cursor/rules/a.mdc', 'globs:\nalwaysApply: false', []],
  ['web/.cursor/rules/a.mdc', 'globs: *.py\nalwaysApply: true', ['web/b.tsx']],
])('%s with %j is for %j, and is no mere document', async (path, settings, paths) => {
  const text = `${settings && `---\n${settings}\n---\n`}Be kind.`;
  const found = await readGuidelines(aTree({ [path]: text }));
  expect(PATHS.filter((each) => found.some((rule) => appliesTo(rule, [each])))).toEqual(paths);
  expect(instructsModel(path)).toBe(true);
});

test('follows imports once each, for the folder of the file that imports them', async () => {
  const found = await readGuidelines(
    aTree({
      'api/CLAUDE.md': 'See @../docs/money.md. Not `@no.md`, me@no.md or @../../no.md',
      'docs/money.md': 'Use cents. @tax.md',
      'docs/tax.md': 'Round up. @money.md',
      'no.md': 'No.',
    }),
  );
  expect(found.map(({ path, folder }) => `${folder}: ${path}`)).toEqual([
    'api: api/CLAUDE.md',
    'api: docs/money.md',
    'api: docs/tax.md',
  ]);
});

test('finds rules in a linked folder', async () => {
  const tree = aTree({ '.claude/rules': '../shared', 'shared/a.md': 'Be kind.' });
  const entries = (await tree.list()).map((entry) =>
    entry.path === '.claude/rules' ? { ...entry, kind: 'symlink' } : entry,
  );
  expect(await readGuidelines({ ...tree, list: async () => entries })).toEqual([
    { path: '.claude/rules/a.md', folder: '', text: 'Be kind.' },
  ]);
});
