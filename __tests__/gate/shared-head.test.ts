import { expect, it } from '@jest/globals';
import { gateMergeGroup } from '../../src/gate/events/merge-queue.js';
import { statusSaying } from '../../src/gate/status/status.js';
import { leaveHead } from '../../src/gate/status/writer.js';
import { setStatus } from '../../src/github/statuses.js';
import { aFinding } from '../builders.js';
import { clientOf } from '../github/connect.js';
import { aPullRequest, publisherOf, resultWith } from './publishing.js';

const FAILING = { result: resultWith([aFinding()]) };

async function twins() {
  const first = await aPullRequest();
  const { site } = first;
  site.push('release', { 'release.js': 'r' });
  const number = site.openPullRequest({ title: 'Twin', head: 'feature', base: 'release' });
  return { ...first, second: publisherOf(site, number) };
}

it('passes a commit only once both of its pull requests have passed', async () => {
  const { publish, second, status } = await twins();
  await publish();
  expect(status()).toMatchObject({ state: 'pending', description: expect.stringContaining('#2') });
  await second.publish(FAILING);
  await publish();
  expect(status()).toMatchObject({ state: 'failure', description: expect.stringContaining('#2') });
  await second.publish();
  expect(status().state).toBe('success');
});

it.each([
  ['on a former base', ({ site }) => site.editPullRequest(2, { base: 'main' })],
  [
    'from before a review that is under way',
    async ({ github, headSha, run, second }) =>
      setStatus(
        github,
        headSha,
        statusSaying('pending', 'Reviewing', run.report, await second.pull()),
      ),
  ],
])('counts no pass %s', async (_, happen) => {
  const both = await twins();
  await both.second.publish();
  await happen(both);
  await both.publish();
  expect(both.status().state).toBe('pending');
});

it.each([
  ['passes', {}, 'success'],
  ['fails', FAILING, 'failure'],
])('ends right when the other %s between its look and its write', async (_, review, state) => {
  const { site, publish, second, status } = await twins();
  if (state === 'failure') await second.publish();
  const stop = site.intercept(async ({ body }) => {
    if (!body?.target_url?.includes('-pass-')) return;
    stop();
    await second.publish(review);
  });
  await publish();
  expect(status().state).toBe(state);
});

it('is held back by one that is opened, and fails, after the listing', async () => {
  const { site, publish, status } = await aPullRequest();
  const stop = site.intercept(async ({ body }) => {
    if (!body?.target_url?.includes('-pass-')) return;
    stop();
    const twin = site.openPullRequest({ title: 'Twin', head: 'feature', fork: true });
    await publisherOf(site, twin).publish(FAILING);
  });
  await publish();
  expect(status()).toMatchObject({ state: 'failure', description: expect.stringContaining('#2') });
  expect(site.requests.filter(({ body }) => body?.query?.includes('headRefOid'))).toHaveLength(1);
});

it('does not pass when it cannot list the other pull requests', async () => {
  const { site, publish, status } = await aPullRequest();
  site.intercept(({ body }) => (body?.query?.includes('headRefOid') ? { status: 502 } : undefined));
  expect((await publish()).result.verdict).toBe('BLOCKED');
  expect(status().state).toBe('error');
});

it('always passes in advisory mode', async () => {
  const { site, number, status } = await twins();
  await publisherOf(site, number, { mode: 'advisory' }).publish();
  expect(status().state).toBe('success');
});

it('frees the commit when the failing pull request closes', async () => {
  const { site, number, run, headSha, publish, second } = await twins();
  const queued = async () => {
    const { head_sha, head_ref } = site.mergeGroupEvent(number).merge_group;
    await gateMergeGroup({ ...run, inputProblems: [] }, { headSha: head_sha, headRef: head_ref });
    return site.statuses(head_sha).at(-1).state;
  };
  await publish();
  await second.publish(FAILING);
  await setStatus(
    clientOf(site, { token: site.appToken }),
    headSha,
    statusSaying('success', 'Not ours', run.report),
  );
  expect(await queued()).toBe('failure');
  site.editPullRequest(2, { state: 'closed' });
  await leaveHead(run, await second.pull());
  expect(await queued()).toBe('success');
});
