import { expect, it } from '@jest/globals';
import { incompleteResult } from '../../src/core/incomplete.js';
import { SUMMARY_MARKER } from '../../src/gate/markers.js';
import { planPublication } from '../../src/gate/publication.js';
import { publish } from '../../src/gate/publish.js';
import { aChange, aFile, aFinding, someLines } from '../builders.js';
import { aSite, clientOf, failing } from '../github/connect.js';

const BEFORE = someLines(40);
const AFTER = BEFORE.replace('value4 = 4', 'value4 = 0').replace('value24 = 24', 'value24 = 0');

const findingAt = (line, endLine = line, rest = {}) =>
  aFinding({
    id: `Q${line}`,
    path: 'a.js',
    line,
    endLine,
    quote: `lines ${line} to ${endLine}`,
    title: `Fault at ${line}`,
    suggestion: 'mended();',
    ...rest,
  });

async function aPullRequest(options = {}) {
  const site = await aSite({ files: { 'a.js': BEFORE }, ...options });
  const headSha = site.push('feature', { 'a.js': AFTER });
  const number = site.openPullRequest({ title: 'Zero two values', head: 'feature' });
  const context = { repositoryUrl: `${site.url}/o/r`, runUrl: null, mode: 'gating' };
  const report = (findings, client = {}) => {
    const result = {
      ...incompleteResult(''),
      verdict: 'CHANGES_REQUESTED',
      complete: true,
      reasons: [{ code: 'open-findings', message: 'Findings are open.' }],
      findings,
    };
    const publication = planPublication(result, aChange(aFile('a.js', BEFORE, AFTER)), context);
    return publish(clientOf(site, client), { number, headSha }, publication);
  };
  const written = () =>
    [site.checkRuns(headSha), site.comments(number), site.reviews(number)].map((all) => all.length);
  return { site, number, headSha, report, written };
}

it('posts what has an anchor as one review, and keeps the rest in the summary', async () => {
  const { site, number, report, written } = await aPullRequest();
  const { problems } = await report([findingAt(4, 6), findingAt(15), findingAt(5, 25)]);

  expect(problems).toEqual([]);
  expect(written()).toEqual([1, 1, 1]);
  expect(site.reviewComments(number)).toMatchObject([
    { start_line: 4, line: 6, body: expect.stringContaining('```suggestion') },
    { start_line: 5, line: 8, body: expect.not.stringContaining('```suggestion') },
  ]);
  expect(site.comments(number)[0].body).toContain('Fault at 15');
});

it('updates its own comment on a later page, and repeats no finding', async () => {
  const { site, number, report } = await aPullRequest();
  for (let i = 0; i < 101; i++) site.comment(number, 'author', `Mine\n\n${SUMMARY_MARKER}`);
  await report([findingAt(5)]);
  await report([findingAt(5, 5, { title: 'Reworded' }), findingAt(25)]);

  expect(site.comments(number)).toHaveLength(102);
  expect(site.comments(number).filter(({ body }) => body.startsWith('Mine'))).toHaveLength(101);
  expect(site.comments(number).at(-1).body).toContain('Reworded');
  expect(site.reviewComments(number).map(({ line }) => line)).toEqual([5, 25]);
});

it("knows its comment under an App's token too", async () => {
  const { site, report, written } = await aPullRequest();
  await report([findingAt(5)], { token: site.appToken });
  await report([findingAt(5)], { token: site.appToken });
  expect(written()).toEqual([2, 1, 1]);
});

it('writes a new comment when its own is deleted under it', async () => {
  const { site, number, report, written } = await aPullRequest();
  await report([]);
  site.intercept(({ method }) => {
    if (method === 'PATCH') site.deleteComment(site.comments(number)[0].id);
  });
  expect((await report([])).problems).toEqual([]);
  expect(written()).toEqual([2, 1, 0]);
});

it.each([
  ['took effect and lost its answer', { afterApplying: 'drop' }],
  ['took effect and was answered 502', { afterApplying: { status: 502 } }],
  ['never took effect', { status: 502 }],
])('writes each thing once when a create %s', async (_, fault) => {
  const { site, report, written } = await aPullRequest();
  for (const path of ['check-runs', 'comments', 'reviews']) {
    failing(site, new RegExp(`^POST .*/${path}$`), fault, 1);
  }
  expect((await report([findingAt(5)])).problems).toEqual([]);
  expect(written()).toEqual([1, 1, 1]);
});

it('falls back to single changed lines when GitHub rejects the anchors', async () => {
  const { site, number, report } = await aPullRequest();
  failing(site, /^POST .*reviews$/, { status: 422 }, 1);
  expect((await report([findingAt(3, 7)])).problems).toEqual([]);
  expect(site.reviewComments(number)).toMatchObject([
    { line: 5, body: expect.not.stringContaining('```suggestion') },
  ]);
});

it.each([
  ['check-runs', 403, [0, 1, 1], '`checks: write`'],
  ['comments', 403, [1, 0, 1], '`pull-requests: write`'],
  ['reviews', 422, [1, 1, 0], 'post the inline comments'],
])('writes the rest when %s answers %s', async (path, status, expected, advice) => {
  const { site, report, written } = await aPullRequest();
  failing(site, new RegExp(`^POST .*/${path}$`), { status });
  expect((await report([findingAt(5)])).problems).toEqual([expect.stringContaining(advice)]);
  expect(written()).toEqual(expected);
});

it("keeps 200 long findings within GitHub's limits, in five requests", async () => {
  const { site, headSha, report, written } = await aPullRequest();
  const explanation = '値が失われる。'.repeat(200);
  const findings = Array.from({ length: 200 }, (_, i) =>
    findingAt(5, 5, { id: `Q${i + 1}`, quote: `quote ${i}`, explanation }),
  );
  expect((await report(findings)).problems).toEqual([]);
  expect(written()).toEqual([1, 1, 1]);
  expect(site.requests).toHaveLength(5);
  expect(site.checkRuns(headSha)[0].output.text).toContain('stop at the 50');
});
