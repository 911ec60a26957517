import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from '@jest/globals';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { runDoctor } from '../../src/cli/doctor/run.js';
import { runInit } from '../../src/cli/init/run.js';

const MAIN = '.github/workflows/quorum.yml';
const SWEEP = '.github/workflows/quorum-sweep.yml';
const REUSABLE = '.github/workflows/quorum-reusable.yml';
const CALLED = `acme/.github/${REUSABLE}@v1`;
const action = 'acme/quorum@v2';
const made = [];
afterEach(() => made.splice(0).forEach((each) => each.remove()));

function aClone(files = {}) {
  const clone = new ScratchRepository();
  made.push(clone);
  clone.git('remote', 'add', 'origin', 'git@github.com:acme/shop.git');
  clone.write(files);
  return Object.assign(clone, {
    init: (options) => runInit(options, clone.dir, {}),
    read: (path) => readFileSync(join(clone.dir, path), 'utf8'),
    workflows: () => readdirSync(join(clone.dir, '.github/workflows')).sort(),
    faults: async () =>
      (await runDoctor(clone.dir, {})).filter(
        ({ state, name }) => !['ok', 'skipped'].includes(state) && name !== 'replies',
      ),
  });
}
const template = (name) =>
  readFileSync(`workflows/${name}.yml`, 'utf8')
    .replaceAll('OWNER/quorum@v1', action)
    .replace(/OWNER\S+@main/, CALLED);

it('writes a caller alone, which the doctor passes and a later init keeps', async () => {
  const clone = aClone();
  const { output, warnings } = await clone.init({ calls: 'acme/.github@v1' });
  expect(warnings).toEqual([]);
  expect(output).toContain('"workflow_dispatch","schedule"]');
  expect(clone.workflows()).toEqual(['quorum.yml']);
  expect(await clone.faults()).toEqual([]);

  await clone.init({ force: true });
  await clone.init({ action });
  expect(clone.read(MAIN)).toBe(template('caller'));
  expect(clone.workflows()).toEqual(['quorum-reply-signal.yml', 'quorum-reply.yml', 'quorum.yml']);
  expect(await clone.faults()).toEqual([]);
});

it('goes from workflows of its own to a caller and back, only by force', async () => {
  const clone = aClone();
  await clone.init({ action, private: true });
  await expect(clone.init({ calls: CALLED })).rejects.toThrow('--force');
  const { warnings } = await clone.init({ calls: CALLED, force: true });
  expect(warnings).toEqual([expect.stringContaining(`${SWEEP} runs Quorum too`)]);
  await expect(clone.init({ calls: false })).rejects.toThrow('--force');
  await clone.init({ calls: false, private: true, force: true });
  expect(clone.read(MAIN)).toBe(template('private'));
});

it.each([
  [{ calls: 'acme/.github' }, 'Give it as owner/name@ref'],
  [{ calls: 'acme/.github/review.yml@v1' }, 'Give it as owner/name@ref'],
  [{ calls: 'acme/.github@v1\nx: y' }, 'Give it as owner/name@ref'],
  [{ calls: CALLED, app: true }, 'no caller for --app'],
])('refuses %j', async (options, message) => {
  await expect(aClone().init(options)).rejects.toThrow(message);
});

it('writes the reusable workflow, and never lets its sweep write contents', async () => {
  const clone = aClone();
  await clone.init({ action, reusable: true, resolveThreads: true });
  expect(clone.read(REUSABLE).match(/contents: \w+/g)).toEqual([
    'contents: write',
    'contents: read',
  ]);
  expect(clone.read(SWEEP)).toBe(template('sweep'));
  expect(await clone.faults()).toEqual([]);
});

it('adds the sweep to an earlier set-up, and changes nothing else', async () => {
  const edited = `${template('private')}# Ours.\n`;
  const clone = aClone({ [MAIN]: edited });
  const { output } = await clone.init({});
  expect([clone.read(MAIN), clone.read(SWEEP)]).toEqual([edited, template('sweep')]);
  expect(output).toContain('["~DEFAULT_BRANCH","refs/heads/release/**/*"]');
  expect(output).toContain('"do_not_enforce_on_create":true');
});

it.each([
  ['', '', []],
  [CALLED, 'acme/ci/.github/workflows/review.yml@main', []],
  [/secrets:\n[^]*/, 'secrets: inherit\n', []],
  ['@v1', '', ['failed caller']],
  [CALLED, `./${REUSABLE}`, ['failed caller']],
  ['      actions: write\n', '', ['failed caller']],
  [/ {4}with:\n.*\n/, '', ['failed caller']],
  [/ {4}secrets:\n[^]*/, '', ['warning caller']],
  ['jobs:', 'concurrency: quorum\njobs:', ['failed caller']],
  [' edited,', '', ['failed events']],
  [/ {2}workflow_dispatch:\n( {4}.*\n)+/, '', ['failed sweep']],
])('judges a caller with %s as "%s", and never advises replacing it', async (from, to, due) => {
  const faults = await aClone({ [MAIN]: template('caller').replace(from, to) }).faults();
  expect(faults.map(({ state, name }) => `${state} ${name}`)).toEqual(due);
  expect(JSON.stringify(faults)).not.toContain('--force');
});

it("does not look for a tracker's inputs in a caller", async () => {
  const files = { [MAIN]: template('caller'), '.github/quorum.yml': 'tickets: { jira: [PAY] }\n' };
  expect(await aClone(files).faults()).toEqual([]);
});

it('reads a called workflow that is in the same repository', async () => {
  const caller = template('caller').replace(CALLED, `./${REUSABLE}`);
  const called = template('reusable');
  expect(await aClone({ [MAIN]: caller, [REUSABLE]: called }).faults()).toEqual([]);
  const clone = aClone({ [MAIN]: caller, [REUSABLE]: called.replace('checks: write', '') });
  expect(await clone.faults()).toMatchObject([{ state: 'failed', name: 'permissions' }]);
});

it.each([
  [SWEEP, 'actions: write', 'actions: read', '`actions: write`'],
  [SWEEP, '${{ vars.QUORUM_MODE }}', 'gating', 'the same'],
  ['.github/workflows/nightly.yml', '', '', 'NAME-sweep.yml'],
])('faults a sweep in %s with "%s" as "%s"', async (path, from, to, fix) => {
  const files = { [MAIN]: template('private'), [path]: template('sweep').replace(from, to) };
  expect(await aClone(files).faults()).toMatchObject([
    { name: 'sweep', fix: expect.stringContaining(fix) },
  ]);
});
