import { expect, it } from '@jest/globals';
import { publishThreads } from '../../src/gate/threads/threads.js';
import { aChange, aFile, aFinding, someLines } from '../builders.js';
import { aSite, clientOf, failing } from '../github/connect.js';
import { aResult, CONTEXT } from '../report/results.js';

const BEFORE = someLines(40);
const AFTER = BEFORE.replace('value4 = 4', 'value4 = 0').replace('value24 = 24', 'value24 = 0');
const FIXED = { status: 'fixed', statusReason: 'It is bounded now.', gating: false };
const LOST = {
  history: [{ at: '2026-01-01T00:00:00Z', kind: 'reset', by: null, subject: '', detail: '' }],
};

const at = (id, line, rest = {}) =>
  aFinding({ id, path: 'a.js', line, quote: `line ${line}`, suggestion: 'mended();', ...rest });

async function aPullRequest(options = {}) {
  const site = await aSite({ files: { 'a.js': BEFORE }, ...options });
  const headSha = site.push('feature', { 'a.js': AFTER });
  const number = site.openPullRequest({ title: 'Zero two values', head: 'feature' });
  const change = aChange(aFile('a.js', BEFORE, AFTER));
  const publish = (findings, rest = {}) =>
    publishThreads(
      clientOf(site),
      { number, headSha },
      aResult({ findings, ...rest }),
      change,
      CONTEXT,
    );
  const writes = () =>
    site.requests.filter(
      (request) =>
        request.method === 'PATCH' ||
        /reviews$/.test(request.path) ||
        /mutation/.test(JSON.stringify(request)),
    ).length;
  return { site, publish, writes, threads: () => site.reviewComments(number) };
}

it('makes no request when there are no findings', async () => {
  const { site, publish } = await aPullRequest();
  await publish([]);
  expect(site.requests).toEqual([]);
});

it('writes nothing for a finding that moved or was reworded', async () => {
  const { publish, writes } = await aPullRequest();
  await publish([at('Q1', 5), at('Q2', 15)]);
  await publish([at('Q1', 25, { quote: '  line 5', title: 'Reworded' }), at('Q2', 15)]);
  expect(writes()).toBe(1);
});

it.each([
  ['a new finding on the same quote', [at('Q2', 5), at('Q1', 5)], {}, ['Q1', 'Q2']],
  [
    'a new finding on the quote of a fixed one',
    [at('Q2', 5), at('Q1', 5, FIXED)],
    {},
    ['Q1', 'Q2'],
  ],
  ['a finding that quotes other code now', [at('Q1', 6)], {}, ['Q1']],
  [
    'a lost ledger, with new ids for the same code',
    [at('Q1', 25), at('Q2', 5)],
    LOST,
    ['Q2', 'Q1'],
  ],
  ['a lost ledger, with the old id on other code', [at('Q1', 25)], LOST, ['Q1', 'Q1']],
])('keeps one thread a finding after %s', async (_, findings, rest, ids) => {
  const { publish, threads, writes } = await aPullRequest();
  await publish([at('Q1', 5)]);
  await publish(findings, rest);
  const before = writes();
  await publish(findings, rest);
  expect(threads().map(({ body }) => /Q\d/.exec(body)[0])).toEqual(ids);
  expect(writes()).toBe(before);
});

it.each([
  [FIXED, 'Fixed: It is bounded now.'],
  [
    { ...FIXED, status: 'waived', statusReason: 'Waived by admin: Legacy.' },
    'Waived by admin: Legacy.',
  ],
  [{ ...FIXED, status: 'dismissed' }, 'Dismissed: It is bounded now.'],
])(
  'marks and resolves a settled finding, and restores it when it reopens (%#)',
  async (settled, said) => {
    const { publish, threads } = await aPullRequest({ permissions: { contents: 'write' } });
    await publish([at('Q1', 5)]);
    const original = threads()[0].body;
    await publish([at('Q1', 5, FIXED)]);
    await publish([at('Q1', 5, settled)]);
    const [top, ...folded] = threads()[0].body.split('<details>');
    expect(top).toContain(said);
    expect(folded).toEqual([expect.stringContaining('```text\nmended();')]);
    expect(threads()[0].body).not.toMatch(/```suggestion|Must be fixed/);
    expect(threads()[0].resolved).toBe(true);

    await publish([at('Q1', 5)]);
    expect(threads()).toMatchObject([{ body: original, resolved: false }]);
  },
);

it('asks once, and says nothing, when the token may not resolve', async () => {
  const { publish, threads, writes } = await aPullRequest();
  await publish([at('Q1', 5), at('Q2', 25)]);
  for (let run = 0; run < 2; run++) await publish([at('Q1', 5, FIXED), at('Q2', 25, FIXED)]);
  expect(threads().map(({ resolved }) => resolved)).toEqual([false, false]);
  // One review, two edits and one refusal.
  expect(writes()).toBe(4);
});

it('corrects a comment whose finding no longer gates, and leaves its thread open', async () => {
  const { publish, threads } = await aPullRequest({ permissions: { contents: 'write' } });
  await publish([at('Q1', 5)]);
  await publish([at('Q1', 15, { quote: 'line 5', gating: false, severity: 'low' })]);
  expect(threads()).toMatchObject([{ body: expect.stringContaining('Optional'), resolved: false }]);
  expect(threads()[0].body).not.toContain('```suggestion');
});

it('falls back to single changed lines when GitHub rejects the anchors', async () => {
  const { site, publish, threads } = await aPullRequest();
  failing(site, /^POST .*reviews$/, { status: 422 }, 1);
  await publish([at('Q1', 3, { endLine: 7 })]);
  expect(threads()).toMatchObject([
    { line: 5, body: expect.not.stringContaining('```suggestion') },
  ]);
});

it('posts once when the answer is lost, and marks what is fixed though a later review fails', async () => {
  const { site, publish, threads } = await aPullRequest();
  failing(site, /^POST .*reviews$/, { afterApplying: 'drop' }, 1);
  await publish([at('Q1', 5)]);
  failing(site, /^POST .*reviews$/, { status: 422 });
  await expect(publish([at('Q1', 5, FIXED), at('Q2', 25)])).rejects.toThrow('inline comments');
  expect(threads()).toMatchObject([{ body: expect.stringContaining('Fixed:') }]);
});
