import { describe, expect, it } from '@jest/globals';
import { handleEvent } from '../../src/gate/events/dispatch.js';
import { aSite, clientOf, failing } from '../github/connect.js';

/** A change to documentation, which passes with no model. */
async function aPullRequest({ pull = {}, site: options = {}, asApp = false } = {}) {
  const site = await aSite({ files: { 'README.md': '# Shop\n' }, ...options });
  const head = site.push('docs', { 'README.md': '# The shop\n' });
  const open = (more = {}) =>
    site.openPullRequest({ title: 'Rename the shop', head: 'docs', ...pull, ...more });
  const token = asApp ? site.appToken : site.token;
  const repositoryUrl = `${site.url}/${site.owner}/${site.repo}`;
  const { signal } = new AbortController();
  const handle = (name, payload, { pullRequest = null, mode = 'gating' } = {}) =>
    handleEvent(
      {
        github: clientOf(site, { token }),
        remote: { url: `${repositoryUrl}.git`, token },
        report: { repositoryUrl, runUrl: null, mode },
        overrides: { policyPath: '.github/quorum.yml' },
        model: { unavailable: 'There is no key.' },
        inputProblems: [],
        signal,
        graceSignal: signal,
        record: () => undefined,
      },
      { name, actor: 'author', payload, pullRequest },
    );
  const status = (sha = head) =>
    site.statuses(sha).findLast(({ context }) => context === 'quorum/verdict');
  return { site, number: open(), head, open, handle, status };
}

describe('a comment', () => {
  it('makes no request unless it is a new command, by a person, on a pull request', async () => {
    const { site, number, handle } = await aPullRequest();
    const edited = site.comment(number, 'author', 'Thanks');
    site.editComment(edited, 'author', '/quorum review');
    for (const id of [
      edited,
      site.comment(number, 'author', 'Looks good'),
      site.comment(number, 'author', '> /quorum review'),
      site.comment(number, 'review-app[bot]', '/quorum review'),
      site.comment(site.openIssue({ title: 'A bug' }), 'author', '/quorum review'),
    ]) {
      expect((await handle('issue_comment', site.commentEvent(id))).ending).toBe('ignored');
    }
    expect(site.requests).toEqual([]);
  });

  it("by a writer ends the wait of an outsider's fork", async () => {
    const { site, number, head, handle, status } = await aPullRequest({
      pull: { fork: true, author: 'stranger' },
    });
    await handle('pull_request_target', site.pullRequestEvent(number));
    expect(status().state).toBe('pending');

    const [command] = /\/quorum.*/.exec(status().description);
    expect(command).toContain(head.slice(0, 7));
    await handle('issue_comment', site.commentEvent(site.comment(number, 'maintainer', command)));
    expect(status().state).toBe('success');
  });
});

it("gates by hand, twice over one summary, with an App's token on an Enterprise Server", async () => {
  const { site, number, handle, status } = await aPullRequest({
    site: { enterprise: true },
    asApp: true,
  });
  await handle('workflow_dispatch', {}, { pullRequest: number });
  await handle('workflow_dispatch', {}, { pullRequest: number });
  expect(status().state).toBe('success');
  expect(site.comments(number).map(({ user }) => user.login)).toEqual(['review-app[bot]']);
});

describe('workflow_run', () => {
  it("finds a fork's pull request by its head, whatever the payload lists", async () => {
    const { site, number, open, handle, status } = await aPullRequest({ pull: { fork: true } });
    const otherHead = site.push('other', { 'docs/a.md': 'A\n' });
    const event = site.workflowRunEvent(number);
    event.workflow_run.pull_requests = [{ number: open({ head: 'other' }) }];

    expect((await handle('workflow_run', event)).result.verdict).toBe('APPROVED');
    expect([status().state, status(otherHead)]).toEqual(['success', undefined]);
  });

  it('reports the worst of the pull requests on one head, or the one that is named', async () => {
    const { site, number, open, handle, status } = await aPullRequest();
    open({ draft: true });
    open();
    const event = site.workflowRunEvent(number);

    expect((await handle('workflow_run', event)).ending).toBe('deferred');
    expect(status().state).not.toBe('success');
    site.requests.length = 0;
    await handle('workflow_run', event, { pullRequest: number });
    const written = site.requests.filter(
      ({ method, path }) => method !== 'GET' && /\/issues\/3\//.test(path),
    );
    expect(written).toEqual([]);
    expect(site.requests.filter(({ path }) => /\/pulls\/1$/.test(path))).not.toEqual([]);
  });

  it('leaves a commit that is no longer a head', async () => {
    const { site, number, handle, status } = await aPullRequest();
    const event = site.workflowRunEvent(number);
    const newer = site.push('docs', { 'README.md': '# Our shop\n' });
    expect((await handle('workflow_run', event)).ending).toBe('ignored');
    expect([status(), status(newer)]).toEqual([undefined, undefined]);
  });
});

describe('the merge queue', () => {
  const relayed = ({ head_sha, head_ref }, event = 'merge_group') => ({
    workflow_run: { event, head_sha, head_branch: head_ref.replace('refs/heads/', '') },
  });

  it('passes once the pull request has, directly or relayed', async () => {
    const { site, number, handle, status } = await aPullRequest();
    const event = site.mergeGroupEvent(number);
    const group = event.merge_group;

    await handle('merge_group', event);
    expect(status(group.head_sha)).toMatchObject({
      state: 'failure',
      description: expect.stringMatching(/#1 .* no passing status/),
    });

    await handle('pull_request_target', site.pullRequestEvent(number));
    expect((await handle('workflow_run', relayed(group, 'pull_request'))).ending).toBe('ignored');
    for (const [name, payload] of [
      ['merge_group', event],
      ['workflow_run', relayed(group)],
    ]) {
      const { result } = await handle(name, payload);
      expect(result).toMatchObject({ verdict: 'APPROVED', reviewers: [], usage: { calls: 0 } });
      expect(status(group.head_sha)).toMatchObject({
        state: 'success',
        description: expect.stringContaining('not reviewed again'),
      });
    }
  });

  it("does not take another pull request's pass on the same head", async () => {
    const { site, number, open, handle, status } = await aPullRequest();
    await handle('pull_request_target', site.pullRequestEvent(number));
    const event = site.mergeGroupEvent(open());
    await handle('merge_group', event);
    expect(status(event.merge_group.head_sha).state).toBe('failure');
  });

  it('always reports, and passes in advisory mode', async () => {
    const { site, number, handle, status } = await aPullRequest();
    const event = site.mergeGroupEvent(number);
    const state = () => status(event.merge_group.head_sha).state;

    await handle('merge_group', {
      merge_group: { ...event.merge_group, head_ref: 'refs/heads/pr-1-abc' },
    });
    expect(state()).toBe('failure');
    await handle('merge_group', event, { mode: 'advisory' });
    expect(state()).toBe('success');
    failing(site, /GET .*\/pulls\/1$/, { status: 500 });
    await handle('merge_group', event);
    expect(state()).toBe('error');
  });
});

it('frees a pull request when the other on its head moves on', async () => {
  const { site, number, head, open, handle, status } = await aPullRequest();
  site.repository.git('branch', 'twin', 'docs');
  const twin = open({ head: 'twin', draft: true });
  await handle('pull_request_target', site.pullRequestEvent(number));
  expect(status().state).toBe('pending');

  site.push('twin', { 'README.md': '# Our shop\n' });
  await handle('pull_request_target', {
    ...site.pullRequestEvent(twin, 'synchronize'),
    before: head,
  });
  expect(status().state).toBe('success');
});
