import { expect, it } from '@jest/globals';
import { failing } from '../github/connect.js';
import { aFinding, aRememberedFinding } from '../builders.js';
import { noise } from './ledger/sample.js';
import { aPullRequest, resultWith } from './publishing.js';

const FINDING = aFinding({ path: 'a.js', line: 5, quote: 'const value4 = 0;' });
const result = resultWith([FINDING]);

it('seals, writes the comment, and ends with a status that links to it', async () => {
  const { site, headSha, publish, summary, written } = await aPullRequest();
  expect(await publish({ result })).toMatchObject({ ending: 'decided', problems: [] });
  expect(written()).toEqual([1, 1, 1]);
  expect(site.statuses(headSha)).toMatchObject([
    { state: 'pending', target_url: expect.stringMatching(/seal=1-.*-0$/) },
    {
      state: 'failure',
      target_url: expect.stringMatching(`seal=1-.*-1#issuecomment-${summary().id}$`),
    },
  ]);
});

it('adds a check run only when it has something new to say', async () => {
  const { publish, written } = await aPullRequest();
  await publish({ result });
  await publish({ result });
  expect(written()).toEqual([1, 1, 1]);
  await publish();
  expect(written()).toEqual([2, 1, 1]);
});

it('writes a new comment when its own is deleted under it', async () => {
  const { site, publish, open, summary } = await aPullRequest();
  await publish();
  const opened = await open();
  site.deleteComment(summary().id);
  expect((await publish({ opened })).problems).toEqual([]);
  expect((await open()).ledger.revision).toBe(2);
});

it.each([
  ['took effect and lost its answer', { afterApplying: 'drop' }],
  ['took effect and was answered 502', { afterApplying: { status: 502 } }],
  ['never took effect', { status: 502 }],
])('writes each thing once when a create %s', async (_, fault) => {
  const { site, publish, written } = await aPullRequest();
  for (const path of ['check-runs', 'comments', 'reviews'])
    failing(site, new RegExp(`^POST .*/${path}$`), fault, 1);
  expect((await publish({ result })).problems).toEqual([]);
  expect(written()).toEqual([1, 1, 1]);
});

it.each([
  ['check-runs', 403, [0, 1, 1], '`checks: write`'],
  ['comments', 403, [1, 0, 1], '`pull-requests: write`'],
  ['reviews', 422, [1, 1, 0], 'post the inline comments'],
])('writes the rest when %s answers %s', async (path, status, expected, advice) => {
  const { site, publish, written } = await aPullRequest();
  failing(site, new RegExp(`^POST .*/${path}$`), { status });
  expect((await publish({ result })).problems).toEqual([expect.stringContaining(advice)]);
  expect(written()).toEqual(expected);
});

it('passes without the comment, and does not then call it deleted', async () => {
  const { site, publish, open, status } = await aPullRequest();
  failing(site, /^POST .*comments$/, { status: 403 });
  await publish();
  expect(status().state).toBe('success');
  expect(await open()).toMatchObject({
    note: null,
    ledger: { spentUsd: 1, gate: { lastCommand: 0 } },
  });
});

it('stores the ledger and stays pending while it waits', async () => {
  const { publish, open, status } = await aPullRequest();
  expect((await publish({ waiting: 'A draft' })).ending).toBe('deferred');
  expect(status()).toMatchObject({ state: 'pending', description: 'A draft' });
  expect((await open()).ledger.revision).toBe(1);
});

it('writes nothing over a run that has sealed in the meantime', async () => {
  const { publish, open, status, summary } = await aPullRequest();
  const opened = await open();
  await publish({ result });
  const { body } = summary();
  expect(await publish({ opened })).toMatchObject({
    ending: 'deferred',
    result: { verdict: 'BLOCKED' },
  });
  expect([status().state, summary().body]).toEqual(['failure', body]);
});

it.each([
  ['before the report is out', /^GET .*statuses$/, 'error'],
  ['after the report is out', /^POST .*check-runs$/, 'success'],
])('agrees with the comment when cancelled %s', async (_, moment, state) => {
  const { site, publish, open, cancellation, status, summary } = await aPullRequest();
  const opened = await open();
  site.intercept(({ method, path }) => {
    if (moment.test(`${method} ${path}`)) cancellation.abort(new Error('Cancelled'));
  });
  await publish({ opened });
  expect([status().state, summary() !== undefined]).toEqual([state, state === 'success']);
});

it('escalates once, and tries again after a failure', async () => {
  const { site, publish } = await aPullRequest();
  const escalated = { result: { ...result, escalated: true } };
  failing(site, /^POST .*labels$/, { status: 403 }, 1);
  expect((await publish(escalated)).problems).toHaveLength(1);
  await publish(escalated);
  await publish(escalated);
  expect(site.requests.filter(({ path }) => path.endsWith('/labels'))).toHaveLength(2);
});

it("keeps 200 long findings and their ledger within GitHub's limits", async () => {
  const { site, headSha, publish, open, summary } = await aPullRequest();
  const findings = Array.from({ length: 200 }, (_, i) => ({
    ...FINDING,
    id: `Q${i + 1}`,
    quote: noise(80, i),
    explanation: '値が失われる。'.repeat(100) + noise(500, i + 200),
  }));
  expect(
    (
      await publish({
        result: resultWith(findings),
        ledger: { findings: findings.map(aRememberedFinding) },
      })
    ).problems,
  ).toEqual([]);
  expect(Buffer.byteLength(summary().body)).toBeLessThanOrEqual(65_536);
  expect(Buffer.byteLength(summary().body.split('<!-- quorum:ledger')[0])).toBeGreaterThan(20_000);
  expect((await open()).ledger.findings).toHaveLength(200);
  expect(site.checkRuns(headSha)[0].output.text).toContain('stop at the 50');
});
