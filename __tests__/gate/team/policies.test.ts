import { describe, expect, it } from '@jest/globals';
import { serveParent } from '../../../dev/github/parent.js';
import { gateMergeGroup } from '../../../src/gate/events/merge-queue.js';
import { openLedger } from '../../../src/gate/ledger/open.js';
import { readConversation } from '../../../src/github/pulls/conversation.js';
import { readPullRequest } from '../../../src/github/pulls/pull-requests.js';
import { clientOf, failing } from '../../github/connect.js';
import { aPullRequest } from '../publishing.js';
import { aTeam, GOOD_ARGUMENT, source } from './team.js';

const PATH = '.github/quorum.yml';
const withPolicy = (text) => aTeam({ files: { [PATH]: text } });
const flawed = (severity) => ({ 'src/a.js': source('a', `defect(1, '${severity}');`) });
const SOUND = { 'src/a.js': source('a', 'log(order);') };
const RATE_LIMIT = {
  status: 403,
  headers: { 'retry-after': '3600' },
  body: { message: 'API rate limit exceeded' },
};

function answering({ github }, pattern, body) {
  github.intercept(({ path }) => (pattern.test(path) ? { status: 200, body: body() } : undefined));
}

/** The upper layer of a stack that lands on `main`. */
async function aLayer(team, changes) {
  team.git('branch', 'lower');
  const pull = team.open({ base: 'lower', changes });
  const client = clientOf(team.github);
  const { data } = await client.send({}, ({ rest }) =>
    rest.pulls.get({ ...client.repository, pull_number: pull.number }),
  );
  const stack = { base: { ref: 'main' } };
  answering(team, /pulls\/\d+$/, () => ({ ...data, stack }));
  return { pull, stack, head: data.head.sha };
}

async function sealedRules({ github }, { number }) {
  const client = clientOf(github);
  const pull = await readPullRequest(client, number);
  return (await openLedger(client, pull, await readConversation(client, number))).ledger.gate.rules;
}

describe('a parent', () => {
  async function aChild() {
    const team = await withPolicy('extends: acme/policy\nrequest-changes-at: critical');
    const parent = serveParent(team.github, 'acme/policy', {
      [PATH]: 'request-changes-at: medium\nlocked: [request-changes-at]',
      'REVIEW.md': 'Amounts are whole cents.',
    });
    return { team, parent };
  }

  it('gates by its locked threshold, and its guidelines reach the reviewers', async () => {
    const { team } = await aChild();
    const pull = await team.open({ changes: flawed('medium') }).run();
    expect(pull.result.verdict).toBe('CHANGES_REQUESTED');
    expect(pull.summary().body).toContain('is locked by');
    expect(JSON.stringify(team.model.calls)).toContain('Amounts are whole cents.');
  });

  it('that the token cannot read stops the review, until it can', async () => {
    const { team, parent } = await aChild();
    parent.visible = false;
    const pull = await team.open({ changes: SOUND }).run();
    expect(pull.result.complete).toBe(false);
    expect(pull.result.reasons[0].message).toMatch(/acme\/policy cannot be read.*github-token/);
    expect(team.model.calls).toEqual([]);
    parent.visible = true;
    expect((await pull.run()).state()).toBe('success');
  });

  it.each([
    ['is down', { status: 503 }],
    ['meets the rate limit', RATE_LIMIT],
  ])('that %s is an outage', async (_, answer) => {
    const team = await withPolicy('extends: acme/policy');
    failing(team.github, /acme\/policy/, answer);
    const { result } = await team.open({ changes: SOUND }).run();
    expect(result.reasons).toMatchObject([
      { cause: 'outage', message: expect.stringContaining('acme/policy') },
    ]);
  });
});

