import { describe, expect, jest, test } from '@jest/globals';
import { dropped, httpError, midStreamError, stalled } from '../../dev/model/replies.js';
import { startModel } from '../../dev/model/stand-in.js';
import { OPUS, read, report, SONNET, task, useModel } from './harness.js';

const stage = useModel();
const panel = (session, overrides = {}) =>
  Promise.all(['a', 'b', 'c'].map((agent) => session.run(task({ agent, ...overrides }))));
const failure = (cause) => ({ finished: false, cause: expect.stringMatching(cause) });

describe.each([
  ['408', httpError(408), 5, /408/],
  ['429', httpError(429, { headers: { 'retry-after': '0' } }), 5, /rate limit/],
  ['500', httpError(500, { headers: {} }), 5, /500/],
  ['529', httpError(529), 5, /overloaded/],
  ['a 400 marked for retry', httpError(400, { headers: { 'x-should-retry': 'true' } }), 5, /400/],
  ['a dropped connection', dropped(), 3, /broke off/],
  ['an error in the stream', midStreamError(), 3, /overloaded/],
])('%s', (_, reply, attempts, cause) => {
  test('goes unnoticed when it passes', async () => {
    stage.script(reply, reply, report());
    expect(await stage.session().run(task())).toMatchObject({ finished: true, turns: 1 });
  });

  test('ends the task when it lasts', async () => {
    stage.script(reply);
    expect(await stage.session().run(task())).toMatchObject(failure(cause));
    expect(stage.model.calls).toHaveLength(attempts);
  });
});

test.each(
  [
    ['rate-limit', httpError(429, { headers: { 'retry-after': '0' } })],
    ['overloaded', httpError(529)],
    ['outage', httpError(500)],
    ['outage', dropped()],
    ['credentials', httpError(401)],
    ['credentials', httpError(403)],
    ['billing', httpError(402)],
    ['unknown-model', httpError(404)],
    ['too-large', httpError(413)],
    ['bad-request', httpError(422)],
    ['bad-report', read()],
    ['budget', report(), { maxCostUsd: 0.000001 }],
    ['timeout', stalled(), { timing: { silence: 50 } }],
    ['timeout', report(), { signal: AbortSignal.abort(new DOMException('Late', 'TimeoutError')) }],
    ['cancelled', report(), { signal: AbortSignal.abort(new Error('Stopped')) }],
  ].map(([code, reply, options]) => ({ code, reply, options })),
)('a failure has the code $code', async ({ code, reply, options }) => {
  stage.script(reply);
  expect(await stage.session(options).run(task())).toMatchObject({ finished: false, code });
});

test('gives up on a silent stream', async () => {
  stage.script(stalled());
  const outcome = await stage.session({ timing: { silence: 50 } }).run(task());
  expect(outcome).toMatchObject(failure(/stopped answering/));
});

test('gives up on a stream that is never silent for long enough, and pays for it', async () => {
  stage.script(stalled());
  const session = stage.session({ timing: { attempt: 100 } });
  expect(await session.run(task())).toMatchObject(failure(/in time.*timeout-minutes.*3 attempts/));
  expect(session.usage().calls).toBe(3);
});

test.each([
  ['a 400', httpError(400), 2],
  ['a 422', httpError(422), 2],
  ['an error not to be retried', httpError(500, { headers: { 'x-should-retry': 'false' } }), 2],
  ['a schema rejected, strict or not', httpError(400, { message: 'Bad schema' }), 3],
  ['a long prompt', httpError(400, { message: 'prompt is too long' }), 6],
])('six tasks that each meet %s make only the calls that could differ', async (_, reply, calls) => {
  stage.script(reply);
  const session = stage.session();
  for (const agent of 'abcdef') expect((await session.run(task({ agent }))).finished).toBe(false);
  expect(stage.model.calls).toHaveLength(calls);
});

test.each([
  ['a bad key', httpError(401), /rejected the key \(401\). Check the anthropic-api-key/],
  ['unpaid bills', httpError(402), /billing/],
  ['no credit', httpError(400, { message: 'Your credit balance is too low' }), /billing/],
  ['a spend limit', httpError(429, { code: 'enforced_spend_limit_reached' }), /spend limit/],
  ['no access', httpError(403), /may not use claude-sonnet-5-6/],
  ['a retention rule', httpError(400, { message: 'Needs 30-day retention' }), /may not use/],
  ['a retired model', httpError(404), /does not know claude-sonnet-5-6/],
  ['a wait of hours', httpError(429, { headers: { 'retry-after': '7200' } }), /120 minutes/],
])('%s fails every task after one call', async (_, reply, cause) => {
  stage.script(reply);
  const session = stage.session();
  expect(await panel(session)).toMatchObject(Array(3).fill(failure(cause)));
  expect(stage.model.calls).toHaveLength(1);
  expect(session.usage().costUsd).toBe(0);
});

