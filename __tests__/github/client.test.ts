import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it } from '@jest/globals';
import { tipOf } from '../../src/github/commits.js';
import { readLinkedIssues } from '../../src/github/issues.js';
import { hasOpenPullRequest, readPullRequest } from '../../src/github/pulls/pull-requests.js';
import { setStatus } from '../../src/github/statuses.js';
import { ourLogin } from '../../src/github/users.js';
import { aSite, clientOf, failing } from './connect.js';

const limited = (status, headers) => ({ status, headers, body: { message: 'API rate limit' } });
const inAnHour = String(Math.floor(Date.now() / 1000) + 3590);

function openPullRequest(site, options = {}) {
  site.push('feature/one', { 'a.js': 'one\n' });
  return site.openPullRequest({ title: 'Add one', head: 'feature/one', ...options });
}

describe('a request', () => {
  it.each([
    ['a 502', { status: 502 }],
    ['a dropped connection', 'drop'],
    ['a short rate limit', limited(403, { 'retry-after': '0' })],
  ])('is retried after %s', async (_, fault) => {
    const site = await aSite();
    failing(site, /^GET/, fault, 2);
    expect(await tipOf(clientOf(site), 'main')).toBe(site.repository.git('rev-parse', 'main'));
  });

  it.each([
    ['a lasting 503', { status: 503 }, 3, /kept answering 503/],
    ['a bad token', { status: 401 }, 1, /`github-token` input is invalid/],
    ['a 403', { status: 403 }, 1, /Add `contents: read` to the workflow's `permissions`/],
    ['a long wait', limited(429, { 'retry-after': '600' }), 1, /rate limit.*10 min/],
    [
      'a spent hourly limit',
      limited(403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inAnHour }),
      1,
      /rate limit.*min/,
    ],
  ])('gives up on %s and says what to do', async (_, fault, attempts, message) => {
    const site = await aSite();
    failing(site, /^GET/, fault);
    await expect(tipOf(clientOf(site), 'main')).rejects.toThrow(message);
    expect(site.requests).toHaveLength(attempts);
  });

  it("takes GraphQL's rate limit for a 429", async () => {
    const site = await aSite();
    const body = { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }] };
    failing(site, /graphql$/, { status: 200, headers: { 'retry-after': '0' }, body }, 2);
    expect(await ourLogin(clientOf(site))).toBe('github-actions[bot]');

    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inAnHour };
    failing(site, /graphql$/, { status: 200, headers, body });
    await expect(ourLogin(clientOf(site))).rejects.toThrow(/rate limit.*min/);
    expect(site.requests).toHaveLength(4);
  });

  it('pages through a list that comes with its count', async () => {
    const site = await aSite();
    const github = clientOf(site);
    const sha = await tipOf(github, 'main');
    const names = await github.send(
      { to: 'list checks', needs: 'checks: write' },
      async (octokit) => {
        const { checks } = octokit.rest;
        for (const name of ['a', 'b'])
          await checks.create({ ...github.repository, name, head_sha: sha });
        const runs = await octokit.paginate(checks.listForRef, {
          ...github.repository,
          ref: sha,
          per_page: 1,
        });
        return runs.map(({ name }) => name);
      },
    );
    expect(names).toEqual(['b', 'a']);
  });

  it('names the API version, and is retried when its answer breaks off', async () => {
    const versions = [];
    const server = createServer((request, response) => {
      versions.push(request.headers['x-github-api-version']);
      response.writeHead(200, { 'content-type': 'application/json', connection: 'close' });
      if (versions.length === 1) response.write('{"object":', () => response.destroy());
      else response.end('{"object":{"sha":"abc"}}');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const apiUrl = `http://127.0.0.1:${server.address().port}`;
    const github = clientOf({ apiUrl, token: 'token', owner: 'o', repo: 'r' });

    expect(await tipOf(github, 'main').finally(() => server.close())).toBe('abc');
    expect(versions).toEqual(['2022-11-28', '2022-11-28']);
  });

  it('has a time limit', async () => {
    const site = await aSite();
    failing(site, /^GET/, 'stall');
    await expect(tipOf(clientOf(site, { timeoutMs: 20 }), 'main')).rejects.toThrow(/timed out/);
  });

  it('stops with the reason when its signal aborts', async () => {
    const site = await aSite();
    const controller = new AbortController();
    site.intercept(() => {
      controller.abort(new Error('Cancelled.'));
      return 'stall';
    });
    await expect(tipOf(clientOf(site).until(controller.signal), 'main')).rejects.toThrow(
      'Cancelled.',
    );
    expect(site.requests).toHaveLength(1);
  });

  it('blames a restriction, not the workflow, for a refused write', async () => {
    const site = await aSite({ permissions: { statuses: 'read' } });
    const status = { context: 'x', state: 'pending', description: '', url: null };
    const github = clientOf(site, { restriction: 'Forks cannot write.' });
    await expect(setStatus(github, 'main', status)).rejects.toThrow(/\)\. Forks cannot write\.$/);
  });
});

