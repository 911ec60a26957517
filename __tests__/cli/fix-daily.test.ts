// `quorum fix` in a project as people keep them: with failing tests, stray folders and hand-overs.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { aRememberedFinding } from '../builders.js';
import { aPullRequest } from '../gate/publishing.js';
import {
  aProject,
  aTest,
  checked,
  done,
  NAIVE,
  script,
  SOUND,
  TASK,
  write,
} from '../fix/project.js';
import { reviewsDiscount, RIGHT, withLine, WRONG } from './discount.js';
import { total } from './in-process.js';

const desk = aProject();
const git = (...args) => desk.repository.git(...args);
const writes = (content) => ({ engineer: [[write('src/total.js', content), done()]] });
const fix = () => desk.fix(['--yes', '--test', 'node --test', '--max-rounds', '1']);

async function aFinding() {
  desk.repository.write(withLine(WRONG));
  await desk.quorum(['review', '--requirements-text', 'Take the discount off.']);
}
beforeEach(() => desk.model.respondWith(script(writes(total(RIGHT)), reviewsDiscount)));

test('a test that failed before does not reject a right fix, and is named', async () => {
  desk.repository.commit({ 'test/old.test.js': aTest('total(1, 0)', 99) });
  await aFinding();
  const { status, stdout, stderr } = await fix();
  expect(status).toBe(0);
  expect(stderr).toMatch(/Running node --test.*fail before any change.*is 99.*planner/s);
  expect(stdout).toMatch(/failed before it, and still do.*is 99/s);
});

test('a new failure beside an old one rejects it', async () => {
  desk.repository.commit({ 'test/old.test.js': aTest('total(1, 0)', 99) });
  await aFinding();
  desk.model.respondWith(script(writes(total('return 0;'))));
  expect(await fix()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('node --test fails'),
  });
});

test('an old failure does not excuse a command whose later step never ran', async () => {
  desk.repository.commit({ 'test/old.test.js': aTest('total(1, 0)', 99) });
  await aFinding();
  const flags = ['--yes', '--test', 'node --test && exit 1', '--max-rounds', '1'];
  expect(await desk.fix(flags)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The fix must make them pass'),
  });
});

test('it says what it commits, and leaves out what is not source', async () => {
  await aFinding();
  desk.repository.write({ '.venv/lib/site.py': 'x = 1\n', 'src/new.js': 'export {};\n' });
  git('worktree', 'add', '--quiet', '--detach', 'agents/one');
  const { stdout, stderr } = await fix();
  expect(stderr).toMatch(/commit your work in 2 files.*src\/new.js.*not source: \.venv/s);
  const [branch] = /quorum\/fix-\w+/.exec(stdout);
  expect(git('diff', '--name-only', 'main', branch)).toBe('src/new.js\nsrc/total.js');
});

test("a document's review is not what it works on", async () => {
  desk.repository.commit({ 'plan.md': 'Ship on Friday.\n' });
  await desk.quorum(['review', '--document', 'plan.md']);
  expect(await fix()).toMatchObject({ status: 3, stderr: expect.stringContaining('no review') });
  await aFinding();
  await desk.quorum(['review', '--document', 'plan.md']);
  await fix();
  expect(desk.callsTo('engineer', 1)[0].text).toContain('The discount is added');
});

test('a hand-over can be continued, or taken', async () => {
  const task = TASK.replace('node --test', 'exit 0');
  desk.model.respondWith(
    script({ ...writes(NAIVE), adversary: [[checked('A negative discount')]] }),
  );
  const { stdout } = await desk.work(['--max-rounds', '1'], task);
  const [, kept] = /--continue '(.*)'/.exec(stdout);

  desk.model.respondWith(script({ engineer: [[write('src/total.js', SOUND), done()]] }));
  desk.model.calls.length = 0;
  expect(await desk.work(['--continue', kept], task)).toMatchObject({ status: 0 });
  expect(desk.callsTo('engineer', 1)[0].text).toContain('Math.max(0, price - discount)');
  expect((await desk.work(['--continue', desk.outside], task)).stdout).toContain(
    'holds no hand-over',
  );

  execSync(/Take it: +(.*)/.exec(stdout)[1], { cwd: desk.repository.dir });
  expect(readFileSync(join(desk.repository.dir, 'src/total.js'), 'utf8')).toBe(NAIVE);
});

test("--pr takes the open findings of a pull request's sealed ledger", async () => {
  const { site, publish, summary } = await aPullRequest({ enterprise: true });
  git('remote', 'add', 'origin', `${site.url}/${site.owner}/${site.repo}.git`);
  const fixPull = (number) =>
    desk.fix(['--pr', number, '--yes', '--test', 'true'], { GH_TOKEN: site.token });
  expect((await fixPull('1')).stderr).toContain('has not reviewed #1');
  expect((await fixPull('7')).stderr).toContain('no pull request #7');

  const waived = aRememberedFinding({
    id: 'Q2',
    title: 'An accepted risk',
    status: 'waived',
    gating: false,
  });
  await publish({ ledger: { findings: [aRememberedFinding(), waived] } });
  expect((await fixPull('1')).stderr).toContain('Fetch its branch');
  git('fetch', '--quiet', site.repository.dir, 'feature');
  git('merge', '--quiet', '--allow-unrelated-histories', '--no-edit', 'FETCH_HEAD');
  expect(await fixPull('1')).toMatchObject({ status: 0 });
  const [{ text }] = desk.callsTo('engineer', 1);
  expect([text.includes('fall below zero'), text.includes('An accepted risk')]).toEqual([
    true,
    false,
  ]);

  site.editComment(summary().id, 'author', summary().body);
  expect(await fixPull('1')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('cannot be used'),
  });
});
