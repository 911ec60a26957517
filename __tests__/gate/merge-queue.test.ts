import { expect, it } from '@jest/globals';
import { incompleteResult } from '../../src/core/verdict/incomplete.js';
import { gateMergeGroup } from '../../src/gate/events/merge-queue.js';
import { linkFor, statusSaying } from '../../src/gate/status/status.js';
import { setStatus } from '../../src/github/statuses.js';
import { aFinding } from '../builders.js';
import { aPullRequest, publisherOf, resultWith } from './publishing.js';

const FAILING = { result: resultWith([aFinding()]) };

async function aQueue() {
  const first = await aPullRequest();
  const { site, number, run } = first;
  site.push('release', { 'release.js': 'r' });
  const queue = async () => {
    const { head_sha, head_ref } = site.mergeGroupEvent(number).merge_group;
    await gateMergeGroup({ ...run, inputProblems: [] }, { headSha: head_sha, headRef: head_ref });
    return site.statuses(head_sha).at(-1);
  };
  const twin = (options) =>
    publisherOf(
      site,
      site.openPullRequest({ title: 'Twin', head: 'feature', base: 'release' }),
      options,
    );
  return { ...first, queue, twin, advisory: publisherOf(site, number, { mode: 'advisory' }) };
}

it.each([
  ['failed', FAILING, 'gating'],
  ['was not finished', { result: incompleteResult('No key.') }, 'gating'],
  ['is waiting', { waiting: 'A draft.' }, 'gating'],
  ['failed, beside an advisory twin', FAILING, 'advisory'],
])("refuses a reopened pull request that %s, under a twin's pass", async (_, review, mode) => {
  const { site, number, publish, twin, status, queue } = await aQueue();
  await publish(review);
  site.editPullRequest(number, { state: 'closed' });
  await twin({ mode }).publish();
  site.editPullRequest(number, { state: 'open' });
  expect(status().state).toBe('success');
  expect(await queue()).toMatchObject({
    state: 'failure',
    description: expect.stringContaining('no passing status of its own'),
  });
});

it('refuses a pass that was earned on another base', async () => {
  const { site, number, publish, queue } = await aQueue();
  await publish();
  site.editPullRequest(number, { base: 'release' });
  expect((await queue()).state).toBe('failure');
});

it.each([
  ['failed', ({ advisory }) => advisory.publish(FAILING)],
  ['was not finished', ({ advisory }) => advisory.publish({ result: incompleteResult('No key.') })],
  [
    'was held back',
    async ({ github, headSha, run, pull }) =>
      setStatus(github, headSha, {
        ...statusSaying('success', 'Advisory, not reviewed.', run.report),
        url: linkFor(await pull(), run.report),
      }),
  ],
])('names the advisory pass of one that %s, until it earns its own', async (_, happen) => {
  const all = await aQueue();
  await happen(all);
  expect(all.status().state).toBe('success');
  expect(await all.queue()).toMatchObject({
    state: 'failure',
    description: expect.stringMatching(/only an advisory pass.*queue it again\.$/),
  });
  await all.publish();
  expect((await all.queue()).state).toBe('success');
});

it('carries over an approval that was given in advisory mode', async () => {
  const { advisory, queue } = await aQueue();
  await advisory.publish();
  expect(await queue()).toMatchObject({
    state: 'success',
    description: expect.stringContaining('passed on its own'),
  });
});
