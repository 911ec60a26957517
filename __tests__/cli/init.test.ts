import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from '@jest/globals';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { runDoctor } from '../../src/cli/doctor/run.js';
import { parseRemote } from '../../src/cli/init/remote.js';
import { runInit } from '../../src/cli/init/run.js';
import { defaultPolicy } from '../../src/core/policy.js';
import { readPolicyFile } from '../../src/intake/policy/file.js';
import { policyInForce } from '../../src/intake/policy/precedence.js';
import { aSite, failing } from '../github/connect.js';

const MAIN = '.github/workflows/quorum.yml';
const POLICY = '.github/quorum.yml';
const action = 'acme/reviewer@v2';
const made = [];
afterEach(() => made.splice(0).forEach((each) => each.remove()));

function aClone(files = {}, remote = 'git@github.com:example/project.git') {
  const clone = new ScratchRepository();
  made.push(clone);
  clone.git('remote', 'add', 'origin', remote);
  clone.write(files);
  return Object.assign(clone, {
    init: (options = {}, env = {}) => runInit({ action, ...options }, clone.dir, env),
    read: (path) => readFileSync(join(clone.dir, path), 'utf8'),
  });
}
const template = (name) =>
  readFileSync(`workflows/${name}.yml`, 'utf8').replaceAll('OWNER/quorum@v1', action);
const envOf = (site) => ({ GITHUB_TOKEN: site.token, GITHUB_API_URL: site.apiUrl });
const allowing = (...allowed_events) => ({
  name: 'Events',
  enforcement: 'active',
  rules: [{ type: 'restrict_action_events', parameters: { allowed_events } }],
});

it.each([
  [{}, ['reply-signal', 'reply', 'sweep', 'public']],
  [
    { private: true, mergeQueue: true },
    ['merge-queue', 'reply-signal', 'reply', 'sweep', 'private'],
  ],
  [
    { relay: true, mergeQueue: true },
    ['merge-queue', 'reply-signal', 'reply', 'public-signal', 'sweep', 'public-relay'],
  ],
  [
    { app: true, mergeQueue: true },
    ['app-merge-queue-signal', 'app-merge-queue', 'reply-signal', 'app-reply', 'sweep', 'app'],
  ],
])('writes for %j workflows that pass the doctor', async (options, names) => {
  const clone = aClone();
  expect((await clone.init(options)).warnings).toEqual([]);
  const written = readdirSync(join(clone.dir, '.github/workflows')).sort();
  expect(written.map((name) => clone.read(`.github/workflows/${name}`))).toEqual(
    names.map(template),
  );
  const checks = await runDoctor(clone.dir, {});
  expect(checks.map(({ state }) => state)).toEqual([
    ...Array(12).fill('ok'),
    ...Array(8).fill('skipped'),
  ]);
});

it('grants what resolving threads takes when asked, and keeps to that', async () => {
  const clone = aClone();
  await clone.init({ resolveThreads: true });
  await clone.init({ force: true });
  expect(clone.read(MAIN)).toContain('contents: write');
});

it.each([
  ['no workflow for replies', template('private'), 'warning'],
  [
    'a gate on the review event',
    template('private').replace('on:\n', 'on:\n  pull_request_review_comment:\n'),
    'failed',
  ],
])('has the doctor report %s', async (_, workflow, state) => {
  const checks = await runDoctor(aClone({ [MAIN]: workflow }).dir, {});
  expect(checks.filter((check) => !['ok', 'skipped'].includes(check.state))).toMatchObject([
    { name: 'replies', state },
  ]);
});

it('suits an Enterprise Server, and sends it no token unasked', async () => {
  const clone = aClone({}, 'https://git.example.invalid/example/project');
  const { output } = await clone.init({}, { GH_TOKEN: 'token' });
  expect(output).toContain('set GITHUB_API_URL');
  expect(output).toContain('--hostname git.example.invalid');
  expect(output).not.toMatch(/integration_id|actions\/policies/);
  expect(clone.read(MAIN)).not.toContain('queue: max');
  expect(clone.read(MAIN)).toContain('upload-artifact@v3\n');
});

it.each([
  [true, {}, 'private', false],
  [false, {}, 'public', true],
  [false, { actionsPolicies: null }, 'public', true],
  [false, { actionsPolicies: [allowing('pull_request_target')] }, 'public', false],
  [false, { actionsPolicies: [allowing('pull_request')] }, 'public-relay', false],
  [true, { hasMergeQueue: true }, 'private', false],
])('asks GitHub: private %s, %j', async (isPrivate, settings, name, needsPolicy) => {
  const site = await aSite({ private: isPrivate });
  Object.assign(site.settings, settings);
  const clone = aClone();
  const { output } = await clone.init({}, envOf(site));
  expect(clone.read(MAIN)).toBe(template(name));
  expect(output.includes('actions/policies')).toBe(needsPolicy);
  expect(output.includes('quorum-queue.yml')).toBe('hasMergeQueue' in settings);
});

it('states its default when GitHub refuses the token', async () => {
  const site = await aSite();
  failing(site, /./, { status: 401 });
  const { output } = await aClone().init({}, envOf(site));
  expect(output).toMatch(/Assuming a public repository.*token is invalid/);
});

it('prints commands that hand gh a new ruleset for this repository', async () => {
  const { output } = await aClone().init();
  expect(output).toContain(
    'gh secret set ANTHROPIC_API_KEY --app dependabot --repo example/project',
  );
  const command = output.split('\n').find((line) => line.includes('rulesets'));
  const shell = `gh() { echo "$*"; cat; }; ${command}`;
  const [args, body] = execFileSync('sh', ['-c', shell], { encoding: 'utf8' }).split('\n');
  expect(args).toBe('api --method POST repos/example/project/rulesets --input -');
  expect(JSON.parse(body).rules[0].parameters.required_status_checks).toEqual([
    { context: 'quorum/verdict', integration_id: 15368 },
  ]);
});

