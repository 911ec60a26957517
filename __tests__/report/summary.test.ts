import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judgeRequirements } from '../../src/core/verdict/requirements-table.js';
import { headline } from '../../src/report/headline.js';
import { renderSummary } from '../../src/report/markdown/summary.js';
import { someRequirements, aFinding } from '../builders.js';
import {
  anOptionalFinding,
  aResult,
  aResultSaying,
  awkwardText,
  CONTEXT,
  nodesOf,
} from './results.js';

const render = (overrides, context = {}, maxBytes = 60_000) =>
  renderSummary(aResult(overrides), { ...CONTEXT, ...context }, maxBytes);
const aboveFold = (markdown) => markdown.split('<details>')[0];
const because = (verdict, code, findings = []) => ({
  verdict,
  reasons: [{ code, message: 'The cause. The fix.' }],
  findings,
});

test.each([
  [because('APPROVED', 'clean'), '✅ Approved', 'Nothing stands in the way of the merge.'],
  [because('APPROVED', 'docs-only'), '✅ Approved', 'The cause. The fix.'],
  [{}, '❌ Changes requested: 1 finding to fix', 'Fix Q1 to pass the next review.'],
  [
    because('BLOCKED', 'blocking-finding', [aFinding()]),
    '❌ Blocked: 1 finding to fix',
    'Fix Q1 to pass the next review.',
  ],
  [because('BLOCKED', 'incomplete'), '⚠️ Review incomplete', 'The cause. The fix.'],
  [
    because('BLOCKED', 'incomplete', [aFinding()]),
    '⚠️ Review incomplete, with 1 finding to fix',
    'The cause. The fix.',
  ],
  [because('BLOCKED', 'no-requirements'), '⚠️ Requirements needed', 'The cause. The fix.'],
])('the first two lines give the verdict and the next step (%#)', (result, title, nextStep) => {
  expect(render(result).split('\n').slice(0, 2)).toEqual([`## ${title}`, nextStep]);
});

