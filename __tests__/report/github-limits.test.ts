import { expect, test } from '@jest/globals';
import { setStatus } from '../../src/github/statuses.js';
import { renderInline, renderSettled } from '../../src/report/markdown/inline.js';
import { renderSummary } from '../../src/report/markdown/summary.js';
import { aPullRequest, resultWith } from '../gate/publishing.js';
import { aChange, aFile, aFinding, someLines } from '../builders.js';
import { CONTEXT } from './results.js';

const bytes = (text) => Buffer.byteLength(text);
const at = (line, rest = {}) =>
  aFinding({
    id: `Q${line}`,
    path: 'a.js',
    line,
    endLine: line,
    quote: `const value${line - 1}`,
    ...rest,
  });

test.each(['a', '値', '😀'])(
  'a status description full of %s fits, and shows the cut',
  async (unit) => {
    const { github, headSha, status } = await aPullRequest();
    await setStatus(github, headSha, {
      context: 'quorum/verdict',
      state: 'failure',
      description: unit.repeat(200),
      url: null,
    });
    expect(bytes(status().description)).toBeLessThanOrEqual(140);
    expect(status().description).toMatch(/^[\0-\uD7FF\uFFFD]{40,}…$/);
  },
);

test.each(['\u200B', '値', '|', '`', '@ '])('a comment full of %j fits, settled too', (unit) => {
  const long = unit.repeat(9000);
  const finding = aFinding({
    origin: 'requirement',
    title: long,
    quote: `x${long}`,
    explanation: long,
    clearsWhen: long,
    suggestion: '値'.repeat(4000),
    dispute: { by: long, argument: long, heard: true },
    verification: { outcome: 'confirmed', reason: long, reportedSeverity: 'high' },
  });
  const open = renderInline(finding, { withSuggestion: true });
  expect(bytes(renderSettled({ ...finding, status: 'dismissed' }, open))).toBeLessThan(65_000);
});

test('hundreds of findings fit every place, and each says what it left out', async () => {
  const { site, number, headSha, publish, status, summary } = await aPullRequest();
  const long = '値😀'.repeat(400);
  const findings = Array.from({ length: 400 }, (_, i) =>
    at(5, {
      id: `Q${i + 1}`,
      quote: `value${i}`,
      title: long,
      explanation: long,
      clearsWhen: long,
    }),
  );
  const result = resultWith(findings);
  expect((await publish({ result })).problems).toEqual([]);

  const { output } = site.checkRuns(headSha)[0];
  const jobSummary = renderSummary(result, CONTEXT, 1024 * 1024);
  for (const [text, limit] of [
    [summary().body, 65_536],
    [output.summary, 65_535],
    [jobSummary, 1024 * 1024],
  ]) {
    expect(bytes(text)).toBeLessThanOrEqual(limit);
    expect(text).toMatch(/Left out to fit: .*review_result\.json/);
  }
  expect(output.title.length).toBeLessThanOrEqual(255);
  expect(output.annotations).toHaveLength(50);
  for (const { title } of output.annotations) expect(bytes(title)).toBeLessThanOrEqual(255);
  expect(output.text).toContain('stop at the 50');
  expect(site.reviewComments(number)).toHaveLength(50);
  expect(site.reviews(number)).toMatchObject([{ body: expect.stringContaining('At most 50') }]);
  expect(bytes(status().description)).toBeLessThanOrEqual(140);
  expect(status().target_url.length).toBeLessThanOrEqual(255);
  expect(result.findings.filter(({ explanation }) => explanation === long)).toHaveLength(400);
});

test('a finding outside the diff, or across hunks, does not cost the others their review', async () => {
  const { site, number, publish, summary } = await aPullRequest();
  const after = someLines(40)
    .replace('value4 = 4', 'value4 = 0')
    .replace('value30 = 30', 'value30 = 0');
  site.push('feature', { 'a.js': after });
  const findings = [at(5), at(18, { title: 'Outside the diff' }), at(6, { endLine: 31 })];
  const change = aChange(aFile('a.js', someLines(40), after));
  expect((await publish({ result: resultWith(findings), change })).problems).toEqual([]);
  expect(
    site.requests.filter(({ method, path }) => method === 'POST' && path.endsWith('/reviews')),
  ).toHaveLength(1);
  expect(site.reviewComments(number)).toHaveLength(2);
  expect(summary().body).toContain('Outside the diff');
});