it('writes a policy that changes no default, even with every key switched on', async () => {
  const clone = aClone();
  await clone.init();
  const text = clone.read(POLICY);
  expect(text).toMatch(/^# yaml-language-server: \$schema=\S+acme\/reviewer\/v2\/schema\/policy/);
  for (const version of [text, text.replace(/^#(?=\S| {2})/gm, '')]) {
    const tree = { list: async () => [{ path: POLICY, kind: 'file' }], read: async () => version };
    const file = await readPolicyFile(tree, POLICY);
    expect(file.problems).toEqual([]);
    expect(policyInForce(file, {})).toEqual(defaultPolicy());
  }
});

it('warns of the placeholder until it is replaced, from a sub-folder too', async () => {
  const clone = aClone({ 'src/a.js': '' });
  const { warnings } = await runInit({}, join(clone.dir, 'src'), {});
  expect(warnings).toEqual([expect.stringContaining('OWNER/quorum@v1 is a placeholder')]);
  await clone.init({ force: true });
  expect(clone.read(MAIN) + clone.read(POLICY)).not.toContain('OWNER');
});

describe('files that exist', () => {
  it('leaves the same text alone, whatever its line endings', async () => {
    const clone = aClone({ [MAIN]: template('public').replaceAll('\n', '\r\n') });
    expect((await clone.init()).output).toMatch(/unchanged .*workflows\/quorum.yml/);
  });

  it.each([POLICY, '.github/quorum.yaml'])('keeps an edited %s even when forced', async (path) => {
    const clone = aClone({ [path]: 'block-at: high\n', [MAIN]: 'mine' });
    await clone.init({ force: true });
    expect(clone.read(path)).toBe('block-at: high\n');
    expect(readdirSync(join(clone.dir, '.github'))).toHaveLength(2);
    expect(clone.read(MAIN)).toBe(template('public'));
  });

  const QUEUE = '.github/workflows/quorum-queue.yml';
  const unnamed = { action: undefined };

  it.each([
    ['app', (text) => text, {}, 'app'],
    ['app', (text) => `${text}\n\t: [`, {}, 'app'],
    ['private', (text) => text.replace('jobs:', 'job:'), {}, 'private'],
    ['public-relay', (text) => text.replace('on:', 'on: a'), {}, 'public-relay'],
    ['public', (text) => text, { relay: true }, 'public-relay'],
    ['app', (text) => text, { private: true }, 'private'],
  ])('keeps the Action and the kind of %s after %s, given %j', async (from, edit, flags, to) => {
    const clone = aClone({ [MAIN]: edit(template(from)), [QUEUE]: 'on: [' });
    await clone.init({ ...unnamed, ...flags, force: true });
    expect(clone.read(MAIN)).toBe(template(to));
    expect(clone.read(QUEUE)).toBe(template(to === 'app' ? 'app-merge-queue' : 'merge-queue'));
  });

  it('adds a merge queue without --force, and keeps edits', async () => {
    const edited = template('app').replace('ubuntu-latest', 'ours');
    const clone = aClone({ [MAIN]: edited });
    const { warnings } = await clone.init({ ...unnamed, mergeQueue: true });
    expect([clone.read(MAIN), clone.read(QUEUE)]).toEqual([edited, template('app-merge-queue')]);
    expect(warnings).toEqual([
      expect.stringContaining('was kept'),
      expect.stringContaining('If that is older than this command'),
    ]);
    await expect(clone.init({ action: 'acme/reviewer@v3' })).rejects.toThrow('Add --force');
  });

  it('puts no placeholder where the Action only lacks its ref', async () => {
    const clone = aClone({ [MAIN]: template('public').replace('@v2', '') });
    await expect(clone.init({ ...unnamed, force: true })).rejects.toThrow('Add --action');
  });

  it('names another workflow that runs Quorum', async () => {
    const { warnings } = await aClone({ '.github/workflows/old.yml': template('private') }).init();
    expect(warnings).toEqual([expect.stringContaining('old.yml runs Quorum too')]);
  });

  it.each([
    [{ '.github/workflows/quorum-signal.yml': 'mine' }, { relay: true }, 'Add --force'],
    [{ [POLICY]: { symlink: '../elsewhere' } }, { force: true }, 'is a symbolic link'],
    [{ 'other/a': '', '.github': { symlink: 'other' } }, { force: true }, 'is a symbolic link'],
    [{ '.github/workflows': 'text' }, {}, 'is not a folder'],
    [{}, { action: 'acme/quorum' }, 'owner/name@ref'],
    [{}, { private: true, public: true }, 'Give one of them'],
    [{}, { app: true, relay: true }, 'Give one of them'],
  ])('writes nothing given %j and %j', async (files, options, message) => {
    const clone = aClone(files);
    await expect(clone.init(options)).rejects.toThrow(message);
    expect([MAIN, POLICY].filter((path) => existsSync(join(clone.dir, path)))).toEqual([]);
  });
});

it.each([
  ['https://user:secret@github.com/a/b.js.git/', { host: 'github.com', owner: 'a', repo: 'b.js' }],
  ['ssh://git@ssh.github.com:443/a/b', { host: 'github.com', owner: 'a', repo: 'b' }],
  ['git@github.com-work:a/b.git', { host: 'github.com', owner: 'a', repo: 'b' }],
  ['git@acme.ghe.com:a/b.git', { host: 'acme.ghe.com', owner: 'a', repo: 'b' }],
  ['/srv/a/b.git', null],
  ['https://github.com/a/b;c', null],
])('reads the remote %s', (address, remote) => expect(parseRemote(address)).toEqual(remote));
