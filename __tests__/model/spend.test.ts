import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cutOff, dropped, httpError, midStreamError, refusal } from '../../dev/model/replies.js';
import { billedTokens } from '../../src/model/cost/budget.js';
import { OPUS, read, report, SONNET, task, useModel } from './harness.js';

const stage = useModel();

/** USD per million tokens of input, cache writes, cache reads and output. */
const RATES = { [SONNET]: [2, 2.5, 0.1, 10], [OPUS]: [5, 6.25, 0.5, 25] };
const PROMPT_COUNTS = ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'];

const billed = (calls) =>
  calls
    .flatMap(({ model, usage }) =>
      [...PROMPT_COUNTS, 'output_tokens'].map((name, at) => usage[name] * RATES[model][at]),
    )
    .reduce((sum, micro) => sum + micro / 1e6, 0);

/** Makes the stand-in bill a token for every byte of this call's prompt. */
function billDensely(call) {
  let { usage } = call;
  Object.defineProperty(call, 'usage', {
    get: () => usage,
    set(counts) {
      usage = { ...counts };
      for (const name of PROMPT_COUNTS) usage[name] = Math.floor(counts[name] * 2.5);
    },
  });
}

const REPLIES = [
  report(),
  read(),
  cutOff(report()),
  refusal(),
  dropped(),
  midStreamError(),
  httpError(529),
];

test('the bill never passes the cap, whatever runs at once, breaks or falls back', async () => {
  const runs = fc.record({
    cents: fc.integer({ min: 5, max: 150 }),
    agents: fc.integer({ min: 1, max: 6 }),
    kilobytes: fc.integer({ min: 1, max: 120 }),
    dense: fc.boolean(),
    replies: fc.array(fc.constantFrom(...REPLIES), { minLength: 1, maxLength: 8 }),
  });
  let [run, fullest] = [0, 0];
  const holds = async ({ cents, agents, kilobytes, dense, replies }) => {
    const { calls } = stage.model;
    calls.length = 0;
    run += 1;
    stage.model.respondWith((call) => {
      if (dense) billDensely(call);
      return replies[calls.indexOf(call) % replies.length];
    });
    const session = stage.session({ maxCostUsd: cents / 100 });
    const tasks = Array.from({ length: agents }, (_, at) => {
      const shared = `${run} ${at % 3} ${'x'.repeat(kilobytes * 1000)}`;
      return task({ agent: `a${at}`, shared, fallbackModel: OPUS, maxTokens: 5000, maxTurns: 3 });
    });
    await Promise.all(tasks.map((each) => session.run(each)));

    expect(billed(calls)).toBeLessThanOrEqual(session.usage().costUsd + 1e-9);
    expect(session.usage().costUsd).toBeLessThanOrEqual(cents / 100);
    fullest = Math.max(fullest, billed(calls) / (cents / 100));
  };
  const denseText = { cents: 25, agents: 1, kilobytes: 100, dense: true, replies: [report()] };
  await fc.assert(fc.asyncProperty(runs, holds), { seed: 5, numRuns: 30, examples: [[denseText]] });
  expect(fullest).toBeGreaterThan(0.8);
});

const content = [{ type: 'text', text: 'x'.repeat(3000) }];

test.each([
  ['a reply with no counts', { message: { content } }],
  [
    'a stream that broke before its counts',
    { fault: {}, accepted: true, partial: { content, usage: { input_tokens: 0 } } },
  ],
])('%s is charged for all that it may have used', (_, exchange) => {
  const tokens = billedTokens(exchange, { promptTokens: 900, maxTokens: 5000, elapsedMs: 1 });
  expect(tokens.cacheWriteTokens).toBe(900);
  expect(tokens.outputTokens).toBeGreaterThanOrEqual(3000);
});
