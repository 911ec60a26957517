import { expect, test } from '@jest/globals';
import { shareOf, signTest } from '../../../src/history/backtest/figures.js';
import { Meter, perfectCacheCost } from '../../../src/history/backtest/meter.js';
import { onceEach, parseCases } from '../../../src/history/backtest/subject.js';

test.each([
  [0, 10, [0, 0.278]],
  [5, 10, [0.237, 0.763]],
  [10, 10, [0.722, 1]],
  [0, 0, [0, 1]],
])('%i of %i has the interval %j', (part, length, interval) => {
  const items = Array.from({ length }, (_, at) => at < part);
  expect(shareOf(items, Boolean).interval).toEqual(interval);
});

test.each([
  [0, 0, 1],
  [3, 3, 1],
  [5, 0, 0.0625],
  [1, 9, 0.0215],
])('%i wins and %i losses have p = %d', (wins, losses, p) => {
  expect(signTest(wins, losses)).toBeCloseTo(p, 4);
});

test('a perfect cache writes a prefix once, and each later turn reads what came before', () => {
  const prices = { own: { input: 1e6, cacheWrite: 2e6, cacheRead: 1e5, output: 0 } };
  const call = (agent, turn, inputTokens) => ({
    ...{ agent, turn, model: 'own', prefix: 'p', prefixShare: 100 / inputTokens },
    tokens: { inputTokens, cacheWriteTokens: 0, cacheReadTokens: 0, outputTokens: 0 },
  });
  const calls = [call('a', 1, 110), call('b', 1, 110), call('a', 2, 150), call('a', 3, 160)];
  expect(perfectCacheCost(calls, prices)).toBeCloseTo(
    200 + 10 + (10 + 10) + (10 + 100) + (15 + 20),
  );
});

test('the verifier of repeats waits for the other verifiers', () => {
  const meter = new Meter();
  for (const agent of ['code', 'verifier (1/2)', 'verifier (2/2)', 'verifier of repeats'])
    meter.record({ type: 'start', role: agent.split(' ')[0], agent, model: 'own' });
  expect(meter.effort({}).longestSequence.conversations).toBe(3);
});

test.each([
  [[], 1],
  [['security'], 2],
])('when %j wait for triage, however soon it answers, %i are in sequence', (afterTriage, most) => {
  const meter = new Meter();
  meter.record({ type: 'start', role: 'triage', agent: 'triage' });
  meter.record({ type: 'stop', role: 'triage', agent: 'triage' });
  meter.record({ type: 'decision', subject: 'panel', afterTriage });
  for (const role of ['code', 'security']) meter.record({ type: 'start', role, agent: role });
  expect(meter.effort({}).longestSequence.conversations).toBe(most);
});

const change = { base: 'aaaaaaa', head: 'bbbbbbb' };

test.each([
  [[], 'fewer than 1'],
  [[{ id: 'a' }], 'case 1 needs base and head'],
  [[{ ...change, base: '--all' }], 'be a commit id'],
  [[{ ...change, outcome: 'broke' }], 'needs fixedBy or comments'],
  [[{ ...change, date: '2026-13-45' }], 'is no day'],
  [[change, change], 'two cases have the id'],
])('the list %j is refused', (list, message) => {
  expect(() => parseCases('cases.json', JSON.stringify(list))).toThrow(message);
});

test('a change that two fixes point to counts once', () => {
  const list = ['ccccccc', 'ddddddd'].map((fixedBy) => ({ ...change, id: fixedBy, fixedBy }));
  expect(onceEach(parseCases('', JSON.stringify(list))).map(({ id }) => id)).toEqual(['ccccccc']);
});