describe('a rule for a base', () => {
  it('is sealed and shown, and a retarget to the same commit is read afresh', async () => {
    const team = await withPolicy('rules: [{ base: stable, request-changes-at: medium }]');
    const pull = await team.open({ changes: flawed('medium') }).run();
    expect([pull.state(), await sealedRules(team, pull)]).toEqual(['success', undefined]);

    team.github.editPullRequest(pull.number, { base: 'stable' });
    await pull.run();
    expect([pull.state(), team.read()]).toEqual(['failure', ['src/a.js']]);
    expect(pull.summary().body).toContain('Judged under rule 1');
    expect(await sealedRules(team, pull)).toEqual([`rule 1 of ${PATH} (base stable)`]);
    await pull.run();
    expect([pull.state(), team.read()]).toEqual(['failure', []]);
  });

  it.each([
    ['author', 'failure'],
    ['admin', 'success'],
  ])(
    "after a retarget, the waiver of %s under the rule's overriders gives %s",
    async (by, state) => {
      const team = await withPolicy('rules: [{ base: stable, overriders: [author] }]');
      const pull = await team.open({ base: 'stable', changes: flawed('high') }).run();
      expect((await pull.say(by, '/quorum waive Q1 It is known')).state()).toBe('success');
      team.github.editPullRequest(pull.number, { base: 'main' });
      expect((await pull.run()).state()).toBe(state);
    },
  );

  it("lends its overriders to no other base, though the run there couldn't review", async () => {
    const team = await withPolicy(
      'tickets: { jira: [PAY] }\nrules: [{ base: stable, overriders: [author] }]',
    );
    const pull = await team.open({ changes: flawed('high') }).run();
    team.github.addRepository(`${team.github.owner}/${team.github.repo}`, 'private');
    team.github.editPullRequest(pull.number, { base: 'stable', title: 'PAY-1 Count each order' });
    await pull.say('author', '/quorum waive Q1 It is known');
    expect([pull.result.reasons[0].cause, pull.findings()]).toEqual(['setup', ['waived']]);
    team.github.editPullRequest(pull.number, { base: 'main', title: 'Count each order' });
    expect([(await pull.run()).state(), pull.findings()]).toEqual(['failure', ['open']]);
  });

  it('that excludes a file loses no finding on the way there and back', async () => {
    const team = await withPolicy('rules: [{ base: stable, exclude: [src/] }]');
    const pull = team.open({ changes: flawed('high') });
    for (const base of ['main', 'stable', 'main']) {
      team.github.editPullRequest(pull.number, { base });
      await pull.run();
    }
    expect([pull.state(), pull.findings()]).toEqual(['failure', ['open']]);
  });

  it("has what its model refuted heard again by the next base's", async () => {
    const team = await withPolicy('rules: [{ base: stable, model: claude-haiku-5-5 }]');
    const pull = await team.open({ base: 'stable', changes: flawed('high') }).run();
    await pull.say('author', `/quorum dispute Q1 ${GOOD_ARGUMENT}`);
    expect(pull.findings()).toEqual(['dismissed']);
    team.github.editPullRequest(pull.number, { base: 'main' });
    await pull.run();
    const hearings = team.model.calls.filter(({ role }) => role === 'verifier');
    expect(JSON.stringify(hearings)).toContain(GOOD_ARGUMENT);
    expect(pull.findings()).toEqual(['dismissed']);
  });

  it.each([
    ['', []],
    ['rules: [{ base: production, effort: max }]', ['src/a.js']],
  ])('under %j, a release of what has passed reads %j', async (policy, read) => {
    const team = await withPolicy(policy);
    (await team.open({ changes: SOUND }).run()).merge();
    await team.release().run();
    expect(team.read()).toEqual(read);
  });

  it.each([
    ['rules: [{ base: stable, request-changes-at: medium }]', 'failure', 'failure'],
    ['', 'success', 'success'],
  ])('under %j, a stack that moves has its layer queued with %s', async (policy, queued, again) => {
    const team = await withPolicy(policy);
    const { github } = team;
    const { pull, stack } = await aLayer(team, flawed('medium'));
    const client = clientOf(github);
    async function queue() {
      const { head_sha: headSha } = github.mergeGroupEvent(pull.number).merge_group;
      const headRef = `gh-readonly-queue/${stack.base.ref}/pr-${pull.number}-abc`;
      const { signal } = new AbortController();
      const report = { mode: 'gating', runUrl: null };
      const run = { github: client, report, inputProblems: [], signal, graceSignal: signal };
      await gateMergeGroup(run, { headSha, headRef });
      return github.statuses(headSha).at(-1).state;
    }
    await pull.run();
    expect(await queue()).toBe('success');
    stack.base.ref = 'stable';
    expect(await queue()).toBe(queued);
    expect((await pull.run()).state()).toBe(again);
  });

  it.each([
    ['author', 'failure'],
    ['admin', 'success'],
  ])('after its stack moves, the override of %s gives %s', async (by, state) => {
    const team = await withPolicy('rules: [{ base: main, overriders: [author] }]');
    const { pull, stack, head } = await aLayer(team, flawed('high'));
    await pull.run();
    expect((await pull.say(by, `/quorum override ${head} An incident`)).state()).toBe('success');
    stack.base.ref = 'stable';
    expect((await pull.run()).state()).toBe(state);
  });

  it("gives no pass to another base's queue", async () => {
    const { site, number, run, publish } = await aPullRequest();
    site.push('release', { 'release.js': 'r' });
    site.editPullRequest(number, { base: 'release' });
    const { head_sha: headSha, head_ref: headRef } = site.mergeGroupEvent(number).merge_group;
    site.editPullRequest(number, { base: 'main' });
    await publish();
    await gateMergeGroup({ ...run, inputProblems: [] }, { headSha, headRef });
    expect(site.statuses(headSha).at(-1)).toMatchObject({
      state: 'failure',
      description: expect.stringContaining('another base'),
    });
  });
});

