import { expect, it } from '@jest/globals';
import { connection } from '../../dev/github/graphql/connection.js';
import { openPullRequestsAt } from '../../src/github/commits.js';

it.each([
  [0, 1],
  [100, 1],
  [199, 1],
  [200, 2],
  [450, 3],
  [599, 3],
])('misses none of %i open pull requests, in %i requests', async (amount, expected) => {
  const numbers = Array.from({ length: amount }, (_, at) => at + 1);
  // The stand-in's own paging, without the git call that each of its pull requests costs.
  const list = connection(
    () => numbers,
    (number) => ({ number, headRefOid: number === 7 ? 'other' : 'head' }),
  );
  const page = (slice, more, cursor) => {
    const { nodes, pageInfo } = list(slice);
    return { nodes: nodes(), pageInfo: { more: pageInfo[more], cursor: pageInfo[cursor] } };
  };
  let requests = 0;
  async function query(_, __, { after, before }) {
    requests += 1;
    const older = page({ first: 100, after }, 'hasNextPage', 'endCursor');
    const newer = page({ last: 100, before }, 'hasPreviousPage', 'startCursor');
    return { data: { repository: { older, newer } } };
  }
  expect(await openPullRequestsAt({ query }, 'head')).toEqual(numbers.filter((n) => n !== 7));
  expect(requests).toBe(expected);
});
