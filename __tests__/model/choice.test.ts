import { expect, it } from '@jest/globals';
import { modelFrom } from '../../src/cli/environment.js';
import { capacityFor, SHARD_CHARACTERS } from '../../src/core/reading/shards.js';
import { modelAccess } from '../../src/gate/events/access.js';
import { readInputs } from '../../src/gate/events/inputs.js';
import { policyInForce } from '../../src/intake/policy/precedence.js';

const read = (values) => readInputs((name) => values[name] ?? '');
const OIDC = {
  'anthropic-federation-rule-id': 'fdrl_1',
  'anthropic-organization-id': 'org',
  'anthropic-service-account-id': 'svac_1',
};
const identityToken = async () => 'jwt';

it.each([
  [
    { provider: 'Bedrock', region: 'us-east-1' },
    { name: 'bedrock', region: 'us-east-1' },
  ],
  [
    { provider: 'vertex', region: 'global', project: 'shop' },
    { name: 'vertex', project: 'shop' },
  ],
  [OIDC, { name: 'federation', ruleId: 'fdrl_1', organizationId: 'org', identityToken }],
])('the inputs %j need no key', (values, provider) => {
  expect(read(values).problems).toEqual([]);
  expect(modelAccess(read(values), {}, identityToken)).toMatchObject({ provider });
});

it.each([
  [{ provider: 'azure' }, /anthropic, bedrock or vertex/],
  [{ provider: 'bedrock' }, /`region`/],
  [{ provider: 'bedrock', region: 'US East (Ohio)' }, /`region`/],
  [{ provider: 'vertex', region: 'global' }, /`project`/],
  [{ region: 'global' }, /Set `provider`/],
  [{ 'anthropic-federation-rule-id': 'fdrl_1' }, /`anthropic-organization-id`/],
  [{ ...OIDC, 'anthropic-api-key': 'key' }, /Keep one/],
  [{ ...OIDC, provider: 'bedrock', region: 'us-east-1' }, /Keep one/],
])('the inputs %j are refused', (values, problem) => {
  expect(read(values).problems).toEqual([expect.stringMatching(problem)]);
});

it.each([
  [null, /id-token: write/],
  ['fork', /pull_request_target/],
])('a job with no OIDC token is told why (without secrets: %s)', (withoutSecrets, advice) => {
  expect(modelAccess(read(OIDC), { withoutSecrets }, null).unavailable).toMatch(advice);
});

it('the command line keeps the key and address in the shell out of a cloud connection', () => {
  const env = {
    ANTHROPIC_API_KEY: 'key',
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:1',
    AWS_REGION: 'us-east-1',
    CLOUD_ML_REGION: 'global',
    ANTHROPIC_VERTEX_PROJECT_ID: 'shop',
    ANTHROPIC_VERTEX_BASE_URL: 'http://127.0.0.1:2',
  };
  expect(modelFrom(env)).toEqual({ apiKey: 'key', baseUrl: 'http://127.0.0.1:1' });
  expect(modelFrom({ ...env, QUORUM_PROVIDER: 'bedrock' })).toEqual({
    apiKey: '',
    baseUrl: null,
    provider: { name: 'bedrock', region: 'us-east-1' },
  });
  expect(modelFrom({ ...env, QUORUM_PROVIDER: 'vertex' })).toEqual({
    apiKey: '',
    baseUrl: 'http://127.0.0.1:2',
    provider: { name: 'vertex', region: 'global', project: 'shop' },
  });
  expect(() => modelFrom({ QUORUM_PROVIDER: 'bedrock', ANTHROPIC_API_KEY: 'key' })).toThrow(
    /AWS_REGION/,
  );
});

it.each([
  [{ model: 'claude-opus-5-6' }, 'claude-haiku-5-5', 'claude-opus-4-8'],
  [{ model: 'qwen3' }, 'qwen3', 'qwen3'],
  [{ model: 'qwen3', 'triage-model': 'tiny' }, 'tiny', 'qwen3'],
  [{ model: 'eu.anthropic.claude-x' }, 'eu.anthropic.claude-x', 'eu.anthropic.claude-x'],
])('with %j, %s triages and %s is the fallback', (settings, triage, fallback) => {
  expect(policyInForce({ path: '', settings }, {}).models).toMatchObject({ triage, fallback });
});

it.each([
  [undefined, SHARD_CHARACTERS],
  [1_000_000, SHARD_CHARACTERS],
  [32_000, 25_000],
  [8192, 2000],
])('a context-window of %s gives shards of %d characters', (tokens, characters) => {
  const policy = policyInForce({ path: '', settings: { 'context-window': tokens } }, {});
  expect(capacityFor(policy.contextWindow)).toBe(characters);
});
