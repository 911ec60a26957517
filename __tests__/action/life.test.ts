import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it } from '@jest/globals';
import { review, stalled } from '../../dev/model/replies.js';
import { aScenario, ASKED } from './scenario.js';

it.each([
  ['a draft pending', { draft: true }, ['pending'], 1],
  ['a closed pull request alone', { state: 'closed' }, [], 0],
])('leaves %s, at no cost', async (_, edit, expected, exitCode) => {
  const { github, model, number, run, states } = await aScenario();
  const payload = github.pullRequestEvent(number);
  github.editPullRequest(number, edit);

  expect((await run({ payload })).exitCode).toBe(exitCode);
  expect(states()).toEqual(expected);
  expect([...model.calls, ...github.comments(number)]).toEqual([]);
});

it.each([
  ['a push', (github) => github.push('discounts', { 'b.js': 'b\n' }), ['pending', 'error']],
  [
    'a new base',
    (github, number) => {
      github.push('release', { 'b.js': 'b\n' });
      github.editPullRequest(number, { base: 'release' });
    },
    ['pending'],
  ],
])('publishes no verdict when %s supersedes it', async (_, supersede, expected) => {
  const { github, model, number, head, run, states } = await aScenario();
  model.respondWith(({ role }) => void (role === 'code' && supersede(github, number)));

  expect((await run()).outputs.verdict).toBe('BLOCKED');
  expect(states()).toEqual(expected);
  expect([...github.comments(number), ...github.checkRuns(head)]).toEqual([]);
});

it.each(['SIGINT', 'SIGTERM'])('sets the status to error on %s', async (signal) => {
  const { model, run, states } = await aScenario();
  const { exitCode, result } = await run({
    onSpawn: (child) =>
      model.respondWith(() => {
        child.kill(signal);
        return stalled();
      }),
  });

  expect(exitCode).toBe(1);
  expect(result.reasons[0].message).toContain('cancelled');
  expect(states()).toEqual(['pending', 'error']);
});

it('reports and ends when it is cancelled during a sign-in that stalls', async () => {
  const { run, states } = await aScenario();
  let child;
  const oidc = createServer(() => child.kill('SIGINT'));
  await once(oidc.listen(0, '127.0.0.1'), 'listening');
  const { exitCode, jobSummary } = await run({
    onSpawn: (spawned) => (child = spawned),
    inputs: {
      'anthropic-api-key': '',
      'anthropic-federation-rule-id': 'fdrl_1',
      'anthropic-organization-id': 'org',
      'anthropic-service-account-id': 'svac_1',
    },
    env: {
      ACTIONS_ID_TOKEN_REQUEST_URL: `http://127.0.0.1:${oidc.address().port}/token?v=1`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'dummy',
    },
  }).finally(() => oidc.close());

  expect([exitCode, states()]).toEqual([1, ['pending', 'error']]);
  expect(jobSummary).toContain('cancelled');
});

it("reviews only a stack's own layer, with its issue and the default branch's rules", async () => {
  const { github, model, number, run } = await aScenario();
  github.push('main', { 'REVIEW.md': 'Amounts are whole cents.\n' });
  github.push('discounts', { '.github/quorum.yml': "exclude: ['**']\n" });
  github.push('layer', { 'src/label.js': 'export const label = 1;\n' }, { from: 'discounts' });
  const layer = github.openPullRequest({
    title: 'Label the discount',
    body: `Closes #1, after #${number}.`,
    head: 'layer',
    base: 'discounts',
  });
  const { result } = await run({ payload: github.pullRequestEvent(layer) });

  expect(result.coverage.files).toMatchObject([{ path: 'src/label.js', status: 'reviewed' }]);
  expect(result.brief).toMatchObject([{ kind: 'linked-issue', label: '#1' }]);
  const { text } = model.calls.find(({ role }) => role === 'code');
  expect(text).toContain(ASKED);
  expect(text).toContain('Amounts are whole cents.');
});

it.each([
  ['first-layer', 'APPROVED'],
  ['develop', 'CHANGES_REQUESTED'],
])(
  'on top of an open pull request from %s, a missing requirement gives %s',
  async (base, verdict) => {
    const missing = review({ requirements: [{ text: ASKED, status: 'missing' }] });
    const { github, run } = await aScenario({
      respond: ({ role }) => (role === 'code' ? missing : undefined),
    });
    github.push(base, { 'src/first.js': 'first();\n' });
    github.openPullRequest({ title: 'Bring in the first part', head: base });
    github.push('layer', { 'src/label.js': 'label();\n' }, { from: base });
    const layer = github.openPullRequest({
      title: 'Label it',
      body: 'Closes #1',
      head: 'layer',
      base,
    });
    expect((await run({ payload: github.pullRequestEvent(layer) })).result.verdict).toBe(verdict);
  },
);
