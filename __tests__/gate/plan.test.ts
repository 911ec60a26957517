import { expect, it } from '@jest/globals';
import { EMPTY_LEDGER } from '../../src/core/ledger.js';
import { incompleteResult, withdrawn } from '../../src/core/verdict/incomplete.js';
import { planWrites } from '../../src/gate/plan.js';
import { nextReviewOf } from '../../src/report/markdown/ways-out.js';

const report = { repositoryUrl: 'https://github.example/o/r', runUrl: null, mode: 'gating' };
const known = { pull: { number: 1, headSha: 'a', baseBranch: 'main' }, opened: null, answers: [] };
const reviewed = { result: { verdict: 'APPROVED', reasons: [] }, ledger: EMPTY_LEDGER };

it.each([
  [null, 'report', 'APPROVED', undefined],
  ['edited', 'report', 'BLOCKED', 'superseded'],
  ['pushed', 'status', 'BLOCKED', 'superseded'],
  ['retargeted', 'spend', 'BLOCKED', 'superseded'],
  ['closed', 'spend', 'BLOCKED', 'superseded'],
  [{ message: 'No answer.', cause: 'outage' }, 'report', 'BLOCKED', 'outage'],
])('after a pass, and then %j, plans a %s', (since, kind, verdict, cause) => {
  const plan = planWrites({ ...known, kind: 'reviewed', reviewed, since }, report);
  const { result } = plan.reviewed ?? plan.outcome;
  expect([plan.kind, result.verdict, result.reasons[0]?.cause]).toEqual([kind, verdict, cause]);
  expect('replies' in plan).toBe(kind === 'report');
});

it.each([
  ['cancelled', ['Second.']],
  ['outage', ['Second.', 'First.']],
])('withdrawing again for the cause %s tells %j', (cause, told) => {
  const result = withdrawn(incompleteResult({ message: 'First.', cause }), {
    message: 'Second.',
    cause,
  });
  expect(result.reasons.map(({ message }) => message)).toEqual(told);
});

it('says how to try again unless a reason has, whatever its words', () => {
  const message = 'The file "/quorum review" went unreviewed.';
  expect(nextReviewOf(incompleteResult({ message }))).toMatch(/^To try again/);
  expect(nextReviewOf(incompleteResult({ message, namesCommand: true }))).toBe('');
});
