import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { changedLines } from '../../src/core/change/change.js';
import { excerptOf, wholeDiff } from '../../src/core/change/excerpt.js';
import { splitLines } from '../../src/core/change/tree.js';
import { EMPTY_LEDGER } from '../../src/core/ledger.js';
import { assign } from '../../src/core/reading/assignments.js';
import { piecesOf } from '../../src/core/reading/pieces.js';
import { NOTHING_READ } from '../../src/core/reading/record.js';
import { shardsOf, sizeOfPieces } from '../../src/core/reading/shards.js';
import { aFile, someLines } from '../builders.js';

const added = (path, lines = 10) => piecesOf(aFile(path, null, someLines(lines)));
const pathsIn = (shards) => shards.map((shard) => [...new Set(shard.map(({ file }) => file.path))]);
const text = fc
  .array(fc.constantFrom('a()\n', 'b()\n', '}\n', '\n', 'let c = 1;\n'), {
    maxLength: 200,
    size: 'max',
  })
  .map((lines) => lines.join(''));

test('every changed line is in exactly one piece of one shard, and numbered as in its file', () => {
  fc.assert(
    fc.property(text, text, (before, after) => {
      const file = aFile('a.js', before, after);
      const sharded = shardsOf(piecesOf(file), 300).flat();
      expect(sharded.flatMap(({ lines }) => lines)).toEqual(changedLines(file));
      const whole = wholeDiff(file, splitLines(after));
      const side = (key) =>
        whole.filter((line) => line[key] !== null).map((line) => [line[key], line.text]);
      const numbered = (all) => splitLines(all).map((line, index) => [index + 1, line]);
      expect([side('baseLine'), side('headLine')]).toEqual([numbered(before), numbered(after)]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a test travels with its subject', () => {
  const pieces = ['test/test_cart.py', 'src/cart.py', 'src/user.py', 'test/user_test.py'].flatMap(
    (path) => added(path),
  );
  expect(pathsIn(shardsOf(pieces, sizeOfPieces(pieces) * 0.6))).toEqual([
    ['src/cart.py', 'test/test_cart.py'],
    ['src/user.py', 'test/user_test.py'],
  ]);
});

test('a line of a megabyte is shared out whole', () => {
  const line = '€😀x'.repeat(250_000);
  const shards = shardsOf(piecesOf(aFile('a.txt', null, `${line}\n`)));
  expect(Math.max(...shards.map(sizeOfPieces))).toBeLessThanOrEqual(100_000);
  expect(
    shards
      .flat()
      .flatMap(({ lines }) => lines.map((row) => row.text))
      .join('') === line,
  ).toBe(true);
});

test('a domain reviewer gets the shards with its files; code gets all; requirements sits once', () => {
  const seat = (name, paths = null) => ({
    name,
    paths,
    judgesRequirements: name === 'requirements',
  });
  const seats = [seat('requirements'), seat('code'), seat('data', ['b.sql'])];
  const pieces = [...added('a.js', 1700), ...added('b.sql', 1700)];
  const work = (hasRequirements) =>
    assign(
      seats,
      pieces,
      { ledger: EMPTY_LEDGER, reading: NOTHING_READ },
      hasRequirements,
    ).assignments.map(({ role, shard }) => `${role} ${shard}`);
  expect(work(true)).toEqual(['requirements 0', 'code 0', 'code 1', 'data 1']);
  expect(work(false)).toEqual(['code 0', 'code 1', 'data 1']);
});

const body = someLines(12).replace(/^c/gm, '  c');
const edited = (allowance) => {
  const [before, after] = ['old();', 'fresh();'].map(
    (call) =>
      `top();\nfunction run(a) {\n${body}  if (a) {\n    ${call}\n  }\n${body}}\nbottom();\n`,
  );
  const file = aFile('a.js', before, after);
  const [lines] = excerptOf(
    wholeDiff(file, splitLines(after)),
    new Set(changedLines(file)),
    allowance,
  );
  return [lines[0].text, lines.at(-1).text, lines.length];
};

test('an edit is shown inside its function, or with three lines around it when room is short', () => {
  expect(edited(10_000)).toEqual(['function run(a) {', '}', 30]);
  expect(edited(0)[2]).toBe(8);
});
