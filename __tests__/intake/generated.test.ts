import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { readGenerated } from '../../src/intake/generated.js';
import { aTree } from '../builders.js';

const repository = new ScratchRepository();
afterAll(() => repository.remove());

const PATHS = ['a.js', '.b.js', 'a b.js', 'gen/a.js', 'gen/deep/c.ts', 'src/gen/a.js', 'src/A.JS'];

test.each([
  ['*.js @', ''],
  ['*.js text @=true\r\na.js @=false', ''],
  ['* @\ngen/** -@\n*.JS !@', ''],
  ['gen/ @\ngen @', ''],
  ['gen/* @', ''],
  ['**/gen/** @', ''],
  ['/a.js @', ''],
  ['./a.js @', ''],
  ['"a b.js" @', ''],
  ['*.{js,ts} @\n# * @', ''],
  ['[a-c].?s\t@ -diff', ''],
  ['* @ -@', ''],
  ['*.js @', '/a.js -@\ndeep/*.ts @'],
])('agrees with git on %j, with %j in a folder', async (root, nested) => {
  const spell = (text) => text.replaceAll('@', 'linguist-generated');
  const files = { '.gitattributes': spell(root), 'gen/.gitattributes': spell(nested) };
  repository.write(files);
  const answers = repository.git('check-attr', 'linguist-generated', '--', ...PATHS).split('\n');
  const expected = PATHS.filter((_, index) => /: (set|true)$/.test(answers[index]));
  expect(PATHS.filter(await readGenerated(aTree(files)))).toEqual(expected);
});

test('never throws, whatever the pattern', async () => {
  const answers = async (pattern, path) => {
    const tree = aTree({ '.gitattributes': `${pattern} linguist-generated` });
    return typeof (await readGenerated(tree))(path) === 'boolean';
  };
  const pattern = fc.string({ unit: fc.constantFrom(...'[]*?\\/"!^-a.(,#', '[:alpha:]') });
  await fc.assert(fc.asyncProperty(pattern, fc.string(), answers), { seed: 1, numRuns: 1000 });
});
