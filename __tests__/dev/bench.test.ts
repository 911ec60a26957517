import { expect, test } from '@jest/globals';
import { billedInputRatio, linesOccurringIn, longestPath } from '../../dev/bench/measures.js';
import { renderTable } from '../../dev/bench/table.js';

test('the longest path leaves out calls that overlap', () => {
  const spans = [
    [0, 10],
    [11, 40],
    [13, 20],
    [21, 25],
  ].map(([startedAt, endedAt]) => ({ startedAt, endedAt }));
  expect(longestPath(spans)).toEqual({ calls: 3, ms: 39 });
});

test('billed input weighs cache writes and reads, and counts only the panel', () => {
  const call = (role, plain, written, read) => ({
    role,
    model: 'claude-sonnet-4-6',
    usage: {
      input_tokens: plain,
      cache_creation_input_tokens: written,
      cache_read_input_tokens: read,
      output_tokens: 500,
    },
  });
  const calls = [call('triage', 900, 0, 0), call('tests', 0, 1000, 0), call('code', 0, 0, 1000)];
  expect(billedInputRatio(calls)).toBeCloseTo(1.35);
});

test('a peer has read the changed lines whose text it sent', () => {
  const lines = [
    { kind: 'added', text: 'say("hi")' },
    { kind: 'removed', text: 'never sent' },
    { kind: 'context', text: 'unchanged' },
  ];
  const requests = [{ messages: [{ content: ' unchanged\n+say("hi")' }] }];
  expect(linesOccurringIn([{ hunks: [{ lines }] }], requests)).toBe(1);
});

test('the table judges medians, and never passes what was not measured', () => {
  const runs = [150, 210, 900].map((actionMib) => ({ actionMib, actionMs: 500, billedRatio: 1.8 }));
  const table = renderTable(new Map([['L', runs]]));
  expect(table).toContain('| Peak memory, MiB | L | 210 | < 200 | **missed** |');
  expect(table).toContain('one uncached pass | L | 1.8 | ≤ 1.8 | met |');
  expect(table).toContain("| Action wall time ÷ peer's | L | – | ≤ 0.4 | not measured |");
});
