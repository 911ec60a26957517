import { expect, test } from '@jest/globals';
import { citesNewCode, disputeAfter, nextDispute } from '../../src/core/findings/disputes.js';
import { aTree } from '../builders.js';

const NAMES = ['total.js', 'cart.js', 'limits.js', 'a/index.js', 'b/index.js', '[id]/größe.ps1'];
const head = aTree(
  Object.fromEntries(NAMES.map((name) => [`src/${name}`, `${'code();\n'.repeat(9)}\n`])),
);
const lost = { by: 'author', argument: 'See src/cart.js:4.', heard: true };

test.each([
  ['It really is bounded.', false],
  ['See src/total.js:3', false],
  ['See total.js:2', false],
  ['As I said, cart.js:4', false],
  ['We met at 10:30.', false],
  ['See src/total.js:9', true],
  ['See `src/cart.js:5`', true],
  ['https://github.com/a/b/blob/abc1234/src/cart.js#L4', false],
  ['https://github.com/a/b/blob/abc1234/src/limits.js#L4', true],
  ['[here](https://github.com/a/b/blob/main/src/%5Bid%5D/gr%C3%B6%C3%9Fe.ps1?plain=1#L4)', true],
  ['See (./src/limits.js:1-3), or **limits.js:2**', true],
  ['See [id]/größe.ps1:2', true],
  ['See a/index.js:1', true],
  ['See index.js:1', false],
  ['See src/made-up.js:1, or made/up/limits.js:1', false],
  ['See src/limits.js:0, src/limits.js:10 or src/limits.js:11', false],
  ['It works on http://localhost:3000, as https://example.com/100%#L1 says.', false],
])('whether %j cites new code: %s', async (argument, expected) => {
  const finding = { path: 'src/total.js', line: 2, endLine: 3, dispute: lost };
  expect(await citesNewCode(argument, finding, head)).toBe(expected);
});

test.each([
  [null, 'new-code'],
  [{ ...lost, unproven: true }, 'new-code'],
  [lost, 'spent'],
  [{ ...lost, second: true, unproven: true }, 'spent'],
])('after %j, losing the next dispute leaves %s', (last, expected) => {
  const dispute = { ...disputeAfter(last, 'author', 'Look again.'), heard: true };
  expect(nextDispute({ origin: 'reviewer', dispute })).toBe(expected);
});