test('advisory mode gives the same verdict and says that the check passes', () => {
  expect(render({}, { mode: 'advisory' })).toMatch(/^## ❌ Changes.*\n.*\n\n.*always passes/);
});

test('only gating findings and three confirmed medium ones stand above the fold', () => {
  const findings = [
    aFinding(),
    ...['Q2', 'Q3', 'Q4'].map((id) => anOptionalFinding(id, 'medium')),
    anOptionalFinding('Q5', 'medium', { sources: ['code', 'tests'] }),
    anOptionalFinding('Q6', 'medium', { verification: null }),
    anOptionalFinding('Q7', 'low'),
    anOptionalFinding('Q8', 'high', { status: 'dismissed', statusReason: 'It is bounded.' }),
  ];
  const summary = render({ findings });
  expect(aboveFold(summary).match(/Q\d(?= ·)/g)).toEqual(['Q1', 'Q2', 'Q3', 'Q5']);
  expect(summary).toContain('Other findings, all optional (3)');
  expect(summary).toMatch(/Q8.*Dismissed: It is bounded\./);
});

test('a doubt stands beside its finding, and a regrade is recorded', () => {
  const verification = { outcome: 'refuted', reason: 'It is bounded.', reportedSeverity: 'medium' };
  const summary = render({ findings: [aFinding({ verification })] });
  expect(aboveFold(summary)).toContain('**The verifier disagrees:** It is bounded.');
  expect(summary).toContain('Regraded from medium to high.');
});

test('an unmet requirement is told once above the fold', () => {
  const requirements = ['Cap it', 'Log it'].map((text) => ({
    text,
    status: 'missing',
    evidence: 'Not there.',
    location: null,
  }));
  const findings = [aFinding({ origin: 'requirement', quote: 'Cap it', path: '', line: 0 })];
  expect(aboveFold(render({ requirements, findings })).match(/Cap it|Log it/g)).toEqual([
    'Cap it',
    'Log it',
  ]);
});

test('a paraphrased requirement that became a finding is not listed again', () => {
  const reported = {
    text: 'Add a discount to totals',
    status: 'missing',
    evidence: 'No.',
    location: null,
  };
  const { table, findings } = judgeRequirements([reported], someRequirements(), 'code');
  const summary = render({ requirements: table, findings: findings.map(aFinding) });
  expect(summary).toContain('**Asked for:** Add a discount to the total.');
  expect(summary).not.toContain('Requirements not met');
});

test.each([
  [{ line: 2, endLine: 4 }, `${'a'.repeat(40)}/src/total.js#L2-L4)`],
  [{ side: 'base' }, `${'b'.repeat(40)}/src/total.js#L2) (before this change)`],
  [{ line: 0 }, '/src/total.js)'],
  [{ path: 'app/(a b)/#1.md' }, '/app/%28a%20b%29/%231.md?plain=1#L2)'],
  [{ path: '', line: 0 }, 'below zero**\n'],
])('a finding at %j links to its place', (place, expected) => {
  expect(render({ findings: [aFinding(place)] })).toContain(expected);
});

test('a run that ended before the change was read has no empty sections', () => {
  const early = {
    change: null,
    plan: null,
    reviewers: [],
    coverage: { files: [] },
    usage: { ...aResult().usage, calls: 0 },
  };
  expect(render({ ...because('BLOCKED', 'incomplete'), ...early })).not.toMatch(/<details>|###/);
});

describe('a report that is too long', () => {
  const explanation = '説明😀'.repeat(200);
  const findings = Array.from({ length: 200 }, (_, at) =>
    at < 20
      ? aFinding({ id: `Q${at + 1}`, explanation })
      : anOptionalFinding(`Q${at + 1}`, 'low', { explanation }),
  );

  test.each([0, 30, 300, 1000, 9000, 65_535])(
    'fits in %i bytes, with its folds closed',
    (maxBytes) => {
      const summary = render({ findings }, {}, maxBytes);
      expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(maxBytes);
      expect(summary.split('<details>')).toHaveLength(summary.split('</details>').length);
    },
  );

  test('loses the least important first, and says what', () => {
    const summary = render({ findings });
    expect(aboveFold(summary).match(/Clears when/g)).toHaveLength(20);
    expect(summary).toMatch(/Left out to fit: \d+ other findings.*review_result\.json/);
  });

  test('names every gating finding before it explains any', () => {
    expect(render({ findings }, {}, 9000).match(/Q\d+ · High/g)).toHaveLength(20);
  });
});

test("nobody's text adds markup, a link or a mention to the report", () => {
  const markup = (nodes) =>
    nodes
      .filter(({ type }) =>
        ['html', 'heading', 'code', 'tableCell', 'image', 'definition', 'blockquote'].includes(
          type,
        ),
      )
      .map(({ type }) => type);
  const expected = markup(nodesOf(render(aResultSaying('x'))));
  const property = fc.property(awkwardText, (text) => {
    const summary = render(aResultSaying(text));
    const nodes = nodesOf(summary);
    expect(markup(nodes)).toEqual(expected);
    expect(summary).not.toContain('<!-- quorum');
    for (const { type, url, value } of nodes) {
      if (type === 'link') expect(url.startsWith(`${CONTEXT.repositoryUrl}/`)).toBe(true);
      if (type === 'text') expect(value).not.toMatch(/@|#\d/);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 40 });
});

test('the headline names the worst finding and fits a commit status', () => {
  expect(headline(aResult())).toBe(
    'Changes requested: 1 finding to fix. Q1: The total can fall below zero',
  );
  const long = headline(aResult({ findings: [aFinding({ title: '😀 word\n'.repeat(90) })] }));
  expect(long).toHaveLength(140);
  expect(long).not.toMatch(/[\n\u{10000}-\u{10FFFF}]/u);
});
