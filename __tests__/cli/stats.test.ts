import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { fillSite } from '../../dev/stats/site.js';
import { locateRepository } from '../../src/cli/change/pull-request-address.js';
import { aPullRequest } from '../gate/publishing.js';
import { aSite } from '../github/connect.js';
import { aDesk } from './in-process.js';

const desk = aDesk();
const BOT = 'github-actions[bot]';

/** The token is not of the account that posted. */
const stats = (site, ...args) =>
  desk.quorum(['stats', '--repo', 'example/project', ...args], {
    GITHUB_SERVER_URL: site.url,
    GH_TOKEN: site.appToken,
  });
const json = async (site, ...args) => JSON.parse((await stats(site, '--json', ...args)).stdout);

test('reports what the gate stored in three forms, with a read-only token', async () => {
  const { site, publish } = await aPullRequest({ enterprise: true, private: true });
  await publish();
  await publish();
  site.push('feature', { 'b.js': 'not reviewed yet\n' });
  Object.assign(site.permissions, { 'pull-requests': 'read', statuses: 'read', checks: 'none' });
  expect(await json(site)).toMatchObject({
    pullRequests: { opened: 1, believed: 1 },
    spentUsd: 2,
    verdicts: { pullRequests: { approved: 1 }, runs: { approved: 2 } },
  });
  expect((await stats(site, '--html', 'out/stats.html')).stdout).toContain('Spend: $2.00');
  expect(readFileSync(join(desk.repository.dir, 'out/stats.html'), 'utf8')).toContain('$2.00');
});

test.each([
  ['edited', (site, now) => site.editComment(now.id, 'author', now.body)],
  ['deleted', (site, now) => site.deleteComment(now.id)],
  ['replayed', (site, now, old) => site.editComment(now.id, BOT, old)],
  ['damaged', (site, now) => site.editComment(now.id, BOT, now.body.replace(' v2 ', ' v2 AAAA'))],
  ['newer', (site, now) => site.editComment(now.id, BOT, now.body.replace(' v2 ', ' v99 '))],
])('a ledger that is %s is named and not counted', async (cause, spoil) => {
  const { site, publish, summary } = await aPullRequest({ enterprise: true });
  await publish();
  const old = summary().body;
  await publish();
  spoil(site, summary(), old);
  expect(await json(site)).toMatchObject({
    spentUsd: 0,
    notBelieved: [{ pull: { number: 1 }, cause }],
  });
});

test("finds a summary after 100 comments, and believes only the given account's", async () => {
  const { site, publish, number } = await aPullRequest({ enterprise: true });
  for (let made = 0; made < 100; made++) site.comment(number, 'author', 'A remark.');
  await publish();
  expect((await json(site)).pullRequests.believed).toBe(1);
  expect((await json(site, '--account', 'other[bot]')).notBelieved).toMatchObject([
    { cause: 'other-account' },
  ]);
});

test('reads in batches back to the date, and each repository once', async () => {
  const site = await aSite({ enterprise: true });
  site.addRepository('example/other', 'public');
  await fillSite(site, 30);
  site.editPullRequest(1, { createdAt: '2020-01-01T00:00:00Z' });
  const before = site.requests.length;
  expect(await json(site, '--repo', 'example/other', 'Example/Project')).toMatchObject({
    repositories: ['example/project', 'example/other'],
    pullRequests: { opened: 29, believed: 29 },
  });
  // Three pages, and the statuses of the one whose seal is not the latest.
  expect(site.requests.length - before).toBe(4);
});

test.each([
  [['--since', 'May'], 'YYYY-MM-DD'],
  [['--repo', 'project'], 'OWNER/REPO'],
  [['--repo', 'example/absent'], 'Check that it exists'],
  [['--html', 'src'], 'Give --html another file'],
])('%j says what to do', async (args, advice) => {
  const { status, stderr } = await stats(await aSite({ enterprise: true }), ...args);
  expect([status, stderr]).toEqual([3, expect.stringContaining(advice)]);
});

test.each([
  [[], {}, 'https://api.github.com'],
  [[], { GITHUB_API_URL: 'https://api.github.com' }, 'https://api.github.com'],
  [[], { GITHUB_API_URL: 'https://git.example.com/api/v3' }, 'https://git.example.com/api/v3'],
  [['origin\tgit@git.example.com:us/shop.git (fetch)'], {}, 'https://git.example.com/api/v3'],
])('with the remotes %j and %j, the API is %s', (remotes, env, apiUrl) => {
  expect(locateRepository('us/other', remotes, env)).toMatchObject({ apiUrl, repo: 'other' });
});
