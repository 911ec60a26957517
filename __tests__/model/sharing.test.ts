import { describe, expect, test } from '@jest/globals';
import { cutOff, dropped } from '../../dev/model/replies.js';
import { read, report, SONNET, task, useModel } from './harness.js';

const stage = useModel({ latency: 20 });
const panel = (session, overrides = {}, agents = ['a', 'b', 'c', 'd']) =>
  Promise.all(agents.map((agent) => session.run(task({ agent, ...overrides }))));
const billed = (field) => stage.model.calls.map(({ usage }) => usage[field]);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const mostAtOnce = ({ calls }) =>
  Math.max(
    ...calls.map(
      ({ startedAt }) =>
        calls.filter((c) => c.startedAt <= startedAt && startedAt < c.endedAt).length,
    ),
  );

describe('the prefix', () => {
  test('is written once and read by the rest, and the usage is what was billed', async () => {
    const session = stage.session();
    await panel(session);
    const [written] = billed('cache_creation_input_tokens');
    expect(written).toBeGreaterThan(4000);
    expect(billed('cache_read_input_tokens')).toEqual([0, written, written, written]);
    const [input, output] = [sum(billed('input_tokens')), sum(billed('output_tokens'))];
    expect(session.usage()).toEqual({
      calls: 4,
      inputTokens: input,
      cacheWriteTokens: written,
      cacheReadTokens: 3 * written,
      outputTokens: output,
      costUsd: expect.closeTo((input * 2 + written * (2.5 + 3 * 0.1) + output * 10) / 1e6, 9),
    });
  });

  test('grows with the conversation, even past the look-back', async () => {
    const many = { ...read(), content: Array(15).fill(read().content[0]) };
    stage.script(read(), many, read(), read(), report());
    await stage.session().run(task());
    const [reads, writes] = [
      billed('cache_read_input_tokens'),
      billed('cache_creation_input_tokens'),
    ];
    expect(reads.slice(1)).toEqual(reads.slice(0, -1).map((tokens, turn) => tokens + writes[turn]));
  });

  test('is not waited for beyond the time-out', async () => {
    let answer;
    const held = new Promise((resolve) => (answer = resolve));
    stage.model.respondWith(({ role }) => (role === 'a' ? held : report()));
    const session = stage.session({ timing: { follow: 10 } });
    const [first, second] = ['a', 'b'].map((agent) => session.run(task({ agent })));
    expect(await second).toMatchObject({ finished: true });
    answer(report());
    await first;
  });

  test('leaves slots to other prefixes while followers wait', async () => {
    const session = stage.session({ maxConcurrency: 2 });
    await Promise.all([panel(session), panel(session, { shared: 'Another shard.' }, ['x'])]);
    expect(
      stage.model.calls
        .slice(0, 2)
        .map(({ role }) => role)
        .sort(),
    ).toEqual(['a', 'x']);
    expect(mostAtOnce(stage.model)).toBeLessThanOrEqual(2);
  });

  test('is used up before a newer one is written', async () => {
    const session = stage.session({ maxConcurrency: 1 });
    await Promise.all([
      panel(session, {}, ['a', 'b']),
      panel(session, { shared: 'Another shard.' }, ['x', 'y']),
    ]);
    expect(stage.model.calls.map(({ role }) => role)).toEqual(['a', 'b', 'x', 'y']);
  });
});

describe('the budget', () => {
  test('makes calls wait when only one worst case fits', async () => {
    const outcomes = await panel(stage.session({ maxCostUsd: 0.5 }));
    expect(outcomes).toMatchObject(Array(4).fill({ finished: true }));
    expect(mostAtOnce(stage.model)).toBe(1);
  });

  test('lowers the output limit to fit', async () => {
    expect(await stage.session({ maxCostUsd: 0.1 }).run(task())).toMatchObject({ finished: true });
    expect(stage.model.calls[0].body.max_tokens).toBeLessThan(10_000);
  });

  test.each([0.01, 0.1, 0.5, 1.3])('of %d USD holds when replies use all they may', async (cap) => {
    stage.script(cutOff(report()));
    const session = stage.session({ maxCostUsd: cap });
    const outcomes = await panel(session);
    expect(outcomes.map(({ cause }) => cause).join()).toContain('max-cost-usd');
    expect(session.usage().costUsd).toBeLessThanOrEqual(cap);
  });

  test('is charged for a broken stream', async () => {
    stage.script(dropped(), report());
    const session = stage.session();
    await session.run(task());
    expect(session.usage().cacheWriteTokens).toBe(sum(billed('cache_creation_input_tokens')));
    expect(session.usage().outputTokens).toBeGreaterThan(sum(billed('output_tokens')));
  });

  test('never stops a free model', async () => {
    const prices = { [SONNET]: { input: 0, output: 0, cacheWrite: 0, cacheRead: 0 } };
    const outcome = await stage.session({ prices, maxCostUsd: 0 }).run(task());
    expect(outcome.finished).toBe(true);
  });

  test('warns once of a model with no price', async () => {
    const session = stage.session();
    await panel(session, { model: 'mystery' });
    expect(session.warnings()).toEqual([
      expect.stringContaining('No price is known for mystery'),
      expect.stringContaining('No context window is known for mystery'),
    ]);
  });
});
