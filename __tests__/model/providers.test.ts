import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { startFront } from '../../dev/model/front.js';
import { httpError } from '../../dev/model/replies.js';
import { priceOf, priceWarning } from '../../src/model/cost/prices.js';
import { report, SONNET, task, useModel } from './harness.js';

const harness = useModel();
const ambient = process.env;
let front, home;

beforeEach(async () => {
  front = await startFront(harness.model);
  home = mkdtempSync(join(tmpdir(), 'quorum-providers-'));
  // The clouds' libraries find nothing of the machine's, and ask no metadata service.
  process.env = {
    HOME: home,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_EC2_METADATA_SERVICE_ENDPOINT: front.url,
    METADATA_SERVER_DETECTION: 'none',
    GCE_METADATA_HOST: new URL(front.url).host,
    GOOGLE_CLOUD_PROJECT: 'shop',
    GOOGLE_APPLICATION_CREDENTIALS: join(home, 'google.json'),
    ANTHROPIC_API_KEY: 'stray-key',
    ANTHROPIC_CUSTOM_HEADERS: 'x-stray: stray-header',
  };
});
afterEach(async () => {
  process.env = ambient;
  await front.close();
  rmSync(home, { recursive: true });
  expect(JSON.stringify(front.arrivals)).not.toContain('stray');
});

const sessionOf = (connection, options = {}) =>
  harness.session({ connection: { apiKey: '', baseUrl: front.url, ...connection }, ...options });
async function outlastsSignIn(connection) {
  harness.model.respondWith(() => sleep(400, report()));
  return (await sessionOf(connection, { timing: { signIn: 300 } }).run(task())).finished;
}
const paths = () => front.arrivals.map(({ path }) => path);

