import { expect, test } from '@jest/globals';
import { citesNewCode, disputeAfter, nextDispute } from '../../src/core/findings/disputes.js';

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
])('whether %j cites new code: %s', (argument, expected) => {
  const finding = { path: 'src/total.js', line: 2, endLine: 3, dispute: lost };
  expect(citesNewCode(argument, finding)).toBe(expected);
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
