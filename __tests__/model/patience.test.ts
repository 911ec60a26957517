import { expect, test } from '@jest/globals';
import { rateLimit } from '../../dev/model/accounts.js';
import { httpError } from '../../dev/model/replies.js';
import { Limiter } from '../../src/model/transport/limiter.js';
import { OPUS, report, SONNET, task, useModel } from './harness.js';

const stage = useModel();
const panel = (session, agents, overrides = {}) =>
  Promise.all([...agents].map((agent) => session.run(task({ agent, ...overrides }))));
const BARE_429 = httpError(429, { headers: {} });

test.each([
  ['names its wait', true],
  ['names no wait', false],
])('ten calls get through a limit of one at a time that %s', async (_, namesWait) => {
  const limit = rateLimit({ windowMs: 40, namesWait });
  stage.model.respondWith((call) => limit(call) ?? report());
  const outcomes = await panel(stage.session(), 'abcdefghij', { fallbackModel: OPUS });
  expect(outcomes).toMatchObject(Array(10).fill({ finished: true, model: SONNET }));
});

test('a limit that lets nothing through gives way to the fallback', async () => {
  stage.model.respondWith(({ model }) => (model === SONNET ? BARE_429 : report()));
  const session = stage.session({ timing: { patience: 60 } });
  const outcomes = await panel(session, 'abc', { fallbackModel: OPUS });
  expect(outcomes).toMatchObject(Array(3).fill({ finished: true, model: OPUS }));
});

test('a request that no quota can hold fails alone', async () => {
  stage.model.respondWith(({ shared }) => (shared === 'Huge.' ? BARE_429 : report()));
  const session = stage.session({ maxConcurrency: 1, timing: { patience: 300 } });
  const [huge, others] = await Promise.all([
    session.run(task({ shared: 'Huge.' })),
    panel(session, 'abc'),
  ]);
  expect(huge).toMatchObject({ code: 'rate-limit', cause: expect.stringContaining('No call got') });
  expect(others).toMatchObject(Array(3).fill({ finished: true }));
});

test('a pause holds one model, halves the slots once, and a reply gives one back', async () => {
  const stop = new AbortController();
  const limiter = new Limiter(4, { backoff: 1, patience: 60_000 }, stop.signal);
  const begun = [];
  const begin = async (...models) => {
    for (const model of models)
      void limiter.run(model, 0, () => new Promise(() => begun.push(model)));
    await new Promise(setImmediate);
  };
  limiter.pause(SONNET, 50_000);
  limiter.pause(SONNET, 50_000);
  await begin(SONNET, OPUS, OPUS, OPUS);
  expect(begun).toEqual([OPUS, OPUS]);
  limiter.noteReply(OPUS);
  stop.abort();
  await begin();
  expect(begun).toEqual([OPUS, OPUS, SONNET]);
});