it("reads a pull request with no body or author, at an Enterprise Server's addresses", async () => {
  const site = await aSite({ enterprise: true, private: true });
  const number = openPullRequest(site, { author: null });
  const github = clientOf(site);
  expect(await readPullRequest(github, number)).toMatchObject({
    description: '',
    headSha: await tipOf(github, 'feature/one'),
    defaultBranch: 'main',
    inPublicRepository: false,
  });
  expect(await hasOpenPullRequest(github, 'feature/one')).toBe(true);
  expect(await hasOpenPullRequest(github, 'main')).toBe(false);
  expect((await readLinkedIssues(github, number, [])).closing).toEqual([]);
});

describe('linked issues', () => {
  it('come in one request, with sub-issues and what stands at each address', async () => {
    const site = await aSite();
    const parent = site.openIssue({ title: 'Parent' });
    site.openIssue({ title: 'Child', parent });
    site.addRepository('other/hidden', 'unreadable');
    site.openIssue({ title: 'Hidden', repository: 'other/hidden' });
    site.openIssue({ title: 'Elsewhere', repository: 'other/api' });
    const number = openPullRequest(site, { linkedIssues: [parent] });

    const linked = await readLinkedIssues(clientOf(site), number, [
      { owner: 'other', repo: 'api', number: 1 },
      { owner: 'other', repo: 'hidden', number: 1 },
      { owner: site.owner, repo: site.repo, number },
      { owner: site.owner, repo: site.repo, number: 99 },
    ]);
    expect(linked).toMatchObject({
      closing: [{ title: 'Parent', subIssues: [{ title: 'Child' }] }],
      unreadClosing: 0,
      addressed: [{ title: 'Elsewhere', repo: 'api' }, 'unreadable', 'pull-request', 'unreadable'],
    });
    expect(site.requests).toHaveLength(1);
  });

  it('are counted as unread without the permission', async () => {
    const site = await aSite({ private: true, permissions: { issues: 'none' } });
    const number = openPullRequest(site, { linkedIssues: [site.openIssue({ title: 'Asked' })] });
    const linked = await readLinkedIssues(clientOf(site), number, []);
    expect(linked).toMatchObject({ closing: [], unreadClosing: 1 });
  });

  it('are read on a server that has no sub-issues', async () => {
    const site = await aSite();
    const number = openPullRequest(site, { linkedIssues: [site.openIssue({ title: 'Asked' })] });
    const errors = [{ message: "Field 'subIssues' doesn't exist on type 'Issue'" }];
    site.intercept(({ body }) =>
      body.query.includes('subIssues') ? { status: 200, body: { errors } } : undefined,
    );
    const { closing } = await readLinkedIssues(clientOf(site), number, []);
    expect(closing).toMatchObject([{ title: 'Asked', subIssues: [] }]);
  });

  it('are not taken to be absent when the query fails in part', async () => {
    const site = await aSite();
    const body = { data: { repository: null }, errors: [{ message: 'Something went wrong' }] };
    failing(site, /graphql/, { status: 200, body });
    await expect(readLinkedIssues(clientOf(site), 1, [])).rejects.toThrow(/Something went wrong/);
  });
});
