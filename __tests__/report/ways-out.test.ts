import { expect, test } from '@jest/globals';
import { incompleteResult } from '../../src/core/verdict/incomplete.js';
import { nextReviewOf } from '../../src/report/markdown/ways-out.js';

test.each([
  ['outage', 'Once the service is back'],
  ['budget', '/quorum budget'],
  ['policy', 'Once the policy is corrected'],
  ['setup', 'Once the set-up is corrected'],
])('a review that %s left incomplete says what helps, and gives the override', (cause, advice) => {
  const result = {
    ...incompleteResult({ message: 'No.', cause }),
    change: { headSha: 'abc1234def' },
  };
  expect(nextReviewOf(result)).toContain(advice);
  expect(nextReviewOf(result)).toContain('`/quorum override abc1234 <reason>`');
});
