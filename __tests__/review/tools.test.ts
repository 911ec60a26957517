import { expect, test } from '@jest/globals';
import { readingRunners } from '../../src/review/tools.js';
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
  ['glob', { pattern: '*', side: 'diff' }, ['- src/a.js']],
])('%s %j', async (tool, input, lines) => {
  expect(await unfenced(tool, input)).toEqual(lines);
});

test.each([
  ['read_file', { path: 'long.js' }, 'Go on from startLine 401, of 1000.'],
  ['grep', { pattern: 'value' }, 'There are more: narrow the search.'],
])('%s says where it stopped', async (tool, input, last) => {
  expect((await unfenced(tool, input)).at(-1)).toBe(last);
});

test.each([
  ['read_file', { path: '../../etc/hosts' }, /no text file/],
  ['read_file', { path: 'long.js', side: 'diff' }, /does not touch/],
  ['glob', { pattern: '*a*a*a*a*a*a*a*b' }, /too intricate/],
])('%s refuses %j', async (tool, input, message) => {
  await expect(tools[tool](input)).rejects.toThrow(message);
});
