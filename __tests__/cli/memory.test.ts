import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { httpError } from '../../dev/model/replies.js';
import { GOOD_REASON, reviewsDiscount, RIGHT, withLine, WRONG } from './discount.js';
import { aDesk } from './in-process.js';

const desk = aDesk();
const ASKED = ['--requirements-text', 'Take the discount off the price.'];
const review = (...flags) => desk.json(['review', '--json', ...flags]);
const git = (...args) => desk.repository.git(...args);

beforeEach(() => {
  git('switch', '--quiet', '--create', 'discounts');
  desk.repository.write(withLine(WRONG));
  desk.model.respondWith(reviewsDiscount);
});
afterEach(() => {
  jest.restoreAllMocks();
  delete process.stderr.isTTY;
});

const giveInput = (stream) => jest.spyOn(process, 'stdin', 'get').mockReturnValue(stream);

function personTypes(answer) {
  process.stderr.isTTY = true;
  const keyboard = Object.assign(new PassThrough(), { isTTY: true });
  keyboard.write(`${answer}\n`);
  giveInput(keyboard);
}

function ledgerFile() {
  const branches = join(desk.repository.dir, '.git/quorum/branches');
  return join(branches, readdirSync(branches)[0], 'ledger.json');
}

test('the same tree is not paid for twice, committed or not, until --fresh', async () => {
  const first = await review(...ASKED);
  expect(first).toMatchObject({ verdict: 'CHANGES_REQUESTED', findings: [{ id: 'Q1' }] });
  const same = { verdict: first.verdict, findings: [{ id: 'Q1' }], usage: { calls: 0 } };
  expect(await review(...ASKED)).toMatchObject(same);
  desk.repository.commit({}, 'Discounts');
  expect(await review()).toMatchObject(same);
  expect(await review('--head', 'discounts')).toMatchObject(same);
  expect((await review('--fresh')).usage.calls).toBeGreaterThan(0);
  expect(git('status', '--porcelain')).toBe('');
});

test('after an edit it reads what changed and rechecks what was open', async () => {
  desk.repository.write({ 'src/other.js': 'export const untouched = 1;\n' });
  await review(...ASKED);
  desk.repository.write(withLine(RIGHT));
  desk.model.calls.length = 0;
  expect(await review()).toMatchObject({
    verdict: 'APPROVED',
    findings: [{ id: 'Q1', status: 'fixed' }],
  });
  const { shared } = desk.model.calls.find(({ role }) => role === 'code');
  expect(shared.match(/^=== .*since the last review/gm)).toEqual([
    expect.stringContaining('total.js'),
  ]);

  desk.repository.write(withLine(WRONG));
  expect(await review()).toMatchObject({ findings: [{ id: 'Q1', gating: true }] });
});

test('two failed rounds ask for a person', async () => {
  await review(...ASKED);
  for (const round of [1, 2]) {
    desk.repository.write({ 'src/other.js': `export const round = ${round};\n` });
    await review();
  }
  expect(await desk.quorum(['review'])).toMatchObject({ stdout: expect.stringMatching(/person/) });
  expect(await review()).toMatchObject({ escalated: true });
});

test('another branch has a memory of its own, and a stash does not clear a finding', async () => {
  await review(...ASKED);
  git('stash', '--quiet');
  await review();
  git('stash', 'pop', '--quiet');
  expect(await review()).toMatchObject({ findings: [{ gating: true }], usage: { calls: 0 } });
  git('switch', '--quiet', '--create', 'another');
  expect((await review(...ASKED)).usage.calls).toBeGreaterThan(0);
});

test('a review that failed goes on where it stopped', async () => {
  desk.model.respondWith((call) =>
    call.role === 'verifier' ? httpError(400) : reviewsDiscount(call),
  );
  expect(await review(...ASKED)).toMatchObject({ complete: false });
  desk.model.respondWith(reviewsDiscount);
  desk.model.calls.length = 0;
  expect(await review()).toMatchObject({ complete: true, verdict: 'CHANGES_REQUESTED' });
  expect(desk.model.calls.map(({ role }) => role)).toEqual(['verifier']);
});

test('the report shows the suggestion and names the next commands', async () => {
  const { stdout } = await desk.quorum(['review', ...ASKED]);
  expect(stdout).toMatch(/\+ │ +return price - discount;.*quorum dispute Q1.*quorum waive Q1/s);
});

