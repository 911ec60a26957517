import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { stalled } from '../../dev/model/replies.js';
import { aDesk, total } from './in-process.js';

const desk = aDesk();
const saved = (name) => JSON.parse(readFileSync(join(desk.repository.dir, '.git/quorum', name)));

function stage(files = { 'src/total.js': total('return price - discount;') }) {
  desk.repository.write(files);
  desk.repository.git('add', '--all');
}

test('--staged takes the index alone, and needs no commit message', async () => {
  desk.repository.git('switch', '--quiet', '--create', 'topic');
  desk.repository.commit({ 'src/earlier.js': 'export {};\n' });
  stage();
  desk.repository.write({ 'src/total.js': total('return unstaged;'), 'src/new.js': '1;\n' });
  expect(await desk.json(['review', '--staged', '--json'])).toMatchObject({
    verdict: 'APPROVED',
    plan: { files: [{ path: 'src/total.js' }] },
  });
  expect(desk.model.calls.map(({ text }) => text).join()).not.toContain('unstaged');
  const { files } = await desk.json(['plan', '--staged', '--base', 'main', '--json']);
  expect(files.map(({ path }) => path)).toEqual(['src/earlier.js', 'src/total.js']);
});

test.each([
  ['--staged --head HEAD', 'cannot be used with'],
  ['--pr 1 --base main', 'cannot be used with'],
  ['--pr 1 --staged', 'cannot be used with'],
  ['--document a.md --pr 1', 'cannot be used with'],
  ['--document a.md --head HEAD', 'cannot be used with'],
  ['--document a.md --profile default', 'always uses the release profile'],
])('%s is refused', async (flags, cause) => {
  expect(await desk.quorum(['review', ...flags.split(' ')])).toMatchObject({
    status: 3,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a new --out folder in the working tree leaves it clean', async () => {
  await desk.quorum(['review', '--out', 'reports/today']);
  expect(readFileSync(join(desk.repository.dir, 'reports/today/review.sarif'), 'utf8')).toContain(
    '2.1.0',
  );
  expect(desk.repository.git('status', '--porcelain')).toBe('');
});

test('--out adds nothing to the next change, and overwrites no tracked file', async () => {
  desk.repository.commit({ 'out [1]/.gitignore': '*.log\n', 'plan.json': '{}\n' });
  await desk.quorum(['plan', '--out', 'out [1]']);
  await desk.quorum(['review', '--out', '.']);
  expect(await desk.quorum(['plan', '--out', '.'])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('plan.json, which git tracks'),
  });
  expect(desk.repository.git('status', '--porcelain')).toBe('');
  expect(await desk.quorum(['review'])).toMatchObject({
    stdout: expect.stringContaining('There is no change against the base.'),
    stderr: expect.stringContaining('--base'),
  });
});

const NO_MODEL = { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '' };
test.each([
  ['plan', {}, false],
  ['init', {}, false],
  ['review', NO_MODEL, false],
  ['review', {}, true],
  ['plan --pr 1', NO_MODEL, true],
  ['init', { GH_TOKEN: 'token' }, true],
])('a SOCKS proxy stops %s with %j: %s', async (command, env, stops) => {
  const proxy = { HTTPS_PROXY: 'socks5://127.0.0.1:1' };
  const { status, stderr } = await desk.quorum(command.split(' '), { ...env, ...proxy });
  expect([status, stderr.includes('HTTPS_PROXY')]).toEqual([stops ? 3 : 0, stops]);
});

test("without a key, it shows the plan, the scanners' findings and what to set", async () => {
  stage({ 'src/total.js': total('return price; // \u202E gnirts') });
  const env = { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '' };
  expect(await desk.quorum(['review', '--staged'], env)).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/Panel.*ANTHROPIC_API_KEY.*Q1.*U\+202E/s),
  });
});

test('an invalid policy blocks, naming its line, and spends nothing', async () => {
  desk.repository.commit({ '.github/quorum.yml': '# Ours\nblok-at: high\n' });
  stage();
  expect(await desk.quorum(['review', '--staged'])).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/line 2.*block-at/s),
  });
  expect(desk.model.calls).toEqual([]);
});

test('a Ctrl-C that a launcher repeats still writes the audit and the SARIF', async () => {
  stage();
  let heard;
  desk.model.respondWith((call) => {
    if (call.role === 'triage') return undefined;
    heard = [process.emit('SIGINT'), process.emit('SIGINT')];
    return stalled();
  });
  expect(await desk.quorum(['review', '--staged'])).toMatchObject({ status: 2 });
  expect(heard).toEqual([true, true]);
  expect(saved('audit.json').events).toContainEqual(
    expect.objectContaining({ type: 'failure', role: 'code' }),
  );
  expect(saved('review.sarif').runs[0].invocations[0].executionSuccessful).toBe(false);
});
