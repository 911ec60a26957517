import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { showProgress } from '../../src/cli/progress.js';

const start = (agent) => ({ type: 'start', role: agent, agent, model: 'small' });
const stop = (agent) => ({ type: 'stop', role: agent, agent, turns: 1, outcome: '0 findings' });

function writesOf(screen, env, events) {
  const writes = [];
  const progress = showProgress({ ...screen, write: (text) => writes.push(text) }, env);
  events.forEach(progress.hear);
  progress.stop();
  return writes;
}

test.each([
  ['a pipe', {}, {}],
  ['a dumb terminal', { isTTY: true }, { TERM: 'dumb' }],
])('%s gets plain start and stop lines', (_, screen, env) => {
  expect(writesOf(screen, env, [start('code'), stop('code')])).toEqual([
    'code started on small\n',
    'code finished in 1 turn: 0 findings\n',
  ]);
});

test('a terminal gets a row for each reviewer at work, erased at the end', () => {
  const call = { type: 'call', agent: 'tests', costUsd: 0.25 };
  const events = [start('code'), start('tests'), call, stop('code')];
  const writes = writesOf({ isTTY: true }, { NO_COLOR: '1' }, events);
  expect(stripVTControlCharacters(writes.at(-2))).toMatch(
    /✓ code finished.*\n. tests +\d+ s, turn 2\n +1 at work, .*0\.25/,
  );
  expect(writes.at(-1)).toBe('\r\u001B[2A\u001B[J');
  expect(writes.join('')).not.toMatch(/\[\d+m/);
});

test('the rows fit a short terminal', () => {
  const writes = writesOf({ isTTY: true, rows: 4 }, {}, [...'abcdef'].map(start));
  expect(writes.at(-2).match(/\n/g)).toHaveLength(3);
  expect(writes.at(-2)).toContain('6 at work');
});
