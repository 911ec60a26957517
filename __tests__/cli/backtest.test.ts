import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { sampleHistory, scriptedReply } from '../../dev/backtest/sample.js';
import { defaultReply, refusal, triage } from '../../dev/model/replies.js';
import { aDesk } from './in-process.js';

const desk = aDesk();
let cases;
const inGit = (name) => join(desk.repository.dir, '.git', name);
const saved = (name, text) => (writeFileSync(inGit(name), text), inGit(name));
const listed = () => ['backtest', '--cases', saved('cases.json', JSON.stringify(cases))];
const backtest = (...flags) => desk.json([...listed(), '--yes', '--json', ...flags]);
const endings = (report) =>
  Object.fromEntries(report.cases.map(({ id, arms }) => [id, arms.panel?.ending]));
const roles = () => desk.model.calls.splice(0).map(({ role }) => role);

beforeEach(() => {
  desk.repository.remove();
  ({ repository: desk.repository, cases } = sampleHistory());
  desk.model.respondWith(scriptedReply);
});
afterEach(() => expect(desk.model.violations).toEqual([]));

test('scores each case, compares the arms, and asks nothing twice', async () => {
  const report = await backtest('--one-prompt');
  expect(endings(report)).toEqual({
    pages: 'caught',
    offers: 'found',
    delivery: 'missed',
    greeting: undefined,
    stock: 'stopped',
    search: 'passed',
    basket: 'passed',
  });
  expect(report.totals.panel.thresholds.map(({ caught }) => caught.count)).toEqual([0, 1, 2, 2]);
  expect(report.comparison.foundAtMedium).toMatchObject({ wins: ['offers'], losses: [], ties: 2 });
  expect(report.cases[0].arms.panel.longestSequence).toEqual({ conversations: 2, calls: 2 });
  expect(roles().filter((role) => role === 'judge')).toHaveLength(2);
  expect(desk.repository.git('status', '--porcelain')).toBe('');

  const again = await desk.json([...listed(), '--json', '--one-prompt'], {
    ANTHROPIC_API_KEY: '',
    ANTHROPIC_BASE_URL: '',
  });
  expect(again).toEqual(report);
});

test('reviewers get the day of the change, and nothing later', async () => {
  desk.repository.commit({ 'REVIEW.md': 'A later lesson.' });
  Object.assign(cases[0], {
    date: '2020-02-03',
    comments: [{ note: 'A label.', severity: 'low' }],
  });
  const report = await backtest('--only', 'pages', '--one-prompt');
  const readers = desk.model.calls.filter(({ role }) => !['judge', 'triage'].includes(role));
  expect(readers.map(({ role }) => role)).toEqual(
    expect.arrayContaining(['code', 'general', 'verifier']),
  );
  for (const { text } of readers) {
    expect(text).toContain('Today is 2020-02-03.');
    expect(text).not.toMatch(/A later lesson|A label\.|Fix products/);
  }
  expect(roles()).not.toContain('confirm');
  expect(report.totals.panel.bySeverity.low.caught.count).toBe(1);
});

test('the order in which reviewers finish changes no request', async () => {
  const requestsWhenSlow = async (slow) => {
    desk.model.respondWith(async (call) => {
      if (call.role === 'triage') return triage('high');
      if (call.role === slow) await sleep(150);
      if (!['code', 'security'].includes(call.role)) return undefined;
      const place = { path: 'src/stock.js', line: 2, quote: 'return Boolean(item.left);' };
      return defaultReply(call, [{ ...place, severity: 'high', title: `From ${call.role}` }]);
    });
    await backtest('--only', 'stock', '--out', inGit(slow));
    return desk.model.calls
      .splice(0)
      .map(({ text }) => text)
      .sort();
  };
  const requests = await requestsWhenSlow('code');
  expect(requests.filter((text) => text.includes('Role: verifier'))).toHaveLength(1);
  expect(await requestsWhenSlow('security')).toEqual(requests);
});

test('a new policy or model redoes the stages that depend on it', async () => {
  await backtest('--only', 'offers');
  roles();
  await backtest('--only', 'offers', '--minutes', '600', '--judge-model', 'claude-opus-4-8');
  expect(roles()).toEqual(['confirm', 'judge']);
  const strict = saved('strict.yml', 'request-changes-at: medium\n');
  expect(endings(await backtest('--only', 'offers', '--policy', strict))).toEqual({
    offers: 'caught',
  });
  expect(roles()).toContain('code');
});

test.each(['confirm', 'code', 'judge'])(
  'a failed %s is no miss, and the next run takes it up',
  async (role) => {
    desk.model.respondWith((call) => (call.role === role ? refusal() : scriptedReply(call)));
    const { status, stdout } = await desk.quorum([
      ...listed(),
      '--only',
      'pages',
      '--yes',
      '--json',
    ]);
    expect(status).toBe(2);
    expect(JSON.parse(stdout).totals.panel).toMatchObject({
      incomplete: 1,
      regressions: { missed: { of: 0 } },
    });
    desk.model.respondWith(scriptedReply);
    expect(endings(await backtest('--only', 'pages'))).toEqual({ pages: 'caught' });
  },
);

test('spends nothing unasked, and nothing past the cap', async () => {
  const unasked = await desk.quorum([...listed(), '--only', 'search']);
  expect(unasked).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/Estimate: \$[^]*--yes/),
  });
  const capped = await backtest('--only', 'search', 'pages', '--max-cost-usd', '0.001');
  expect(endings(capped)).toEqual({ search: 'incomplete', pages: 'incomplete' });
  expect(roles()).toEqual([]);
});

