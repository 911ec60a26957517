import { expect, test } from '@jest/globals';
import { directionOf } from '../../../src/scan/locks/steps.js';

test.each([
  ['1.2.0', '1.10.0', 'upgraded'],
  ['v2.0.0', 'v1.9.0-rc.1', 'downgraded'],
  ['1.0', '1.0.0rc1', 'version changed'],
  ['1!2.0', '2020.1', 'version changed'],
  ['1.0a1', '1.0.dev1', 'version changed'],
  ['1.15.0', '1.15.0-x86_64-linux', 'version changed'],
  ['1.2.x-dev', '1.2.5', 'version changed'],
  ['1abc', '2def', 'version changed'],
])('%s to %s is called %s', (from, to, direction) => {
  expect(directionOf(from, to)).toBe(direction);
});
