import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { EMPTY_LEDGER } from '../../src/core/ledger.js';
import { incompleteResult } from '../../src/core/verdict/incomplete.js';
import { decodeLedger } from '../../src/gate/ledger/codec.js';
import { countRun } from '../../src/gate/ledger/runs.js';
import { statsPage } from '../../src/history/stats/page.js';
import { gatherStats } from '../../src/history/stats/stats.js';
import { statsText } from '../../src/history/stats/terminal.js';
import { aRememberedFinding } from '../builders.js';

const PULL = { repository: 'us/shop', number: 1, title: 'Add', url: 'https://example.com/1' };
const APPROVED = { verdict: 'APPROVED', complete: true, reasons: [] };

const statsOf = (ledgers, pull = PULL) =>
  gatherStats(
    ledgers.map((ledger) => ({ kind: 'believed', pull, ledger: { ...EMPTY_LEDGER, ...ledger } })),
    { repositories: ['us/shop'], since: '2026-01-01' },
  );

/** The ledger after these runs. */
const after = (...runs) =>
  runs.reduce((before, { result = APPROVED, seconds, ...changed }) => {
    const ledger = { ...before, ...changed };
    return { ...ledger, runs: countRun(before, { result, ledger, seconds }) };
  }, EMPTY_LEDGER);

const closed = (id, status, rest = {}) =>
  aRememberedFinding({ id, status, gating: false, ...rest });

test('each finding that ever gated has one fate, by reviewer and by folder', async () => {
  const dispute = { by: 'author', argument: 'It is bounded.', heard: true };
  const deep = { path: 'src/api/v1/a.js', sources: ['code', 'security'] };
  const ledger = after(
    { findings: ['Q1', 'Q2', 'Q3', 'Q4'].map((id) => aRememberedFinding({ id })) },
    {
      result: { ...APPROVED, reasons: [{ code: 'overridden' }] },
      findings: [
        closed('Q1', 'fixed', deep),
        closed('Q2', 'waived'),
        closed('Q3', 'dismissed', { dispute }),
        aRememberedFinding({ id: 'Q4', path: 'a.js' }),
        closed('Q5', 'fixed'),
      ],
    },
  );
  expect((await statsOf([ledger])).gatingFindings).toMatchObject({
    all: { total: 4, fixed: 1, waived: 1, dismissed: 1, overridden: 1, open: 0, disputed: 1 },
    byReviewer: [
      { name: 'code', total: 4 },
      { name: 'security', total: 1, fixed: 1 },
    ],
    byFolder: [{ name: 'src/', total: 2 }, { name: './', overridden: 1 }, { name: 'src/api/' }],
  });
});

test('runs are counted by ending and cause, and only the latest rounds keep their times', async () => {
  const rounds = Array.from({ length: 30 }, (_, at) => ({
    rounds: { ...EMPTY_LEDGER.rounds, count: at + 1 },
    seconds: at + 1,
  }));
  const failed = (cause) => ({ result: incompleteResult({ message: '', cause }), seconds: 999 });
  expect(await statsOf([after(failed('budget'), ...rounds, failed(undefined))])).toMatchObject({
    reviews: 30,
    verdicts: { pullRequests: { incomplete: 1 }, runs: { approved: 30, incomplete: 2 } },
    incompleteByCause: { budget: 1, other: 1 },
    secondsToVerdict: { reviews: 20, median: 20, p90: 28 },
  });
});

test('a ledger of version 1 gives its spend and decisions, even without its history', async () => {
  const released = JSON.parse(readFileSync('__tests__/gate/fixtures/released-v1.json', 'utf8'));
  const { ledger } = decodeLedger(released.block);
  const waived = released.result.findings
    .filter(({ status }) => status === 'waived')
    .map(({ id }) => id);
  for (const each of [ledger, { ...ledger, history: [] }]) {
    const stats = await statsOf([each]);
    expect(stats.spentUsd).toBeCloseTo(released.result.totalCostUsd);
    expect(stats.verdicts.pullRequests).toEqual({ 'not-recorded': 1 });
    expect(stats.gatingFindings.all.waived).toBe(waived.length);
    expect(stats.decisions.map(({ subject }) => subject).sort()).toEqual(
      [released.headSha, ...waived].sort(),
    );
  }
});

test('titles, paths and reasons stay text', async () => {
  const text = '<img src=x>\u001B[2J';
  const finding = closed('Q1', 'waived', { title: text, path: `${text}/a`, statusReason: text });
  const stats = await statsOf([{ findings: [finding] }], { ...PULL, title: text, url: 'data:,x' });
  expect(statsPage(stats)).toContain('&#60;img');
  expect(statsPage(stats)).not.toMatch(/<img|href=/);
  expect(statsText(stats)).toContain('<img src=x>');
  expect(statsText(stats)).not.toContain('\u001B');
});
