import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { defaultReply, httpError, toolCall } from '../../dev/model/replies.js';
import { aReportedFinding } from '../builders.js';
import { aDesk, total } from './in-process.js';

const desk = aDesk();
const SAMPLE = resolve('examples/release-plan.md');
const PLAN = readFileSync(SAMPLE, 'utf8');
const PANEL = ['security', 'reliability', 'tests'];
const STEP = '3. Switch every region to the new cluster at once.';

const review = (path = 'plan.md') => desk.json(['review', '--json', '--document', path]);

test.each([
  ['untracked', 'plan.md', {}],
  ['committed', 'plan.md', { 'plan.md': PLAN }],
  ['ignored', 'plan.md', { '.gitignore': 'plan.md\n' }],
  [
    'excluded',
    'plan.md',
    { '.github/quorum.yml': 'exclude: "*.md"\nrequirements: linked-issue\n' },
  ],
  ['generated', 'plan.md', { '.gitattributes': 'plan.md linguist-generated\n' }],
  ['named like code', 'plan.html', {}],
])('all of a document that is %s is judged as a plan', async (_, path, files) => {
  desk.repository.commit(files);
  desk.repository.write({ [path]: PLAN, 'src/total.js': total('return 0;') });
  const finding = aReportedFinding({ path, quote: STEP, severity: 'medium' });
  desk.model.respondWith((call) =>
    defaultReply(call, call.role === 'reliability' ? [finding] : []),
  );
  const lines = PLAN.trimEnd().split('\n');
  expect(await review(path)).toMatchObject({
    verdict: 'CHANGES_REQUESTED',
    plan: { reviewers: PANEL, files: [{ path, excluded: null }] },
    coverage: { reviewedLines: lines.length },
    findings: [{ path, line: lines.indexOf(STEP) + 1 }],
  });
  for (const { shared } of desk.model.calls) expect(shared).toContain('judging the plan, not code');
});

test('a release review of code is told nothing of plans', async () => {
  desk.repository.write({ 'src/total.js': total('return 0;') });
  expect(await desk.quorum(['review', '--profile', 'release'])).toMatchObject({ status: 0 });
  expect(desk.model.calls[0].shared).not.toContain('judging the plan');
});

test("the reviewers' tools reach the repository", async () => {
  desk.repository.write({ 'plan.md': PLAN });
  const look = toolCall('read_file', {
    path: 'src/total.js',
    side: 'head',
    startLine: 1,
    endLine: 3,
  });
  desk.model.respondWith((call) => (call.turn === 1 ? look : undefined));
  await review();
  expect(desk.model.calls.find(({ turn }) => turn === 2).lastMessage).toContain('return price;');
});

test.each(PANEL)('with %s taken away, the verdict is BLOCKED and names it', async (role) => {
  desk.repository.write({ 'plan.md': PLAN });
  desk.model.respondWith((call) => (call.role === role ? httpError(400) : undefined));
  const result = await review();
  expect(result).toMatchObject({ verdict: 'BLOCKED', complete: false, missingReviewers: [role] });
  expect(result.reasons[0].message).toContain(role);
});

test.each([
  ['UTF-16', Buffer.from(`\ufeff${PLAN}`, 'utf16le')],
  ['a byte-order mark and CRLF', `\ufeff${PLAN.replaceAll('\n', '\r\n')}`],
  ['carriage returns', PLAN.replaceAll('\n', '\r')],
])('a document saved with %s has the same lines', async (_, content) => {
  desk.repository.write({ 'plan.md': content });
  await review();
  expect(desk.model.calls[0].shared).toContain(`+13| ${STEP}\n`);
});

test.each([
  ['absent.md', {}, 'there is no such file'],
  ['src', {}, 'is a folder'],
  [SAMPLE, {}, 'outside the project'],
  ['link.md', { 'link.md': { symlink: SAMPLE } }, 'outside the project'],
  ['linked/release-plan.md', { linked: { symlink: resolve('examples') } }, 'outside the project'],
  ['.git/config', {}, 'outside the project'],
  ['blank.md', { 'blank.md': ' \n' }, 'has no text'],
  ['plan.pdf', { 'plan.pdf': '%PDF-1.4\n1 0 obj\n' }, 'is not text'],
])('%s is refused before any call', async (path, files, cause) => {
  desk.repository.write(files);
  const { status, stderr } = await desk.quorum(['review', '--document', path]);
  expect({ status, calls: desk.model.calls }).toEqual({ status: 3, calls: [] });
  expect(stderr).toContain(cause);
});
