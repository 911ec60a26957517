import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { httpError } from '../../dev/model/replies.js';
import { startModel } from '../../dev/model/stand-in.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { renderChecks } from '../../src/cli/doctor/check.js';
import { gatesOf } from '../../src/cli/doctor/gates.js';
import { checkGitHub } from '../../src/cli/doctor/github-checks.js';
import { checkTimeLimit } from '../../src/cli/doctor/job-rules.js';
import { checkModels } from '../../src/cli/doctor/model-checks.js';
import { runDoctor, checkWorkflows } from '../../src/cli/doctor/run.js';
import { declaredInputs } from '../../src/cli/doctor/step-rules.js';
import { parseWorkflow } from '../../src/cli/doctor/workflow.js';
import { defaultPolicy } from '../../src/core/policy.js';
import { readSettings } from '../../src/github/settings.js';
import { aSite, clientOf, failing } from '../github/connect.js';

const MAIN = '.github/workflows/quorum.yml';
const template = (name) =>
  readFileSync(`workflows/${name}.yml`, 'utf8').replaceAll('OWNER', 'acme');
const notOk = (checks) =>
  checks.filter(({ state }) => state !== 'ok').map(({ state, name }) => `${state} ${name}`);
const check = (source, isServer = false) =>
  checkWorkflows(
    { workflows: [parseWorkflow(MAIN, source)], broken: [] },
    declaredInputs(),
    isServer,
  );
const gatesIn = (source) => gatesOf([parseWorkflow(MAIN, source)]);

