import { expect, test } from '@jest/globals';
import { annotationsOf } from '../../src/report/annotations.js';
import { inlineFindings, renderInline } from '../../src/report/markdown/inline.js';
import { aFinding } from '../builders.js';
import { anOptionalFinding, aResult, aResultSaying, nodesOf } from './results.js';

const suggested = (suggestion, withSuggestion = true) =>
  nodesOf(renderInline(aFinding({ suggestion }), { withSuggestion }))
    .filter(({ lang }) => lang === 'suggestion')
    .map(({ value }) => value);

const findings = [
  aFinding(),
  anOptionalFinding('Q2', 'medium', { line: 0 }),
  anOptionalFinding('Q3', 'low'),
  anOptionalFinding('Q4', 'low', { side: 'base' }),
  anOptionalFinding('Q5', 'low', { path: '' }),
  anOptionalFinding('Q6', 'medium', { status: 'dismissed' }),
];

test('gating and confirmed medium findings go inline, each saying whether it gates', () => {
  expect(
    inlineFindings(aResult({ findings })).map((each) =>
      renderInline(each, { withSuggestion: true }),
    ),
  ).toEqual([expect.stringMatching(/Q1.*Must be fixed/s), expect.stringMatching(/Q2.*Optional/s)]);
});

test.each(['\treturn 0;', '```\n@octocat\n```', '<!-- a comment -->'])(
  'the suggestion %j is offered exactly',
  (text) => {
    expect(suggested(text)).toEqual([text]);
    expect(suggested(text, false)).toEqual([]);
  },
);

test.each([
  ['is empty', ''],
  ['spells our marker', '<!-- quorum -->'],
  ['hides a character', 'a\u202Eb'],
  ['is very long', 'a'.repeat(5000)],
])('a suggestion that %s is not offered', (_, text) => {
  expect(suggested(text)).toEqual([]);
});

test('an inline comment fits however long its finding is', () => {
  const [finding] = aResultSaying('|'.repeat(100_000)).findings;
  expect(renderInline(finding, { withSuggestion: true }).length).toBeLessThan(65_536);
});

test('annotations mark open findings at the head', () => {
  expect(annotationsOf(aResult({ findings }))).toMatchObject([
    { level: 'failure', startLine: 2, endLine: 2 },
    { level: 'warning', startLine: 1, endLine: 1 },
    { level: 'notice' },
  ]);
});

test("annotations stay within GitHub's limits", () => {
  const [long] = aResultSaying('説'.repeat(70_000)).findings;
  const annotations = annotationsOf(aResult({ findings: Array(51).fill(long) }));
  expect(annotations).toHaveLength(50);
  expect(Buffer.byteLength(annotations[0].title)).toBeLessThanOrEqual(255);
  expect(annotations[0].title).toMatch(/説{80}…$/);
  expect(Buffer.byteLength(annotations[0].message)).toBeLessThan(64_000);
});
