import { describe, expect, it } from '@jest/globals';
import { connection } from '../../dev/github/graphql/connection.js';
import { routeOf } from '../../src/gate/events/route.js';
import { forPerson } from '../../src/gate/status/stamps.js';
import { linkFor, withOutlook } from '../../src/gate/status/status.js';
import { duePulls, mayRetry } from '../../src/gate/sweep/rules.js';
import { sweep } from '../../src/gate/sweep/sweep.js';
import { aSite, clientOf, failing } from '../github/connect.js';
import { aLife } from './life/life.js';

const MINUTE = 60_000;
const NOW = Date.parse('2026-01-01T12:00:00Z');
const REPORT = { repositoryUrl: 'https://github.com/example/project', runUrl: null };
const files = { '.github/workflows/quorum.yml': 'on: workflow_dispatch\n' };

const link = (verdict, number = 1, baseBranch = 'main') =>
  linkFor({ number, baseBranch }, REPORT, { verdict });
const aStatus = (state, url, minutesAgo = 60) => ({
  state,
  url,
  creator: 'review-app[bot]',
  at: NOW - minutesAgo * MINUTE,
});
const aPull = (status, rest = {}) => ({
  number: 1,
  draft: false,
  headSha: 'a',
  baseBranch: 'main',
  status,
  ...rest,
});
const incomplete = (...causes) =>
  aStatus(
    'error',
    withOutlook(link('fail'), { complete: false, reasons: causes.map((cause) => ({ cause })) }),
  );

describe('what a sweep wakes', () => {
  const needs = (pulls, mode = 'gating') => duePulls(pulls, mode, NOW).map(({ need }) => need);

  it.each([
    ['no status', null, ['no-status']],
    ['a pass', aStatus('success', link('pass')), []],
    ['a failure', aStatus('failure', link('fail')), []],
    ['a review under way', aStatus('pending', link('wait'), 29), []],
    ['a killed run', aStatus('pending', link('wait'), 30), ['left-pending']],
    ['a wait for a person', aStatus('pending', forPerson(link('wait'))), []],
    ['an outage', incomplete('outage'), ['incomplete']],
    ['a cancelled job', incomplete('cancelled'), ['incomplete']],
    ['a spent budget', incomplete('budget'), []],
    ['an outage and a spent budget', incomplete('outage', 'budget'), []],
    ['a refusal', incomplete('model'), []],
    ['a missing key', incomplete('setup'), []],
    ['an advisory pass that failed', aStatus('success', link('fail')), ['advisory-pass']],
    ['an advisory pass, unread', aStatus('success', forPerson(link('wait'))), ['advisory-pass']],
    ['the pass of a closed pull request', aStatus('success', link('pass', 9)), ['no-status']],
    ['a pass on another base', aStatus('success', link('pass', 1, 'next')), ['no-status']],
  ])('%s', (_, status, expected) => {
    expect(needs([aPull(status)])).toEqual(expected);
  });

  it('leaves drafts, a shared pass, and advisory passes while the mode is advisory', () => {
    const passed = aStatus('success', link('pass'));
    expect(needs([aPull(null, { draft: true })])).toEqual([]);
    expect(needs([aPull(passed), aPull(passed, { number: 2 })])).toEqual([]);
    expect(needs([aPull(aStatus('success', link('fail')))], 'advisory')).toEqual([]);
  });

  it.each([
    ['incomplete', 1, 0, true],
    ['incomplete', 2, 14, false],
    ['incomplete', 2, 15, true],
    ['incomplete', 4, 59, false],
    ['incomplete', 7, 240, true],
    ['incomplete', 8, 9999, false],
    ['left-pending', 2, 30, true],
    ['left-pending', 3, 9999, false],
  ])('retries one that is %s after %i tries and %i minutes: %s', (need, tries, ago, expected) => {
    expect(mayRetry(aPull(aStatus('error', null, ago), { need }), tries, NOW)).toBe(expected);
  });
});

it.each([
  ['schedule', 'quorum-sweep.yml@refs/heads/main', {}, 'quorum.yml', 'main'],
  ['schedule', 'review.yaml@refs/heads/a/b', {}, 'review.yaml', 'a/b'],
  ['workflow_dispatch', 'q.yml@refs/heads/topic', { default_branch: 'trunk' }, 'q.yml', 'trunk'],
])('on %s in %s, starts the reviewing workflow', (name, own, repository, file, ref) => {
  const workflowRef = `example/project/.github/workflows/${own}`;
  expect(routeOf({ name, payload: { repository }, pullRequest: null, workflowRef })).toEqual({
    to: 'sweep',
    workflow: { file, ref },
    byHand: name !== 'schedule',
  });
});

async function sweepOn(github, { byHand = false, minutesOn = 0, inputProblems = [] } = {}) {
  const { signal } = new AbortController();
  const outcome = await sweep(
    { github: clientOf(github), report: { mode: 'gating' }, inputProblems, signal },
    { workflow: { file: 'quorum.yml', ref: 'main' }, byHand },
    Date.now() + minutesOn * MINUTE,
  );
  const started = github.dispatches.splice(0).map(({ inputs }) => Number(inputs['pull-request']));
  return { ...outcome, started };
}

async function aSweptLife(options = {}) {
  const life = await aLife({ files, ...options });
  life.github.permissions.actions = 'write';
  return life;
}