describe("an author's rule", () => {
  const entry = (activity_type, login, before, after) => ({
    activity_type,
    actor: login && { login },
    before,
    after,
  });
  const created = (after, login = 'author') => entry('branch_creation', login, '0', after);
  const pushed = (login, before, after) => entry('push', login, before, after);

  it.each([
    ['only the author pushed', (head) => [pushed('author', 'a', head), created('a')], [], true],
    ['another pushed last', (head) => [pushed('admin', 'a', head), created('a')], [], false],
    [
      'another made the branch',
      (head) => [pushed('author', 'a', head), created('a', 'admin')],
      [],
      false,
    ],
    ['the pusher is unknown', (head) => [created(head, null)], [], false],
    ['the record lags', () => [created('a')], [], false],
    ['a push is missing', (head) => [pushed('author', 'b', head), created('a')], [], false],
    ['the record is cut', (head) => [pushed('author', 'a', head)], [], false],
    ['the base was changed', (head) => [created(head)], [{ event: 'base_ref_changed' }], false],
  ])('when %s', async (_, record, events, holds) => {
    const team = await withPolicy('rules: [{ author: author, exclude: [src/] }]');
    const pull = team.open({ changes: flawed('high') });
    answering(team, /activity$/, () => record(team.github.pullRequest(pull.number).heads.at(-1)));
    answering(team, /events$/, () => events);
    await pull.run();
    expect(pull.state()).toBe(holds ? 'success' : 'failure');
    expect(pull.result.notes[0]).toMatch(holds ? /^Judged under/ : /^Not judged under/);
  });

  it('costs the pull requests of others no request, and nor does a team', async () => {
    const counts = [];
    for (const policy of ['', 'overriders: [acme/leads]\nrules: [{ author: ann, effort: low }]']) {
      const team = await withPolicy(policy);
      await team.open({ changes: SOUND }).run();
      counts.push(team.github.requests.length);
    }
    expect(counts[1]).toBe(counts[0]);
  });
});

it('keeps the command of a team member while the rate limit hides the team', async () => {
  const team = await withPolicy('overriders: [acme/leads]');
  let answer = RATE_LIMIT;
  team.github.intercept(({ path }) => (path.startsWith('/orgs/') ? answer : undefined));
  const pull = await team.open({ changes: flawed('high') }).run();
  expect((await pull.say('author', '/quorum waive Q1 It is known')).state()).toBe('failure');
  answer = { status: 200, body: { state: 'active' } };
  expect((await pull.run()).state()).toBe('success');
});

it.each([
  ['a member', 200, 'active', 200, 'success', false],
  ['someone who is only invited', 200, 'pending', 200, 'failure', false],
  ['someone outside it', 404, null, 200, 'failure', false],
  ['someone that the token cannot look up', 404, null, 404, 'failure', true],
])('a team of overriders, and %s', async (_, status, state, teamStatus, ending, blamesToken) => {
  const team = await withPolicy('overriders: ["@acme/leads"]');
  failing(team.github, /orgs\/acme\/teams\/leads\/memberships\/author$/, {
    status,
    body: { state },
  });
  failing(team.github, /orgs\/acme\/teams\/leads$/, { status: teamStatus, body: {} });
  const pull = await team.open({ changes: flawed('high') }).run();
  expect((await pull.say('author', '/quorum waive Q1 It is known')).state()).toBe(ending);
  const { body } = team.github.comments(pull.number).at(-1);
  expect(body.includes('cannot see `acme/leads`')).toBe(blamesToken);
});
