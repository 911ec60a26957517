// The built command beside a coding agent: its MCP server and its hooks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeEach, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { isolatedBundle } from '../../dev/run-action.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { afterTest } from '../board/running.js';
import { GOOD_REASON, reviewsDiscount, RIGHT, WRONG } from './discount.js';
import { aDesk, total } from './in-process.js';

const desk = aDesk();
const requirements = 'Take the discount off the price.';
let outside;
let worktree;
let env;

const write = (line) => writeFileSync(join(worktree, 'src/total.js'), total(line));
const git = (...args) => desk.repository.git('-C', worktree, ...args);

beforeEach(() => {
  outside = new ScratchRepository();
  afterTest(() => outside.remove());
  const cli = join(isolatedBundle(), 'cli/index.js');
  outside.write({ 'bin/quorum': { executable: `#!/bin/sh\nexec node '${cli}' "$@"\n` } });
  env = {
    PATH: [join(outside.dir, 'bin'), process.env.PATH].join(delimiter),
    HOME: outside.dir,
    GIT_CONFIG_NOSYSTEM: '1',
    ANTHROPIC_API_KEY: desk.model.apiKey,
    ANTHROPIC_BASE_URL: desk.model.url,
  };
  worktree = join(outside.dir, 'linked');
  desk.repository.git('worktree', 'add', '--quiet', '-b', 'discounts', worktree);
  write(WRONG);
  desk.model.respondWith(reviewsDiscount);
});

function start(command, input = '') {
  const child = spawn('sh', ['-c', command], { cwd: worktree, env });
  child.stdin.on('error', () => undefined).end(input);
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}
const run = (command, input) => start(command, input).ended;

/** As a client starts it: in the main checkout. */
async function connect(more = {}) {
  const client = new Client({ name: 'test', version: '1' });
  const server = { command: 'quorum', args: ['mcp'], cwd: desk.repository.dir };
  await client.connect(new StdioClientTransport({ ...server, env: { ...env, ...more } }));
  afterTest(() => client.close());
  const call = async (name, input, options) => {
    const result = await client.callTool({ name, arguments: input }, options);
    if (result.isError) throw new Error(result.content[0].text);
    return result.structuredContent;
  };
  return { client, call };
}

/** Keeps `role` from answering until `release`. */
function hold(role) {
  const held = {};
  const released = new Promise((resolve) => (held.release = resolve));
  held.reached = new Promise((reach) =>
    desk.model.respondWith(async (call) => {
      if (call.role === role) await (reach(), released);
      return reviewsDiscount(call);
    }),
  );
  return held;
}
const callsTo = (role) => desk.model.calls.filter((call) => call.role === role).length;

test('in a linked worktree: a finding, a stopped push, a fix, a pass, and a push that calls no model', async () => {
  outside.git('init', '--quiet', '--bare', 'remote.git');
  git('remote', 'add', 'origin', join(outside.dir, 'remote.git'));
  expect(await run('quorum init --hook')).toMatchObject({ status: 0 });
  const { call } = await connect();
  const heard = [];
  const onprogress = ({ message }) => heard.push(message);
  expect(await call('review_change', { worktree, requirements }, { onprogress })).toMatchObject({
    verdict: 'CHANGES_REQUESTED',
    read: { folder: worktree, branch: 'discounts', files: ['src/total.js'] },
    findings: [
      {
        path: 'src/total.js',
        line: 2,
        clearsWhen: 'It is subtracted.',
        suggestion: expect.stringContaining(RIGHT),
      },
    ],
  });
  expect(heard.join()).toContain('code');
  git('commit', '--quiet', '--all', '--message', 'Discounts');
  expect(await run('git push origin discounts')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The push is stopped'),
  });

  write(RIGHT);
  expect(await call('review_change', { worktree })).toMatchObject({
    verdict: 'APPROVED',
    closed: [{ id: 'Q1', status: 'fixed' }],
  });
  git('commit', '--quiet', '--all', '--message', 'Subtract');
  desk.model.calls.length = 0;
  expect(await run('git push origin discounts')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Approved'),
  });
  expect(desk.model.calls).toEqual([]);
  expect(outside.git('-C', 'remote.git', 'rev-parse', 'discounts')).toBe(git('rev-parse', 'HEAD'));
});

test('the push is judged by its commit, though the working tree has passed', async () => {
  git('commit', '--quiet', '--all', '--message', requirements);
  await run('quorum review');
  write(RIGHT);
  expect(await run('quorum review')).toMatchObject({ status: 0 });
  const line = `refs/heads/discounts ${git('rev-parse', 'HEAD')} refs/heads/discounts ${'0'.repeat(40)}\n`;
  expect(await run('quorum hook pre-push origin url', line)).toMatchObject({ status: 1 });
});

