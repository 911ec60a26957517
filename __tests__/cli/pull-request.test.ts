import { describe, expect, test } from '@jest/globals';
import { locatePullRequest } from '../../src/cli/change/pull-request-address.js';
import { aSite } from '../github/connect.js';
import { aDesk, total } from './in-process.js';

const remotes = (all) => Object.entries(all).map(([name, url]) => `${name}\t${url} (fetch)`);
const ORIGIN = remotes({ origin: 'git@github.com:acme/shop.git' });

test.each([
  ['git@github.com:acme/shop.git', 'https://api.github.com'],
  ['ssh://git@ssh.github.com:443/acme/shop', 'https://api.github.com'],
  ['https://user:secret@github.com/acme/shop.git/', 'https://api.github.com'],
  ['https://git.example.com:8443/acme/shop', 'https://git.example.com:8443/api/v3'],
  ['git@acme.ghe.com:acme/shop.git', 'https://api.acme.ghe.com'],
])('a number in a clone of %s is asked of %s', (origin, apiUrl) => {
  const env = { GITHUB_API_URL: 'https://elsewhere.example.com' };
  expect(locatePullRequest('#7', remotes({ origin }), env)).toMatchObject({
    apiUrl,
    owner: 'acme',
    repo: 'shop',
    number: 7,
  });
});

test("a number in a fork's clone is upstream's", () => {
  const upstream = remotes({ upstream: 'https://github.com/source/shop' });
  expect(locatePullRequest('7', [...ORIGIN, ...upstream], {}).owner).toBe('source');
});

test.each([
  ['https://example.com/acme/shop/pull/7', ORIGIN, 'token was not sent'],
  ['http://github.com/acme/shop/pull/7', ORIGIN, 'token was not sent'],
  ['https://github.com@example.com/acme/shop/pull/7', ORIGIN, 'token was not sent'],
  ['https://github.com/acme/shop/issues/7', ORIGIN, 'takes a number'],
  ['0', ORIGIN, 'takes a number'],
  ['7', remotes({ origin: '/srv/shop' }), 'No remote'],
])('%s is refused', (given, lines, cause) => {
  expect(() => locatePullRequest(given, lines, {})).toThrow(cause);
});

describe('against GitHub', () => {
  const desk = aDesk();

  async function aPullRequest() {
    const site = await aSite({
      enterprise: true,
      files: { 'src/total.js': total('return price;') },
    });
    const issue = site.openIssue({ title: 'Discounts', body: 'Subtract the discount.' });
    site.push('topic', { 'src/total.js': total('return price - discount;') });
    const number = site.openPullRequest({
      title: 'Discounts',
      body: `Closes #${issue}`,
      head: 'topic',
    });
    const home = `${site.url}/${site.owner}/${site.repo}`;
    desk.repository.git('remote', 'add', 'origin', `${home}.git`);
    return { site, number, url: `${home}/pull/${number}`, env: { GH_TOKEN: site.token } };
  }
  const REVIEWED = {
    verdict: 'APPROVED',
    plan: { files: [{ path: 'src/total.js' }] },
    brief: [{ kind: 'linked-issue' }],
  };

  test.each(['open', 'closed'])('one that is %s is reviewed with reads alone', async (state) => {
    const { site, number, url, env } = await aPullRequest();
    site.editPullRequest(number, { state });
    const given = state === 'open' ? String(number) : `${url}/files?w=1`;
    expect(await desk.json(['review', '--json', '--pr', given], env)).toMatchObject(REVIEWED);
    const isRead = ({ method, path, body }) =>
      method === 'GET' || path.endsWith('/git-upload-pack') || /^\s*(query\b|\{)/.test(body?.query);
    expect(site.requests.filter((request) => !isRead(request))).toEqual([]);
  });

  test('a merged one starts where its base stood, and is never taken for empty', async () => {
    const { site, number, url, env } = await aPullRequest();
    const path = `/repos/${site.owner}/${site.repo}/pulls/${number}`;
    const headers = { authorization: `token ${site.token}` };
    const before = await (await fetch(site.apiUrl + path, { headers })).json();
    site.repository.git('switch', '--quiet', 'main');
    site.repository.git('merge', '--quiet', '--no-ff', '--no-edit', 'topic');
    site.editPullRequest(number, { state: 'closed' });
    expect(await desk.quorum(['plan', '--pr', url], env)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('no longer shows where'),
    });

    // GitHub stops moving `base.sha` at the merge, which the stand-in does not.
    const body = { ...before, state: 'closed', merged: true };
    site.intercept((request) => (request.path === path ? { status: 200, body } : undefined));
    expect(await desk.json(['review', '--json', '--pr', url], env)).toMatchObject(REVIEWED);
  });

  test.each([
    ['no token', '2', () => ({}), 'Set GH_TOKEN or GITHUB_TOKEN'],
    ['a wrong token', '2', () => ({ GITHUB_TOKEN: 'stale' }), 'GITHUB_TOKEN is invalid'],
    ['an unknown number', '99', (env) => env, 'Check that it exists'],
  ])('%s is explained to a person', async (_, number, envFrom, fix) => {
    const { env } = await aPullRequest();
    const { status, stderr } = await desk.quorum(['review', '--pr', number], envFrom(env));
    expect({ status, stderr }).toEqual({ status: 3, stderr: expect.stringContaining(fix) });
    expect(stderr).not.toContain('workflow');
  });
});
