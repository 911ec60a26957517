import { expect, test } from '@jest/globals';
import { needsWorkspace, refusesStrictTools } from '../../dev/model/accounts.js';
import { httpError } from '../../dev/model/replies.js';
import { checkModels } from '../../src/cli/doctor/model-checks.js';
import { modelFrom } from '../../src/cli/environment.js';
import { modelAccess } from '../../src/gate/events/access.js';
import { readInputs } from '../../src/gate/events/inputs.js';
import { aPolicy } from '../builders.js';
import { report, task, useModel } from './harness.js';

const stage = useModel();
const under = (rule) => stage.model.respondWith((call) => rule(call) ?? report());
const shell = (more = {}) => ({
  ANTHROPIC_API_KEY: stage.model.apiKey,
  ANTHROPIC_BASE_URL: stage.model.url,
  ...more,
});
const inputsOf = (given) => readInputs((name) => given[name] ?? '');
const run = (connection) => stage.session({ connection }).run(task());

test('a workspace beside a key is sent, from an input or from the shell', async () => {
  under(needsWorkspace('wrkspc_1'));
  const inputs = inputsOf({
    'anthropic-api-key': stage.model.apiKey,
    'anthropic-base-url': stage.model.url,
    'anthropic-workspace-id': 'wrkspc_1',
  });
  expect(inputs.problems).toEqual([]);
  expect((await run(modelAccess(inputs, {}, null))).finished).toBe(true);
  expect((await run(modelFrom(shell({ ANTHROPIC_WORKSPACE_ID: 'wrkspc_1' })))).finished).toBe(true);
});

test.each(['', 'wrkspc_2', 'two\nlines'])(
  'the workspace %j fails at once, and names the setting',
  async (id) => {
    under(needsWorkspace('wrkspc_1'));
    expect(await run(modelFrom(shell({ ANTHROPIC_WORKSPACE_ID: id })))).toMatchObject({
      code: 'credentials',
      cause: expect.stringContaining('ANTHROPIC_WORKSPACE_ID'),
    });
    expect(stage.model.calls.length).toBeLessThanOrEqual(1);
  },
);

test('OIDC needs its service account', () => {
  const given = { 'anthropic-federation-rule-id': 'fdrl_1', 'anthropic-organization-id': 'org' };
  expect(inputsOf(given).problems).toEqual([
    expect.stringContaining('anthropic-service-account-id'),
  ]);
});

test('a review goes on where strict tools are forbidden', async () => {
  under(refusesStrictTools);
  expect(await stage.session().run(task())).toMatchObject({ finished: true });
});

test.each([
  ['passes where only strict tools are refused', refusesStrictTools, []],
  [
    'fails where tools are',
    ({ body }) => (body.tools.length > 1 ? httpError(400) : undefined),
    ['review model', 'fallback model'],
  ],
  [
    "fails where the policy's effort is",
    ({ body }) => (body.output_config.effort === 'max' ? httpError(400) : undefined),
    ['review model', 'fallback model'],
  ],
])('doctor %s', async (_, rule, failures) => {
  under(rule);
  const checks = await checkModels(aPolicy({ effort: 'max' }), shell());
  expect(checks.filter(({ state }) => state !== 'ok').map(({ name }) => name)).toEqual(failures);
});