describe('workflows', () => {
  const STEP = '      - uses: acme';
  const before = (step) => [STEP, `      - ${step}\n${STEP}`];
  const HEAD = '"${{ github.event.pull_request.head.sha }}"';

  it.each([
    ['acme/', 'OWNER/', 'failed action', '--action'],
    [' edited,', '', 'failed events', 'closed, edited]'],
    [/ {4}types: \[opened.*\n/, '', 'failed events', 'ready_for_review'],
    [', closed]', ']', 'warning events', 'closed'],
    [/ {2}pull_request_target.*\n.*\n/, '', 'failed events', 'pull_request_target'],
    ['pull_request_target:', 'pull_request:', 'warning events', 'pull_request_target'],
    [/ {2}issue_comment:\n.*\n/, '', 'warning events', 'issue_comment'],
    ['closed]', 'closed]\n    paths-ignore: [docs/**]', 'failed filters', 'exclude'],
    ['closed]', 'closed]\n    branches: main', 'warning filters', 'Remove `branches`'],
    ['statuses: write', 'statuses: read', 'failed permissions', '`statuses: write`'],
    [/ {4}permissions:\n( {6}.*\n)+/, '', 'failed permissions', '`contents: read`'],
    [
      / {4}permissions:\n( {6}.*\n)+/,
      '    permissions: read-all\n',
      'failed permissions',
      'Add `pull',
    ],
    ['fail-job: false', 'github-token: ${{ secrets.PAT }}', 'skipped permissions', 'does not list'],
    [/ {4}concurrency:\n.*\n.*\n/, '', 'failed concurrency', 'group: quorum-'],
    [/group: .*/, 'group: ${{ github.ref }}', 'failed concurrency', 'group: quorum-'],
    [' || github.event.issue.number', '', 'failed concurrency', 'issue.number'],
    ['group: quorum-', 'group: ${{ github.event_name }}-', 'failed concurrency', 'one group'],
    ['queue: max', 'queue: max\n      cancel-in-progress: true', 'failed concurrency', 'cancel-in'],
    ['      queue: max\n', '', 'warning concurrency', 'queue: max'],
    [...before(`{uses: actions/checkout@v7, with: {ref: ${HEAD}}}`), 'failed checkout', 'Remove'],
    [...before('run: gh pr checkout 1'), 'failed checkout', 'Remove'],
    [...before('run: git fetch origin pull/1/head'), 'failed checkout', 'Remove'],
    [
      /anthropic-api-key.*/,
      'anthropic-federation-rule-id: fdrl_1\n          anthropic-organization-id: ${{ vars.ORG }}\n          anthropic-service-account-id: svac_1',
      'failed inputs',
      'id-token: write',
    ],
    ['@v1', '', 'failed action', 'names no version'],
    ['${{ vars.QUORUM_MODE }}', 'advisroy', 'failed inputs', '`gating` or `advisory`'],
    ['fail-job: false', 'fail-job: nope', 'failed inputs', '`true` or `false`'],
    [/anthropic-api-key.*/, 'provider: bedrock', 'failed inputs', 'needs a region'],
    [/anthropic-api-key.*/, 'provider: anthropic', 'failed inputs', 'no way to reach'],
    ['fail-job: false', 'anthropic-organization-id: a', 'failed inputs', 'federation-rule-id'],
    [
      'fail-job: false',
      'provider: bedrock\n          region: ${{ vars.R }}',
      'warning inputs',
      'Keep one',
    ],
    ['mode:', 'mdoe:', 'failed inputs', 'Did you mean "mode"?'],
    [/ +anthropic-api-key.*\n/, '', 'failed inputs', 'secrets.ANTHROPIC_API_KEY'],
    ['${{ secrets.ANTHROPIC_API_KEY }}', 'pasted-key', 'failed inputs', 'Revoke'],
    [/ +pull-request: \$.*\n/, '', 'failed inputs', 'inputs.pull-request'],
    ['${{ vars.QUORUM_MODE }}', 'advisory', 'warning inputs', 'always passes'],
  ])('reports %s changed to %j as %s', (from, to, outcome, words) => {
    const checks = check(template('private').replace(from, () => to));
    expect(notOk(checks)).toEqual([outcome]);
    expect(renderChecks(checks)).toContain(words);
    expect(renderChecks(checks)).not.toContain('pasted-key');
  });

  it.each([
    ['a checkout of the default branch', readFileSync(MAIN, 'utf8'), false, []],
    ['a queue on Enterprise Server', template('private'), true, ['failed concurrency']],
    [
      "an App's token that lacks a permission",
      template('app').replace(/.*-checks.*\n/, ''),
      false,
      ['failed permissions'],
    ],
    [
      'a relay without its signal',
      template('public-relay'),
      false,
      ['failed events', 'failed events'],
    ],
  ])('judges %s', (_, source, isServer, outcomes) => {
    expect(notOk(check(source, isServer))).toEqual(outcomes);
  });

  it.each(['', 'on: push\njobs: [1]', '- a'])('calls nothing ok in %j', (source) => {
    expect(check(source).map(({ state }) => state)).toEqual([
      'failed',
      ...Array(7).fill('skipped'),
    ]);
  });

  it.each([
    ['timeout-minutes: 20', 15, 'ok'],
    ['timeout-minutes: 10', 15, 'failed'],
    ['', 400, 'failed'],
    ['timeout-minutes: ${{ vars.LIMIT }}', 15, 'skipped'],
  ])('judges a job with %j and a review of %i minutes', (line, timeoutMinutes, state) => {
    const gates = gatesIn(template('private').replace('timeout-minutes: 20', line));
    expect(checkTimeLimit(gates, { limits: { timeoutMinutes } })).toMatchObject([{ state }]);
  });

  it('names the lines of a broken workflow and a broken policy in the working tree', async () => {
    const clone = new ScratchRepository();
    clone.write({ [MAIN]: 'on: a\non: b\n', '.github/quorum.yml': '\nblock-att: high\n' });
    const text = renderChecks(await runDoctor(clone.dir, {}).finally(() => clone.remove()));
    expect(text).toMatch(/FAILED +workflow .*line 2/);
    expect(text).toMatch(/FAILED +policy .*line 2.*\n.*block-at/);
  });
});

describe('GitHub', () => {
  const context = 'quorum/verdict';
  const ruleset = (required) => ({
    rules: [
      { type: 'deletion' },
      { type: 'required_status_checks', parameters: { required_status_checks: [required] } },
    ],
  });
  const policy = (allowed_events, more = {}) => ({
    actionsPolicies: [
      {
        name: 'Events',
        enforcement: 'active',
        rules: [{ type: 'restrict_action_events', parameters: { allowed_events } }],
        ...more,
      },
    ],
  });
  const ALL = ['pull_request_target', 'issue_comment', 'workflow_dispatch'];
  const only = (path) => ({ conditions: { workflow_path: { include: [path], exclude: [] } } });

  async function ask(site, names) {
    const remote = { host: 'github.com', owner: site.owner, repo: site.repo };
    const home = {
      remote,
      isEnterpriseServer: false,
      settings: await readSettings(clientOf(site)),
    };
    return checkGitHub(
      home,
      gatesOf(names.map((name) => parseWorkflow(`${name}.yml`, template(name)))),
    );
  }

  it.each([
    ['public', {}, []],
    ['public', { rules: [], classicChecks: [{ context, app_id: null }] }, []],
    ['public', ruleset({ context: 'review' }), ['failed required status']],
    ['public', ruleset({ context, integration_id: 7 }), ['failed required status']],
    ['app', ruleset({ context, integration_id: 7 }), []],
    ['app', ruleset({ context, integration_id: 15368 }), ['failed required status']],
    ['app', {}, ['warning required status']],
    ['public', { hasMergeQueue: true }, ['failed merge queue']],
    ['public merge-queue', { hasMergeQueue: true, ...policy(ALL, only('public.*')) }, []],
    ['public', { actionsPolicies: [] }, ['failed Actions policy']],
    ['public', { actionsPolicies: null }, ['skipped Actions policy']],
    ['public', policy(['pull_request_target']), ['failed Actions policy']],
    ['public', policy(ALL, { enforcement: 'evaluate' }), ['failed Actions policy']],
    ['public', policy(ALL, only('other.yml')), ['failed Actions policy']],
    ['public', { variables: [{ name: 'QUORUM_MODE', value: 'gating' }] }, []],
    ['public', { variables: [{ name: 'QUORUM_MODE', value: 'Advisory' }] }, ['warning mode']],
    ['public', { variables: [{ name: 'QUORUM_MODE', value: 'off' }] }, ['failed mode']],
    ['public', { variables: null }, ['skipped mode']],
    ['public-relay public-signal', { actionsPolicies: [] }, []],
  ])('judges %s with %j', async (names, settings, outcomes) => {
    const site = await aSite();
    Object.assign(site.settings, ruleset({ context }), policy(ALL), settings);
    expect(notOk(await ask(site, names.split(' ')))).toEqual(outcomes);
  });

  it.each([
    ['public', true],
    ['app', false],
  ])('offers %s a relay: %s', async (name, isOffered) => {
    const settings = await readSettings(clientOf(await aSite()));
    const checks = checkGitHub({ remote: null, settings }, gatesIn(template(name)));
    expect(renderChecks(checks).includes('quorum init --relay --force')).toBe(isOffered);
  });

  it('does not judge rules that it could not read', async () => {
    const site = await aSite({ private: true });
    failing(site, /rules\/branches|graphql/, { status: 403 });
    expect(notOk(await ask(site, ['private']))).toEqual([
      'skipped required status',
      'skipped merge queue',
    ]);
  });
});

describe('models', () => {
  const UNASKED = ['review', 'triage', 'fallback'].map((role) => `skipped ${role} model`);
  const echo = () => httpError(403, { message: 'No. Not for stand-in-model-key' });

  it.each(['provider: bedrock', 'provider: Vertex'])(
    'asks no other provider than %s',
    async (input) => {
      const [gate] = gatesIn(template('private').replace(/anthropic-api-key.*/, input));
      const env = { ANTHROPIC_API_KEY: 'dummy', ANTHROPIC_BASE_URL: 'http://127.0.0.1:1' };
      const checks = await checkModels(defaultPolicy(), env, gate);
      expect(notOk(checks)).toEqual(['skipped key', ...UNASKED]);
    },
  );

  it.each([
    ['all is well', {}, undefined, undefined, []],
    [
      'a model is unknown',
      { triage: 'claude-haiku-1' },
      undefined,
      undefined,
      ['failed triage model'],
    ],
    ['the key is wrong', {}, 'wrong-model-key', undefined, ['failed key', ...UNASKED]],
    [
      'the server echoes the key',
      {},
      undefined,
      echo,
      ['skipped key', ...UNASKED.map((each) => each.replace('skipped', 'failed'))],
    ],
  ])('reports when %s, and shows no key', async (_, models, key, respond, outcomes) => {
    const model = await startModel({ respond });
    const env = { ANTHROPIC_API_KEY: key ?? model.apiKey, ANTHROPIC_BASE_URL: model.url };
    const checks = await checkModels(
      { ...defaultPolicy(), models: { ...defaultPolicy().models, ...models } },
      env,
    ).finally(model.close);
    expect(notOk(checks)).toEqual(outcomes);
    expect(renderChecks(checks)).not.toContain('model-key');
    expect(model.violations).toEqual([]);
  });
});

it('names the plan when a private repository can have no rulesets', async () => {
  const site = await aSite({ files: { 'a.js': 'a\n' } });
  site.settings.planHasRulesets = false;
  const { unread } = (await readSettings(clientOf(site))).value.rulesetChecks;
  expect(unread).toContain('Upgrade to GitHub Pro or Team');
  expect(unread).not.toContain('token');
});

it.each(['app', 'app-merge-queue'])('%s makes no deployment, and takes either id', (name) => {
  expect(template(name)).toContain('deployment: false');
  expect(template(name)).toContain(
    'client-id: ${{ vars.QUORUM_APP_CLIENT_ID || vars.QUORUM_APP_ID }}',
  );
});