it('wakes a pull request through an outage, ever more slowly, until it has a verdict', async () => {
  const { github, number, run, state } = await aSweptLife();
  const started = async (options) => (await sweepOn(github, options)).started;
  const fail = () => run({ model: { unavailable: 'The API is down.', cause: 'outage' } });
  expect(await started()).toEqual([number]);
  await fail();
  expect(await started()).toEqual([number]);
  await fail();
  expect(await started()).toEqual([]);
  expect(await started({ minutesOn: 20 })).toEqual([number]);
  expect(await started({ byHand: true })).toEqual([number]);

  const others = ['b', 'c'].map((head) => {
    github.push(head, { [`${head}.js`]: '1;\n' });
    return github.openPullRequest({ title: head, head });
  });
  expect(await started()).toHaveLength(1);
  await run();
  expect(state()).toBe('success');
  expect((await started()).sort()).toEqual(others);
});

it('wakes a pull request whose code could not be fetched', async () => {
  const { github, number, run } = await aSweptLife();
  failing(github, /info\/refs$/, { status: 503 });
  const remote = { url: `${github.url}/example/project.git`, token: '', retryDelaysMs: [] };
  await run({ remote });
  expect((await sweepOn(github)).started).toEqual([number]);
});

it("leaves an outsider's pull request that waits for a writer", async () => {
  const { github, run, state } = await aSweptLife({ pull: { fork: true, author: 'stranger' } });
  await run();
  expect(state()).toBe('pending');
  expect((await sweepOn(github, { minutesOn: 999, byHand: true })).started).toEqual([]);
});

it.each([false, true])(
  'wakes a draft that was marked ready with no run (retargeted: %s)',
  async (retargeted) => {
    const { github, git, number, run, edit, state } = await aSweptLife();
    if (retargeted) {
      await run();
      git('branch', 'next', 'main');
      edit({ base: 'next' });
    }
    edit({ draft: true });
    await run();
    expect([state(), (await sweepOn(github)).started]).toEqual(['pending', []]);
    edit({ draft: false });
    expect((await sweepOn(github)).started).toEqual([number]);
  },
);

it.each([
  ['setup', true],
  ['policy', true],
  ['budget', false],
])('after a fault of the %s, only a sweep by hand may wake it: %s', async (cause, wakes) => {
  const { github, number, run } = await aSweptLife();
  await run({ model: { unavailable: 'Someone must act.', cause } });
  expect((await sweepOn(github, { minutesOn: 999 })).started).toEqual([]);
  expect((await sweepOn(github, { byHand: true })).started).toEqual(wakes ? [number] : []);
});

it('names the permission or the workflow that it lacks, and refuses bad inputs', async () => {
  const { github } = await aLife();
  expect(await sweepOn(github)).toMatchObject({
    ending: 'failed',
    problems: [expect.stringContaining('`actions: write`')],
  });
  github.permissions.actions = 'write';
  expect((await sweepOn(github)).problems).toEqual([expect.stringContaining('must be on main')]);
  await expect(sweepOn(github, { inputProblems: ['Not a number.'] })).rejects.toThrow('a number');
});

it('does not take a status that it may not read for a missing one', async () => {
  const github = await aSite({ files, private: true, permissions: { statuses: 'none' } });
  github.push('topic', { 'a.js': '1;\n' });
  github.openPullRequest({ title: 'A', head: 'topic' });
  await expect(sweepOn(github)).rejects.toThrow('`statuses: read`');
});

describe('with 500 open pull requests', () => {
  /** The stand-in's own paging, without the git calls that each of its pull requests costs. */
  async function aCrowd(contextOf) {
    const github = await aSite({ files, permissions: { actions: 'write' } });
    const list = connection(
      () => Array.from({ length: 500 }, (_, at) => at + 1),
      (number) => ({
        number,
        isDraft: false,
        headRefOid: `c${number}`,
        baseRefName: 'main',
        commits: {
          nodes: [{ commit: { oid: `c${number}`, status: { context: contextOf(number) } } }],
        },
      }),
    );
    github.intercept(({ path, body }) => {
      if (path !== '/graphql') return undefined;
      const first = Number(/first: (\d+)/.exec(body.query)[1]);
      const { nodes, pageInfo } = list({ first, after: body.variables.after });
      const pullRequests = { nodes: nodes(), pageInfo };
      return { status: 200, body: { data: { repository: { pullRequests } } } };
    });
    return github;
  }
  const saying = (state, verdict) => (number) => ({
    state,
    targetUrl: link(verdict, number),
    createdAt: new Date().toISOString(),
    creator: null,
  });

  it('makes 5 requests when all have a verdict', async () => {
    const github = await aCrowd(saying('SUCCESS', 'pass'));
    const { started, result } = await sweepOn(github);
    expect(result.reasons[0].message).toBe('Swept 500 open pull requests. Started no run.');
    expect(started).toEqual([]);
    expect(github.requests).toHaveLength(5);
  });

  it('makes at most 20 when all are backing off', async () => {
    const github = await aCrowd(saying('ERROR', 'fail'));
    const begun = { context: 'quorum/verdict', state: 'pending', target_url: link('wait') };
    failing(github, /^GET .*statuses$/, { status: 200, body: [begun, begun] });
    expect((await sweepOn(github)).started).toEqual([]);
    expect(github.requests.length).toBeLessThanOrEqual(20);
  });

  it('starts 20 runs when none has a status', async () => {
    const { started, result } = await sweepOn(await aCrowd(() => null));
    expect(new Set(started).size).toBe(20);
    expect(result.reasons[0].message).toContain('Still without a review: 480.');
  });
});