describe('an endpoint', () => {
  it.each([
    ['/', ''],
    ['/v1', ''],
    ['/v1/', ''],
    ['/v1/messages', ''],
    ['/team/anthropic', '/team/anthropic'],
    ['/v1/team/v1//', '/v1/team'],
  ])('is reached with no key at an address that ends in %s', async (ending, prefix) => {
    expect((await sessionOf({ baseUrl: front.url + ending }).run(task())).finished).toBe(true);
    expect(paths()).toEqual([`${prefix}/v1/messages`]);
    expect(front.arrivals[0].headers.authorization).toBeUndefined();
  });

  it('costs nothing at a price of zero, however small the budget', async () => {
    const prices = { [SONNET]: { input: 0, output: 0, cacheWrite: 0, cacheRead: 0 } };
    const session = sessionOf({}, { prices, maxCostUsd: 0.0001 });
    expect((await session.run(task())).finished).toBe(true);
    expect(session.usage()).toMatchObject({ calls: 1, costUsd: 0 });
  });

  it('gets no report through when it read only part of the prompt', async () => {
    front.rewrite = (events) => events.replace(/(?<=cache_creation_input_tokens":)\d+/, '2048');
    expect(await sessionOf({}).run(task())).toMatchObject({
      finished: false,
      cause: expect.stringMatching(/cut the prompt short.*context-window/),
    });
  });

  it('is sent no prompt that overflows its window, and asked for no reply that would', async () => {
    const session = sessionOf({}, { contextWindow: 8192 });
    const long = await session.run(task({ shared: 'A line of the diff.\n'.repeat(1000) }));
    expect(long.cause).toMatch(/no room to reply in its window of 8192/);
    expect(paths()).toEqual([]);

    await session.run(task());
    const [{ body, usage }] = harness.model.calls;
    expect(body.max_tokens + usage.cache_creation_input_tokens).toBeLessThan(8192);
  });

  it('is pointed to context-window when it refuses a long prompt as llama.cpp does', async () => {
    const message = 'request (9000 tokens) exceeds the available context size (8192 tokens)';
    front.answers.set('/messages', { status: 400, body: { error: { message } } });
    const session = sessionOf({});
    expect((await session.run(task({ model: 'small' }))).cause).toMatch(
      /too large.*context-window/,
    );
    expect(session.warnings()).toContainEqual(expect.stringMatching(/No context window is known/));
  });
});

describe('GitHub OIDC', () => {
  const federation = (identityToken) => {
    let issued = 0;
    return {
      provider: {
        name: 'federation',
        ruleId: 'fdrl_1',
        organizationId: 'org',
        serviceAccountId: 'svac_1',
        workspaceId: 'wrkspc_1',
        identityToken: identityToken ?? (async (audience) => `jwt-${++issued} ${audience}`),
      },
    };
  };

  it('exchanges a new token of GitHub’s each time the last has run out', async () => {
    const body = { access_token: 'short-lived', token_type: 'Bearer', expires_in: 1 };
    front.answers.set('/v1/oauth/token', { status: 200, body });
    const session = sessionOf(federation());
    expect((await session.run(task())).finished).toBe(true);
    await session.run(task());
    const [first, call, second] = front.arrivals;
    expect(JSON.parse(first.body)).toMatchObject({
      assertion: 'jwt-1 https://api.anthropic.com',
      federation_rule_id: 'fdrl_1',
      organization_id: 'org',
      service_account_id: 'svac_1',
      workspace_id: 'wrkspc_1',
    });
    expect(call.headers.authorization).toBe('Bearer short-lived');
    expect(JSON.parse(second.body).assertion).toMatch(/^jwt-2/);
  });

  it.each([
    [401, 1, /not accepted \(401.*no rule.*anthropic-federation-rule-id/],
    [503, 5, /exchange .* failed \(503.*All 5 attempts/],
  ])('calls no model when the exchange answers %d', async (status, attempts, cause) => {
    front.answers.set('/v1/oauth/token', { status, body: { error: 'no rule matches' } });
    const session = sessionOf(federation());
    expect((await session.run(task())).cause).toMatch(cause);
    expect(paths()).toEqual(Array(attempts).fill('/v1/oauth/token'));
    expect(session.usage().costUsd).toBe(0);
  });

  describe('with an exchange that works', () => {
    const body = { access_token: 'lasting', token_type: 'Bearer', expires_in: 3600 };
    beforeEach(() => void front.answers.set('/v1/oauth/token', { status: 200, body }));
    const never = () => new Promise(() => {});
    const answering = (status) => () =>
      Promise.reject(new Error(`Failed to get ID Token. Error Code : ${status}`));

    it.each([
      ['answers 500', answering(500)],
      ['drops the connection', answering(undefined)],
      ['stalls', never],
    ])('asks GitHub again, at no cost, when it %s', async (_, first) => {
      const answers = [first];
      const identityToken = () => answers.shift()?.() ?? Promise.resolve('jwt');
      const session = sessionOf(federation(identityToken), { timing: { signIn: 300 } });
      expect((await session.run(task())).finished).toBe(true);
      expect(session.usage().calls).toBe(1);
    });

    it('heeds the signal while GitHub stalls', async () => {
      const deadline = new AbortController();
      const stall = () => (deadline.abort(new Error('Time ran out.')), never());
      const session = sessionOf(federation(stall), { signal: deadline.signal });
      expect((await session.run(task())).cause).toBe('Time ran out.');
      expect(session.usage().costUsd).toBe(0);
    });

    it.each([
      [true, report()],
      [false, httpError(401)],
    ])('tries one new token after a 401, and finishes: %s', async (finished, second) => {
      harness.script(httpError(401), second);
      expect((await sessionOf(federation()).run(task())).finished).toBe(finished);
      expect(paths()).toEqual(Array(2).fill(['/v1/oauth/token', '/v1/messages']).flat());
    });
  });

  it('names the permission when GitHub gives no token', async () => {
    const session = sessionOf(federation(() => Promise.reject(new Error('403'))));
    expect((await session.run(task())).cause).toMatch(/no OIDC token \(403\).*id-token: write/);
  });
});

describe('Bedrock', () => {
  const bedrock = { provider: { name: 'bedrock', region: 'eu-west-1' } };
  const signIn = () =>
    Object.assign(process.env, { AWS_ACCESS_KEY_ID: 'DUMMY', AWS_SECRET_ACCESS_KEY: 'dummy' });

  it.each([
    [SONNET, `global.anthropic.${SONNET}`, /^\d{4}/],
    [`eu.anthropic.${SONNET}`, `eu.anthropic.${SONNET}`, /^\d{4}/],
    ['claude-haiku-4-5', 'global.anthropic.claude-haiku-4-5-20251001-v1:0', /^bedrock-/],
  ])('signs a call to %s, and knows its price', async (model, id, version) => {
    signIn();
    const session = sessionOf(bedrock);
    expect(await session.run(task({ model }))).toMatchObject({ finished: true });
    const [{ path, headers, body }] = front.arrivals;
    expect(path).toBe(`/model/${id}/invoke-with-response-stream`);
    expect(headers.authorization).toMatch(/Credential=DUMMY\/\d+\/eu-west-1\/bedrock\//);
    expect(JSON.parse(body).anthropic_version).toMatch(version);
    expect(JSON.parse(body)).not.toHaveProperty('cache_control');
    expect(session.warnings()).toEqual([]);
  });

  it.each([
    [403, 'Not authorized', /Not authorized.*bedrock:InvokeModelWithResponseStream/],
    [400, 'The provided model identifier is invalid.', /Bedrock offers it in eu-west-1/],
    [400, 'Input is too long for requested model.', /too large/],
  ])('explains %d %s', async (status, message, cause) => {
    signIn();
    front.answers.set('-stream', { status, body: { message } });
    expect((await sessionOf(bedrock).run(task())).cause).toMatch(cause);
  });

  it('does not take a slow reply for a stalled sign-in', async () => {
    signIn();
    expect(await outlastsSignIn(bedrock)).toBe(true);
  });

  it('lets a model think in silence for as long as an attempt may take', async () => {
    signIn();
    front.thinking = 200;
    const session = sessionOf(bedrock, { timing: { silence: 50 } });
    expect(await session.run(task())).toMatchObject({ finished: true });
    expect(front.arrivals).toHaveLength(1);
  });

  it('waits out a quota that names no wait', async () => {
    signIn();
    const quota = { status: 429, body: { message: 'Too many tokens, please wait.' } };
    front.answers.set('-stream', quota);
    const onEvent = () => front.arrivals.length > 6 && front.answers.clear();
    expect(await sessionOf(bedrock, { onEvent }).run(task())).toMatchObject({ finished: true });
  });

  it('says how to sign in, and tries no other way', async () => {
    expect((await sessionOf(bedrock).run(task())).cause).toMatch(/no AWS credentials.*AWS_PROFILE/);
    expect(paths()).toEqual([]);
  });
});

describe('Vertex AI', () => {
  const vertex = { provider: { name: 'vertex', region: 'europe-west1', project: 'shop' } };
  function signIn() {
    writeFileSync(join(home, 'subject'), 'dummy');
    const credentials = {
      type: 'external_account',
      audience: 'dummy',
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      token_url: `${front.url}/sts`,
      credential_source: { file: join(home, 'subject') },
    };
    writeFileSync(join(home, 'google.json'), JSON.stringify(credentials));
    front.answers.set('/sts', { status: 200, body: { access_token: 'google', expires_in: 3600 } });
  }

  it.each([
    [SONNET, SONNET],
    ['claude-haiku-4-5', 'claude-haiku-4-5@20251001'],
  ])('calls %s in the project and region', async (model, id) => {
    signIn();
    expect(await sessionOf(vertex).run(task({ model }))).toMatchObject({ finished: true });
    expect(front.arrivals.at(-1)).toMatchObject({
      path: `/projects/shop/locations/europe-west1/publishers/anthropic/models/${id}:streamRawPredict`,
      headers: { authorization: 'Bearer google' },
    });
  });

  it.each([
    [403, /Turned away.*roles\/aiplatform.user in the project shop/],
    [404, /Turned away.*Model Garden.*europe-west1/],
  ])('explains %d', async (status, cause) => {
    signIn();
    front.answers.set('Predict', { status, body: [{ error: { message: 'Turned away' } }] });
    expect((await sessionOf(vertex).run(task())).cause).toMatch(cause);
  });

  it('does not take a slow reply for a stalled sign-in', async () => {
    signIn();
    expect(await outlastsSignIn(vertex)).toBe(true);
  });

  it.each([
    [503, true],
    [400, false],
  ])('after %d from the token service, finishes: %s', async (status, finished) => {
    signIn();
    front.answers.set('/sts', { status, body: { error: 'no' } });
    const onEvent = ({ type }) => type === 'retry' && signIn();
    expect((await sessionOf(vertex, { onEvent }).run(task())).finished).toBe(finished);
  });

  it('says how to sign in, and tries no other way', async () => {
    expect((await sessionOf(vertex).run(task())).cause).toMatch(/no Google credentials.*gcloud/);
    expect(paths()).toEqual([]);
  });
});

it.each([
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 1],
  ['arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-opus-4-6-v1', 5],
  ['claude-haiku-4-5@20251001', 1],
])('%s is priced as the model that it names', (model, input) => {
  expect([priceOf(model, {}).input, priceWarning(model, {})]).toEqual([input, null]);
});