test.each([
  ['a long prompt', httpError(400, { message: 'prompt is too long' })],
  ['a rejection', httpError(422)],
  ['an error not to be retried', httpError(500, { headers: { 'x-should-retry': 'false' } })],
  ['an error that outlasts its retries', httpError(500)],
])('%s in one task leaves the others alone', async (_, reply) => {
  stage.model.respondWith(({ role }) => (role === 'a' ? reply : report()));
  const outcomes = await panel(stage.session());
  expect(outcomes.map(({ finished }) => finished)).toEqual([false, true, true]);
});

test('once two tasks have given up on a model, the rest go straight to the fallback', async () => {
  stage.model.respondWith(({ model }) => (model === SONNET ? httpError(529) : report()));
  const session = stage.session();
  for (const agent of ['a', 'b', 'c']) {
    const outcome = await session.run(task({ agent, fallbackModel: OPUS }));
    expect(outcome).toMatchObject({ finished: true, model: OPUS });
  }
  expect(stage.model.calls.filter(({ role }) => role === 'c')).toMatchObject([{ model: OPUS }]);
});

test('goes on without strict tools when their schemas are rejected', async () => {
  const rejection = httpError(400, { message: 'Schema is too complex for compilation.' });
  stage.model.respondWith(({ body }) => (body.tools[0].strict ? rejection : report()));
  const session = stage.session();
  expect(await panel(session)).toMatchObject(Array(3).fill({ finished: true }));
  expect(session.warnings()).toEqual([expect.stringContaining('strict')]);
});

describe('the signal', () => {
  test.each([
    ['a stalled stream', stalled()],
    ['a wait to retry', httpError(429, { headers: { 'retry-after': '80' } })],
    ['a tool that hangs', read()],
  ])('ends %s, and the tasks behind it', async (_, reply) => {
    const deadline = new AbortController();
    stage.model.respondWith(() => {
      setTimeout(() => deadline.abort(new Error('Time ran out.')), 30);
      return reply;
    });
    const session = stage.session({ signal: deadline.signal, maxConcurrency: 1 });
    const outcomes = await panel(session, { runners: { read: () => new Promise(() => {}) } });
    expect(outcomes).toMatchObject(Array(3).fill({ finished: false, cause: 'Time ran out.' }));
  });
});

describe('the connection', () => {
  test('never shows the key', async () => {
    stage.script(httpError(400, { message: `Bad header: Bearer ${stage.model.apiKey}` }));
    expect((await stage.session().run(task())).cause).toContain('Bearer ***');
  });

  test.each([
    ['a key of two lines', { apiKey: 'one\ntwo' }, /line break/],
    ['a base URL that is none', { baseUrl: 'not a url' }, /anthropic-base-url/],
  ])('names %s without a call', async (_, given, cause) => {
    const connection = { apiKey: 'key', baseUrl: stage.model.url, ...given };
    expect(await stage.session({ connection }).run(task())).toMatchObject(failure(cause));
    expect(stage.model.calls).toEqual([]);
  });

  test('charges nothing when the server is down', async () => {
    const gone = await startModel();
    await gone.close();
    const session = stage.session({ connection: { apiKey: 'key', baseUrl: gone.url } });
    expect(await session.run(task())).toMatchObject(failure(/not be reached \(ECONNREFUSED/));
    expect(session.usage().costUsd).toBe(0);
  });

  test('sends no key to a server that needs none, whatever the environment holds', async () => {
    const open = await startModel({ apiKey: '', respond: () => report() });
    const env = jest.replaceProperty(process, 'env', {
      ANTHROPIC_API_KEY: 'ambient',
      ANTHROPIC_BASE_URL: stage.model.url,
      ANTHROPIC_CUSTOM_HEADERS: 'x-extra: ambient',
    });
    const session = stage.session({ connection: { apiKey: '', baseUrl: open.url } });
    const outcome = await session.run(task());
    env.restore();
    await open.close();
    expect(outcome.finished).toBe(true);
    expect(JSON.stringify(open.calls[0].headers)).not.toMatch(/ambient|authorization/);
  });
});