test.each([
  ['the run', () => ['--max-cost-usd', '0.1'], 'incomplete'],
  ['the policy', () => ['--policy', saved('poor.yml', 'max-cost-usd: 0.1\n')], 'passed'],
])('a review that the cap of %s hurries', async (_, flags, ending) => {
  const report = await backtest('--only', 'search', ...flags());
  expect(desk.model.calls.find(({ role }) => role === 'code').text).toContain('your last turn');
  expect(endings(report)).toEqual({ search: ending });
});

test('shards merge into the whole', async () => {
  const flags = ['--broke', '2', '--held', '1'];
  for (const index of [1, 2])
    await backtest(...flags, '--shard', `${index}/2`, '--out', inGit(`s${index}`));
  const files = [1, 2, 2].map((index) => inGit(`s${index}/backtest.json`));
  const merged = await desk.json(['backtest', '--json', '--merge', ...files]);
  expect(merged.cases).toHaveLength(3);
  expect(endings(merged)).toEqual({ pages: 'caught', offers: 'found', stock: 'stopped' });
});

test('a merge says which shards it lacks, and refuses those of another run', async () => {
  const shard = async (name, ...flags) => {
    await backtest('--broke', '0', '--out', inGit(name), ...flags);
    return inGit(`${name}/backtest.json`);
  };
  const merge = (...files) => desk.quorum(['backtest', '--merge', ...files]);
  const [first, third] = [await shard('a', '--shard', '1/3'), await shard('c', '--shard', '3/3')];
  expect(await merge(first, third)).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('It lacks 1 shard: 2/3.'),
  });
  expect(readFileSync(inGit('quorum/backtest/backtest.html'), 'utf8')).toContain('lacks 1 shard');
  expect((await merge(first, third, await shard('b', '--shard', '2/3'))).status).toBe(0);
  const lax = saved('lax.yml', 'exclude: [src/**]\n');
  for (const flags of [['2/3', '--policy', lax], ['2/4']])
    expect(await merge(first, await shard('d', '--shard', ...flags))).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('differ in'),
    });
});

test('a change that a list holds twice counts once', async () => {
  cases = [cases[0], { ...cases[0], id: 'again', fixedBy: cases[1].fixedBy }];
  expect(endings(await backtest())).toEqual({ pages: 'caught' });
  expect(endings(await backtest('--only', 'again'))).toEqual({ again: 'caught' });
});

test('a fix that is no later than its change is refused', async () => {
  cases[1].fixedBy = cases[0].head;
  expect(await desk.quorum([...listed(), '--yes'])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('The head of offers already holds its fix'),
  });
});

test('a partial clone is warned of', async () => {
  expect((await desk.quorum(['backtest', '--list'])).stderr).toBe('');
  desk.repository.git('config', 'remote.origin.promisor', 'true');
  expect((await desk.quorum(['backtest', '--list'])).stderr).toContain('without --filter');
});

test("a key in a change's title stays out of the report", async () => {
  const key = `ghp_${'Zx81kQ'.repeat(6)}`;
  cases[5].title = `Trim the search text, tried with ${key}`;
  expect(JSON.stringify(await backtest('--only', 'search'))).not.toContain(key);
});

test('titles, findings and notes stay text in the page', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  Object.assign(cases[0], {
    title: `Number the pages of the catalogue from one ${markup}`,
    comments: [{ note: `\`${markup}\`` }],
  });
  await backtest('--only', 'pages', '--note', markup);
  const page = readFileSync(inGit('quorum/backtest/backtest.html'), 'utf8');
  expect(page).not.toContain('<img');
  expect(page.match(/&#60;img/g)).toHaveLength(3);
});

test('what --list prints can be given back as --cases', async () => {
  const { stdout } = await desk.quorum(['backtest', '--list', '--json']);
  const found = JSON.parse(stdout).cases;
  expect(found).toContainEqual(
    expect.objectContaining({ head: cases[0].head, fixedBy: cases[0].fixedBy, outcome: 'broke' }),
  );
  const again = await desk.json([
    'backtest',
    '--list',
    '--json',
    '--cases',
    saved('list.json', stdout),
  ]);
  expect(again.cases.map(({ id }) => id)).toEqual(found.map(({ id }) => id));
  expect(roles()).toEqual([]);
});

test.each([
  [['--only', 'nope'], 'There is no case nope'],
  [['--shard', '3/2'], 'from 1/N to N/N'],
  [['--policy', 'none.yml'], 'there is no such file'],
  [['--broke', '0', '--held', '0'], 'No case is left'],
])('%j is refused', async (flags, message) => {
  expect(await desk.quorum([...listed(), ...flags])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining(message),
  });
});

test('plan and review take --policy too', async () => {
  const change = ['--base', cases[0].base, '--head', cases[0].head, '--json', '--policy'];
  const risky = saved('risky.yml', 'risk:\n  paths: [src/pages.js]\n');
  expect((await desk.json(['plan', ...change, risky])).risk).toBe('high');
  const invalid = await desk.quorum(['review', ...change, saved('bad.yml', 'block-at: never\n')]);
  expect(invalid).toMatchObject({ status: 3, stderr: expect.stringContaining('bad.yml, line 1') });
});
