import { expect, test } from '@jest/globals';
import { open, PNG, scratch, utf16 } from './scratch.js';

async function sampleTree(limits = {}) {
  const project = scratch();
  const id = project.commit({
    '.gitattributes': '* binary\n',
    'a.cs': utf16('x\nneedle\n'),
    'b/c.js': 'needle\r\nneedles(1)\r\n',
    'd.js': '// \0\nneedle\n',
    'e.png': PNG,
    link: { symlink: '../outside' },
    slow: `${'a'.repeat(60)}!\n`.repeat(100),
  });
  return (await open(project.dir, limits)).tree(id);
}

test('reads only names in the tree', async () => {
  const tree = await sampleTree();
  const paths = ['a.cs', 'link', 'e.png', 'b', '../x', 'b/../d.js'];
  const texts = await Promise.all(paths.map((path) => tree.read(path)));
  expect(texts).toEqual(['x\nneedle\n', '../outside', null, null, null, null]);
});

test.each([
  [{}, ['a.cs:2', 'b/c.js:1', 'b/c.js:2', 'd.js:2'], false],
  [{ limit: 2 }, ['a.cs:2', 'b/c.js:1'], true],
  [{ wholeWords: true, limit: 3 }, ['a.cs:2', 'b/c.js:1', 'd.js:2'], false],
  [{ patterns: ['\\w+le$'], within: (path) => path.startsWith('b/') }, ['b/c.js:1'], false],
  [{ patterns: ['s(1', '--help'], literal: true }, ['b/c.js:2'], false],
  [{ patterns: [] }, [], false],
])('searches text of every encoding, and no binary, with %j', async (query, places, cut) => {
  const tree = await sampleTree();
  const { matches, truncated } = await tree.grep({ patterns: ['needle'], limit: 9, ...query });
  expect([matches.map(({ path, line }) => `${path}:${line}`), truncated]).toEqual([places, cut]);
  for (const { text } of matches) expect(text).toMatch(/^needle(s\(1\))?$/);
});

test('a search of one folder does not pay for the files outside it', async () => {
  const query = { patterns: ['^(a|aa)+$|needles'], within: (path) => path.startsWith('b/') };
  const { matches } = await (await sampleTree()).grep({ ...query, limit: 9 });
  expect(matches).toMatchObject([{ path: 'b/c.js', line: 2 }]);
});

test.each([
  ['(', 'invalid'],
  ['a\nb', 'invalid'],
  ['^(a|aa)+$', 'too costly'],
])('rejects the pattern %j', async (pattern, why) => {
  const tree = await sampleTree({ grepMs: why === 'invalid' ? 10_000 : 200 });
  await expect(tree.grep({ patterns: [pattern], limit: 1 })).rejects.toThrow(why);
});
