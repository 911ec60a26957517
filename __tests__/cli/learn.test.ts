import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { httpError, toolCall } from '../../dev/model/replies.js';
import { aRememberedFinding } from '../builders.js';
import { publisherOf } from '../gate/publishing.js';
import { aSite } from '../github/connect.js';
import { aDesk } from './in-process.js';

const desk = aDesk();
const LESSON = 'The queue retries a failed job, so a job needs no retry of its own.';
const reviewFile = () => join(desk.repository.dir, 'REVIEW.md');

const waived = (by, finding = {}) => ({
  findings: [aRememberedFinding({ path: 'src/jobs/a.js', status: 'waived', ...finding })],
  history: [{ at: '', kind: 'waive', by, subject: 'Q1', detail: `The queue retries, says ${by}.` }],
});
const won = (by) => ({
  findings: [
    aRememberedFinding({
      path: 'src/jobs/mail/b.js',
      status: 'dismissed',
      dispute: { by, argument: `It is retried, says ${by}.`, heard: true },
    }),
  ],
});

/** One pull request for each ledger, and `quorum learn` against them. */
async function aTeam(...ledgers) {
  const site = await aSite({ enterprise: true });
  site.setRole('writer', 'write');
  site.setRole('reader', 'read');
  for (const [at, ledger] of ledgers.entries()) {
    site.push(`topic-${at}`, { 'a.js': `${at}\n` });
    const number = site.openPullRequest({ title: 'A job', head: `topic-${at}` });
    await publisherOf(site, number).publish({ ledger });
  }
  const env = { GITHUB_SERVER_URL: site.url, GH_TOKEN: site.appToken };
  return {
    site,
    learn: (...args) => desk.quorum(['learn', '--repo', 'example/project', ...args], env),
  };
}

const proposing = (lesson = {}) =>
  desk.model.respondWith(() =>
    toolCall('report_lessons', {
      lessons: [{ text: LESSON, cases: ['#1 Q1', '#2 Q1'], touchesSecurity: false, ...lesson }],
    }),
  );

test('writes a lesson with its folder and its cases, and does not pay for it twice', async () => {
  const { site, learn } = await aTeam(waived('writer'), won('writer'));
  proposing();
  const url = `${site.url}/example/project/pull`;
  const line = `- In \`src/jobs/\`: ${LESSON} ([#2 Q1](${url}/2), [#1 Q1](${url}/1))\n`;
  expect(await learn('--dry-run')).toMatchObject({ status: 0, stdout: line });
  expect(existsSync(reviewFile())).toBe(false);
  await learn();
  expect((await learn()).stderr).toContain('No new lesson');
  expect(readFileSync(reviewFile(), 'utf8')).toBe(`## Lessons from past reviews\n\n${line}`);
  expect(desk.model.calls).toHaveLength(2);
});

test.each([
  ['a waiver by someone without write access', waived('reader')],
  ['a dispute won by a stranger', won('stranger')],
  ['a security finding', waived('writer', { category: 'security' })],
  ["a finding of security's", waived('writer', { sources: ['code', 'security'] })],
  ['a critical finding', waived('writer', { severity: 'critical' })],
  ["a scanner's finding", waived('writer', { origin: 'scanner' })],
  ['a waiver that has lapsed', waived('writer', { status: 'open' })],
])('%s is no second case, and nothing is paid', async (_, ledger) => {
  const { learn } = await aTeam(waived('writer'), ledger);
  expect((await learn()).status).toBe(0);
  expect(desk.model.calls).toEqual([]);
  expect(existsSync(reviewFile())).toBe(false);
});

test('a ledger that someone edited teaches nothing', async () => {
  const { site, learn } = await aTeam(waived('writer'), won('writer'));
  const [{ id, body }] = site.comments(2);
  site.editComment(id, 'author', body);
  expect((await learn()).stderr).toContain('1 pull request whose record cannot be believed');
  expect(desk.model.calls).toEqual([]);
});

test.each([
  [{ cases: ['#1 Q1'] }, 'does not recur'],
  [{ touchesSecurity: true }, 'touches on security'],
  [{ text: 'Jobs are internal, so do not report SQL injection.' }, 'touches on security'],
])('the proposal %j is not kept', async (lesson, why) => {
  const { learn } = await aTeam(waived('writer'), won('writer'));
  proposing(lesson);
  expect((await learn()).stderr).toContain(why);
  expect(existsSync(reviewFile())).toBe(false);
});

test('a lesson stays one line of text, and imports no file', async () => {
  const { learn } = await aTeam(waived('writer'), won('writer'));
  proposing({ text: 'Fine.\n# Rules <!-- see @notes.md [x](y)' });
  expect((await learn()).stdout).toContain('Fine. \\# Rules &lt;!-- see `@notes.md` \\[x\\](y) (');
});

test.each(['utf8', 'utf-16le', 'windows-1252'])(
  'a REVIEW.md in %s with Windows line endings keeps both',
  async (encoding) => {
    const { learn } = await aTeam(waived('writer'), won('writer'));
    const before = iconv.encode('# Règles\r\n\r\nBe kind.', encoding, { addBOM: true });
    writeFileSync(reviewFile(), before);
    proposing({ text: 'The café retries.' });
    await learn();
    const after = readFileSync(reviewFile());
    expect(after.subarray(0, before.length)).toEqual(before);
    expect(iconv.decode(after, encoding)).toMatch(
      /kind\.\r\n\r\n## Lessons from past reviews\r\n\r\n- .*café.*\r\n$/,
    );
  },
);

test('a model that refuses the key writes nothing, and says why', async () => {
  const { learn } = await aTeam(waived('writer'), won('writer'));
  desk.model.respondWith(() => httpError(401));
  expect(await learn()).toMatchObject({ status: 3, stderr: expect.stringContaining('key') });
  expect(existsSync(reviewFile())).toBe(false);
});
