import { expect, test } from '@jest/globals';
import { Searches } from '../../src/agent/searches.js';
import { readingRunners } from '../../src/agent/tools.js';
import { aChangeOf, someLines } from '../builders.js';

const tools = readingRunners(
  aChangeOf(
    { 'src/a.js': 'one();\ntwo();\n', 'app/[id]/b.ts': 'two();\n', 'long.js': someLines(1000) },
    { 'src/a.js': 'one();\nthree();\n' },
  ),
);
const unfenced = async (tool, input) =>
  (await tools[tool](input)).split('\n').filter((line) => !/^<\/?data-/.test(line));

test.each([
  ['read_file', { path: 'src/a.js' }, [' 1| one();', ' 2| three();']],
  ['read_file', { path: './src/a.js', side: 'base', startLine: 2 }, [' 2| two();']],
  [
    'read_file',
    { path: 'src/a.js', side: 'diff' },
    ['=== src/a.js (modified)', '…', ' 1| one();', '-2| two();', '+2| three();'],
  ],
  ['read_file', { path: 'src/a.js', startLine: 9 }, ['It has 2 lines.']],
  ['grep', { pattern: 'tw.' }, [' app/[id]/b.ts:1| two();']],
  ['grep', { pattern: 'two', side: 'base', glob: '*.js' }, [' src/a.js:2| two();']],
  ['grep', { pattern: 'four' }, ['No line matches.']],
  ['glob', { pattern: '**/*.{ts,go}' }, ['- app/[id]/b.ts']],
  ['glob', { pattern: 'app/[id]/' }, ['- app/[id]/b.ts']],
  ['glob', { pattern: '../**' }, ['No file matches.']],
  ['glob', { pattern: '*', side: 'diff' }, ['- src/a.js']],
])('%s %j', async (tool, input, lines) => {
  expect(await unfenced(tool, input)).toEqual(lines);
});

test.each([
  ['read_file', { path: 'long.js' }, 'Not shown: from line 401, of 1000.'],
  ['grep', { pattern: 'value' }, 'More lines match than are shown.'],
])('%s says where it stopped, and gives no instruction', async (tool, input, last) => {
  expect((await unfenced(tool, input)).at(-1)).toBe(last);
});

test.each([
  ['read_file', { path: '../../etc/hosts' }, /no text file/],
  ['read_file', { path: 'long.js', side: 'diff' }, /does not touch/],
  ['read_file', { path: '/etc/hosts', side: 'base' }, /no text file/],
  ['read_file', { path: '.git/config' }, /no text file/],
  ['grep', { pattern: 'a'.repeat(1001) }, /limit of 1,000 characters/],
])('%s refuses %j', async (tool, input, message) => {
  await expect(tools[tool](input)).rejects.toThrow(message);
});

const COSTLY = `{a,b,c,d}${'*?'.repeat(100)}[bc]*`;
const LONG_NAMES = Array.from({ length: 5000 }, (_, at) => `${'a'.repeat(240)}${at}`);

const hurried = (totalMs) =>
  readingRunners(
    aChangeOf(Object.fromEntries(LONG_NAMES.map((name) => [name, 'one();\n'])), {}),
    new Searches({ patternLength: 1000, globMs: 20, totalMs }),
  );

test('a costly glob is stopped', async () => {
  const { grep, glob } = hurried(Infinity);
  await expect(glob({ pattern: COSTLY })).rejects.toThrow('too intricate');
  await expect(grep({ pattern: 'one', glob: COSTLY })).rejects.toThrow('too intricate');
});

test('costly searches use up one allowance, and files can still be read', async () => {
  const { grep, glob, read_file } = hurried(10);
  await expect(glob({ pattern: COSTLY })).rejects.toThrow('too intricate');
  await expect(glob({ pattern: COSTLY })).rejects.toThrow('used up');
  await expect(grep({ pattern: 'one' })).rejects.toThrow('used up');
  expect(await read_file({ path: LONG_NAMES[0] })).toContain('one();');
});
