import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { defaultReply, stalled } from '../../dev/model/replies.js';
import { startModel } from '../../dev/model/stand-in.js';
import { isolatedBundle } from '../../dev/run-action.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { aReportedFinding } from '../builders.js';

const total = (body) => `export function total(price, discount) {\n  ${body}\n}\n`;
const POLICY = '.github/quorum.yml';

let repository;
let model;

beforeEach(async () => {
  model = await startModel();
  repository = new ScratchRepository();
  repository.commit({ 'src/total.js': total('return price;') });
  repository.git('switch', '--quiet', '--create', 'discounts');
  repository.commit(
    { 'src/total.js': total('return price - discount;') },
    'Subtract the discount from the total',
  );
});

afterEach(async () => {
  repository.remove();
  await model.close();
});

async function quorum(args, { env = {}, onSpawn } = {}) {
  const child = spawn(process.execPath, [join(isolatedBundle(), 'cli/index.js'), ...args], {
    cwd: join(repository.dir, 'src'),
    env: {
      PATH: process.env.PATH,
      GIT_CONFIG_NOSYSTEM: '1',
      ANTHROPIC_API_KEY: model.apiKey,
      ANTHROPIC_BASE_URL: model.url,
      ...env,
    },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (chunk) => (output[name] += chunk));
  onSpawn?.(child);
  const [status] = await once(child, 'close');
  return { status, ...output };
}

const saved = (name, dir = '.git/quorum') =>
  JSON.parse(readFileSync(resolve(repository.dir, dir, name), 'utf8'));

const planned = async (...args) => JSON.parse((await quorum(['plan', '--json', ...args])).stdout);

const find = (severity) =>
  model.respondWith((call) => defaultReply(call, [aReportedFinding({ severity })]));

test("the version is the package's", async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await quorum(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  [[], 'Usage: quorum'],
  [['review', '--profile', 'strict'], 'default, release'],
  [['review', '--max-cost-usd', 'lots'], 'above zero'],
  [['review', '--base', ''], 'Give a value'],
  [['plan', '--base', 'nowhere'], '"nowhere" names no commit'],
  [['review', '--requirements', 'absent.md'], 'absent.md cannot be read'],
  [['review', '--out', 'total.js'], 'could not be written to total.js'],
])('%j cannot start, says why and spends nothing', async (args, cause) => {
  const { status, stdout, stderr } = await quorum(args);
  expect({ status, stdout, calls: model.calls }).toEqual({ status: 3, stdout: '', calls: [] });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe('plan', () => {
  test('runs from the merge base to the working tree, or to --head, with no model', async () => {
    repository.git('switch', '--quiet', 'main');
    repository.commit({ 'src/later.js': 'export {};\n' });
    repository.git('switch', '--quiet', 'discounts');
    repository.write({ 'src/new.js': 'export const answer = 1;\n' });
    const paths = async (...args) => (await planned(...args)).files.map(({ path }) => path);
    expect(await paths()).toEqual(['src/new.js', 'src/total.js']);
    expect(await paths('--head', 'HEAD')).toEqual(['src/total.js']);
    expect(model.calls).toEqual([]);
  });

  test("follows the default branch's policy, not the base's or the change's", async () => {
    repository.commit({ [POLICY]: 'exclude: ["src/**"]\n' });
    repository.write({ 'src/total.js': total('return 0;') });
    expect(await planned('--base', 'HEAD')).toMatchObject({ files: [{ excluded: null }] });
  });

  test('refuses an invalid policy, naming its place', async () => {
    repository.git('switch', '--quiet', 'main');
    repository.commit({ [POLICY]: 'block-at: never\n' });
    expect(await quorum(['plan'])).toMatchObject({
      status: 3,
      stderr: expect.stringContaining(`${POLICY}, line 1, key "block-at"`),
    });
  });
});

describe('review', () => {
  test.each([
    ['low', 0, 'Approved'],
    ['high', 1, 'Changes requested'],
    ['critical', 2, 'Blocked'],
  ])(
    'a %s finding exits with %i and leaves the repository clean',
    async (severity, status, title) => {
      find(severity);
      const run = await quorum(['review']);
      expect(run).toMatchObject({ status, stdout: expect.stringContaining(title) });
      expect(run.stdout).toContain('2 │ ');
      expect(run.stderr).toMatch(/code started.*code finished/s);
      expect(saved('audit.json').events).toContainEqual(
        expect.objectContaining({ type: 'start', role: 'code', at: expect.any(String) }),
      );
      expect(repository.git('status', '--porcelain')).toBe('');
    },
  );

  test('takes its flags, and prints under --json just what it saves', async () => {
    repository.write({ '.git/ask.md': 'Loyal customers pay less at the till.\n' });
    const flags = ['--requirements', '../.git/ask.md', '--model', 'claude-opus-4-8'];
    const { stdout } = await quorum(['review', '--json', '--out', 'out', ...flags]);
    expect(JSON.parse(stdout)).toEqual(saved('review_result.json', 'src/out'));
    expect(JSON.parse(stdout)).toMatchObject({
      brief: [{ kind: 'file', label: 'ask.md' }],
      reviewers: [{ model: 'claude-opus-4-8' }],
    });
  });

  test('without a key, shows the plan and what to set', async () => {
    const env = { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '' };
    expect(await quorum(['review'], { env })).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/Trivial change.*Review incomplete.*set ANTHROPIC_API_KEY/s),
    });
  });

  test('Ctrl-C ends it as incomplete, with its files written', async () => {
    const onSpawn = (child) =>
      model.respondWith((call) => {
        if (call.role === 'triage') return undefined;
        child.kill('SIGINT');
        return stalled();
      });
    expect(await quorum(['review'], { onSpawn })).toMatchObject({ status: 2 });
    expect(saved('review_result.json')).toMatchObject({
      complete: false,
      reasons: [{ message: expect.stringContaining('interrupted') }],
    });
  });

  test('a closed pipe changes neither the exit status nor the files', async () => {
    find('high');
    const run = await quorum(['review'], { onSpawn: (child) => child.stdout.destroy() });
    expect(run).toMatchObject({ status: 1, stderr: expect.not.stringContaining('EPIPE') });
    expect(saved('review_result.json').verdict).toBe('CHANGES_REQUESTED');
  });
});
