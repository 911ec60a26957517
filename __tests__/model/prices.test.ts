import { expect, test } from '@jest/globals';
import { priceOf, estimateTokens } from '../../src/model/cost/prices.js';

const overrides = { 'claude-opus-5': { input: 7, output: 7, cacheWrite: 7, cacheRead: 7 } };

test.each([
  ['claude-sonnet-5-6', 0, 2],
  ['claude-haiku-4-5-20251001', 0, 1],
  ['claude-haiku-5-5', 100_000, 0.1],
  ['claude-haiku-5-5', 100_001, 0.5],
  ['claude-opus-5-20260101', 0, 7],
  ['claude-opus-5-6', 0, 4],
  ['constructor', 0, 10],
])('%s with a prompt of %d tokens costs %d', (model, tokens, input) => {
  expect(priceOf(model, overrides, tokens).input).toBe(input);
});

test('text outside ASCII counts for more tokens', () => {
  expect([estimateTokens('a'.repeat(10)), estimateTokens('語'.repeat(10))]).toEqual([4, 12]);
});