test.each([
  [GOOD_REASON, 'APPROVED'],
  ['It is fine, believe me.', 'CHANGES_REQUESTED'],
])('the dispute "%s" ends in %s, and stays so', async (reason, verdict) => {
  await review(...ASKED);
  expect(await desk.json(['dispute', 'q1', reason, '--json'])).toMatchObject({ verdict });
  expect(await review()).toMatchObject({ verdict, usage: { calls: 0 } });
  const repeated = await desk.json(['dispute', 'Q1', reason, '--json']);
  expect(repeated).toMatchObject({ verdict, usage: { calls: 0 } });
  expect(await desk.quorum(['dispute', 'Q1', 'Once more.'])).toMatchObject({ status: 3 });
});

test('a second dispute must cite a line that exists, if only in the working tree', async () => {
  desk.repository.write({ 'src/store.js': 'export const discount = -5;\n' });
  await review(...ASKED);
  await desk.quorum(['dispute', 'Q1', 'It is fine, believe me.']);
  const dispute = (place) => desk.quorum(['dispute', 'Q1', `${GOOD_REASON} See ${place}`]);
  expect((await dispute('src/store.js:9')).stderr).toContain('must cite code');
  expect(await dispute('src/store.js:1')).toMatchObject({ status: 0 });
});

test('a waiver needs a person who says yes, and is then shown', async () => {
  await review(...ASKED);
  const waive = () => desk.quorum(['waive', 'Q1', 'Fixed in the next change']);
  giveInput(Readable.from(['y\n']));
  expect(await waive()).toMatchObject({ status: 3, stderr: expect.stringMatching(/a terminal/) });
  personTypes('n');
  expect((await waive()).stderr).toContain('Nothing was waived');
  expect(await review()).toMatchObject({ verdict: 'CHANGES_REQUESTED' });
  personTypes('y');
  expect(await waive()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Waive Q1 (high: The discount is added)?'),
    stdout: expect.stringMatching(/Q1: Waived by .*Fixed in the next change/),
  });
});

test('with no requirements it says so, and pays nothing', async () => {
  expect(await desk.quorum(['review'])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('--requirements-text'),
  });
  expect(desk.model.calls).toEqual([]);
});

test.each(['--requirements', '--document'])('%s - reads standard input', async (flag) => {
  giveInput(Readable.from([Buffer.from('\uFEFFGive a café discount.\r\n', 'utf16le')]));
  expect(await review(flag, '-')).toMatchObject({ complete: true });
  expect(desk.model.calls.at(-1).text).toContain('Give a café discount.');
  expect(git('status', '--porcelain')).toBe(' M src/total.js');
});

test.each([
  ['is damaged', (text) => text.slice(0, 40)],
  ['is from a newer Quorum', (text) => JSON.stringify({ ...JSON.parse(text), version: 99 })],
])('a ledger that %s is kept, and the way out is named', async (cause, spoil) => {
  await review(...ASKED);
  const spoilt = spoil(readFileSync(ledgerFile(), 'utf8'));
  writeFileSync(ledgerFile(), spoilt);
  const { status, stderr } = await desk.quorum(['review']);
  expect([status, stderr]).toEqual([3, expect.stringMatching(`${cause}.*--fresh`)]);
  expect(readFileSync(ledgerFile(), 'utf8')).toBe(spoilt);
  expect(await review('--fresh', ...ASKED)).toMatchObject({ complete: true });
});

test('once a change has landed, its findings and requirements do not judge the next', async () => {
  desk.repository.commit({}, 'Discounts');
  await review(...ASKED);
  git('branch', '--force', 'main');
  desk.repository.commit(withLine('return price * 2;'), 'Double every price for the holidays');
  desk.model.calls.length = 0;
  expect(await review()).toMatchObject({ verdict: 'APPROVED', findings: [], round: 1 });
  expect(desk.model.calls.map(({ text }) => text).join()).not.toContain(ASKED[1]);
});

test('the next commands name the change that was reviewed', async () => {
  desk.repository.commit({}, 'Discounts');
  git('switch', '--quiet', 'main');
  const { stdout } = await desk.quorum(['review', '--head', 'discounts', '--base', 'main~0']);
  expect(stdout).toContain(`quorum waive Q1 --base 'main~0' --head discounts "why"`);
});

test('a worktree inside the project is no part of the change', async () => {
  git('worktree', 'add', '--quiet', '--detach', '.claude/worktrees/an agent');
  expect((await review(...ASKED)).plan.files.map(({ path }) => path)).toEqual(['src/total.js']);
});

test("it says that a submodule's uncommitted work is not read", async () => {
  git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', './', 'my lib');
  const unread = 'without the uncommitted work in the submodule my lib';
  expect((await desk.quorum(['plan'])).stderr).not.toContain(unread);
  desk.repository.write({ 'my lib/src/total.js': 'edited\n' });
  expect((await desk.quorum(['review', ...ASKED])).stderr).toContain(unread);
});
