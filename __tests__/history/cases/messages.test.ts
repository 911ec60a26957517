import { expect, test } from '@jest/globals';
import { isFix, referencesIn } from '../../../src/history/cases/messages.js';

test.each([
  ['Fix the cache', 'Regression from #12.', ['#12 named']],
  ['Fix the cache', 'Fixes: abc1234 ("Add a cache")', ['abc1234 named']],
  ['Keep the order', 'Broke in https://github.com/us/shop/pull/12.', ['#12 named']],
  ['Fix the cache', 'Since us/shop#12, it is empty.', ['#12 named']],
  ['Revert "Add a cache"', 'This reverts commit abc1234.\n\nIt leaks.', ['abc1234 named']],
  ['Revert "Add a cache"', 'This reverts commit abc1234.', ['abc1234 mentioned']],
  ['Fix the cache', 'It was broken. See #12.', ['#12 mentioned']],
  ['docs: fix a name', 'Introduced in #12.', ['#12 mentioned']],
  ['Add a page', 'Builds on #12.', []],
  ['Fix the cache', 'Caused by them/library#12.', []],
  ['Fix the cache', 'See https://example.com/abc1234#12.', []],
  ['Fix the cache', '(cherry picked from commit abc1234)', []],
  ['Bump library from 1.0 to 1.1', 'Fix a regression from #12.', []],
])('%s: %j refers to %j', (subject, body, expected) => {
  const found = referencesIn({ subject, body }, ['shop']);
  expect(found.map(({ to, clue }) => `${to} ${clue}`)).toEqual(expected);
});

test.each([
  ['fix(cache): keep the order', true],
  ['Prevent a crash', true],
  ['Fix a typo', false],
  ['test: fix the clock', false],
  ['Add a prefix', false],
])('%s is a fix: %s', (subject, expected) => {
  expect(isFix(subject)).toBe(expected);
});