test('a hook that was there still gets its refs, and tags and deletions cost nothing', async () => {
  const hook = '.git/hooks/pre-push';
  desk.repository.write({ [hook]: { executable: '#!/bin/sh\nexec cat\n' } });
  await run('quorum init --hook');
  const [some, none] = ['1', '0'].map((digit) => digit.repeat(40));
  const refs = `refs/tags/v1 ${some} refs/tags/v1 ${none}\n(delete) ${none} refs/heads/$old ${some}\n`;
  for (const input of [refs, ''])
    expect(await run(join(desk.repository.dir, hook), input)).toMatchObject({
      status: 0,
      stdout: input,
    });
  expect(desk.model.calls).toEqual([]);
});

test('its tools are few and small, and none waives', async () => {
  const listed = await (await connect()).client.listTools();
  expect(listed.tools.map(({ name }) => name)).toEqual(['review_change', 'dispute_finding']);
  expect(JSON.stringify(listed).length).toBeLessThan(3000);
});

test('it neither guesses a worktree, nor reads another repository, nor passes an empty change', async () => {
  const { call } = await connect();
  await expect(call('review_change', { requirements })).rejects.toThrow(worktree);
  await expect(call('review_change', { worktree: '.' })).rejects.toThrow('not a full path');
  await expect(call('review_change', { worktree: outside.dir })).rejects.toThrow('in no worktree');
  expect(await call('review_change', { worktree: desk.repository.dir })).toMatchObject({
    verdict: 'BLOCKED',
    read: { branch: 'main', files: [] },
  });
  expect(desk.model.calls).toEqual([]);
});

test('without a key it says what the person must do', async () => {
  const { call } = await connect({ ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '' });
  await expect(call('review_change', { worktree })).rejects.toThrow('ANTHROPIC_API_KEY');
});

test('an agent can win a dispute', async () => {
  const { call } = await connect();
  await call('review_change', { worktree, requirements });
  expect(
    await call('dispute_finding', { worktree, finding: 'Q1', reason: GOOD_REASON }),
  ).toMatchObject({
    verdict: 'APPROVED',
    closed: [{ id: 'Q1' }],
  });
});

test('a call that the client gave up on is repeated without paying again', async () => {
  const { call } = await connect();
  const { reached, release } = hold('code');
  const giveUp = new AbortController();
  const first = call('review_change', { worktree, requirements }, { signal: giveUp.signal });
  await reached;
  giveUp.abort();
  await expect(first).rejects.toThrow(/abort/i);
  const onprogress = ({ message }) => message.startsWith('Waiting') && release();
  expect(await call('review_change', { worktree, requirements }, { onprogress })).toMatchObject({
    findings: [{ id: 'Q1' }],
    cost_usd: 0,
  });
  expect(callsTo('code')).toBe(1);
});

test('a killed run holds up no other, and loses no finding or dispute', async () => {
  await run(`quorum review --requirements -`, requirements);
  const { reached, release } = hold('verifier');
  const { child, ended } = start(`exec quorum dispute Q1 '${GOOD_REASON}'`);
  await reached;
  child.kill('SIGKILL');
  await ended;
  release();
  expect(JSON.parse((await run('quorum review --json')).stdout)).toMatchObject({
    verdict: 'APPROVED',
    findings: [{ id: 'Q1', status: 'dismissed' }],
  });
  expect(callsTo('code')).toBe(1);
});

test('the Stop hook sends the agent back once, and never for what it cannot mend', async () => {
  const stop = async (stop_hook_active) =>
    (await run('quorum hook stop', JSON.stringify({ cwd: worktree, stop_hook_active }))).stdout;
  expect(JSON.parse(await stop(false))).toEqual({
    systemMessage: expect.stringMatching(/requirements/i),
  });
  git('commit', '--quiet', '--all', '--message', requirements);
  expect(JSON.parse(await stop(false))).toEqual({
    decision: 'block',
    reason: expect.stringContaining('The discount is added'),
  });
  expect(await stop(true)).toBe('');
  write(RIGHT);
  expect(await stop(false)).toBe('');
});

test('a default branch that no remote is known to have is never compared with itself', async () => {
  const remote = join(outside.dir, 'remote.git');
  outside.git('init', '--quiet', '--bare', remote);
  await run('quorum init --hook');
  const push = (flags = '') => run(`git push ${flags} '${remote}' main`);
  expect(await push()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Nothing was reviewed.*--no-verify/s),
  });
  await push('--no-verify');
  desk.repository.commit({ 'src/total.js': total(WRONG) }, requirements);
  expect(await push()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('The discount is added'),
  });
});
