import { expect, test } from '@jest/globals';
import { rankDomains } from '../../../src/core/plan/domains.js';
import { aPolicy } from '../../builders.js';
import { added } from './files.js';

const namesOf = (files, policy = {}) => rankDomains(files, aPolicy(policy)).map(({ name }) => name);

test.each([
  ['Button.tsx', 'show();', ['frontend']],
  ['Button.test.tsx', 'retry();', ['tests']],
  ['migrations/1.py', 'run()', ['data']],
  ['main.tf', 'count = 2', ['infrastructure']],
  ['a.js', 'withRetry(send);', ['reliability']],
  ['a.js', 'lruCache.get(key);', ['performance']],
  ['a.py', 'client = Anthropic()', ['ai']],
  ['a.js', 'send(); // retry', []],
  ['docs/cache.md', 'database timeout', []],
])('%s with %s falls in %j', (path, code, names) => {
  expect(namesOf([added(path, code)])).toEqual(names);
});

test('ranks by the lines that fall in each domain', () => {
  const files = [added('a.js', 'retry();\na();\nb();'), added('a.css', 'a {\n}')];
  expect(rankDomains(files, aPolicy())).toEqual([
    { name: 'frontend', changedLines: 2, paths: ['a.css'] },
    { name: 'reliability', changedLines: 1, paths: ['a.js'] },
  ]);
});

test("the policy's reviewer wins a tie, and is left out when it has no lines", () => {
  const reviewers = [
    { name: 'billing', paths: ['billing/'], prompt: 'Check sums.' },
    { name: 'brand', paths: ['*.css'], prompt: 'Check colours.' },
  ];
  expect(namesOf([added('a.css', 'a {}')], { reviewers })).toEqual(['brand', 'frontend']);
});
