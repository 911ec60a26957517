import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, it } from '@jest/globals';
import { runAction } from '../../dev/run-action.js';
import { aSite } from '../github/connect.js';
import { aScenario } from './scenario.js';

const NO_MODEL = { 'anthropic-api-key': '', 'anthropic-base-url': '' };

it.each([
  ['a missing key', {}, NO_MODEL, /ANTHROPIC_API_KEY/],
  ['a bad input', {}, { mode: 'strict' }, /`mode` input is "strict"/],
  [
    'a missing permission',
    { site: { private: true, permissions: { contents: 'none' } } },
    {},
    /contents: read/,
  ],
  [
    'an invalid policy',
    { files: { '.github/quorum.yml': 'profile: default\nblock-at: severe\n' } },
    {},
    /\.github\/quorum\.yml, line 2.*block-at/,
  ],
])(
  'says what to change for %s, in the log and on the pull request',
  async (_, setUp, inputs, advice) => {
    const { model, run, states, summary } = await aScenario(setUp);
    const { exitCode, stdout, outputs } = await run({ inputs });

    expect(exitCode).toBe(1);
    expect(outputs).toMatchObject({ verdict: 'BLOCKED', complete: 'false' });
    expect(stdout).toMatch(new RegExp(`^::error::.*${advice.source}`, 'm'));
    expect(summary()).toContain('Review incomplete');
    expect(states().at(-1)).toBe('error');
    expect(model.calls).toEqual([]);
  },
);

it.each(['ls-tree', 'cat-file'])('fails, with a next step, when git %s does', async (stage) => {
  const { run, states } = await aScenario();
  const bin = mkdtempSync(join(tmpdir(), 'quorum-git-'));
  const shim = `#!/bin/sh
[ "$1" = ${stage} ] && { echo 'fatal: broken' >&2; exit 128; }
PATH="\${PATH#*:}" exec git "$@"
`;
  writeFileSync(join(bin, 'git'), shim, { mode: 0o755 });
  const { exitCode, result } = await run({
    env: { PATH: bin + delimiter + process.env.PATH },
  }).finally(() => rmSync(bin, { recursive: true }));

  expect([exitCode, states()]).toEqual([1, ['pending', 'error']]);
  expect(result.reasons[0].message).toContain(`git ${stage} failed (broken). Check that git works`);
});

it('spends nothing and always fails when it cannot set the status', async () => {
  const { model, run, summary } = await aScenario({ site: { permissions: { statuses: 'none' } } });
  const { exitCode, stdout } = await run({ inputs: { 'fail-job': 'false', mode: 'advisory' } });

  expect(exitCode).toBe(1);
  expect(stdout.match(/^::error::.*`statuses: write`/gm)).toHaveLength(1);
  expect(summary()).toContain('statuses: write');
  expect(model.calls).toEqual([]);
});

it("tells a fork's pull request which event to use, in the job summary", async () => {
  const permissions = { statuses: 'read', checks: 'read', 'pull-requests': 'read' };
  const { run } = await aScenario({ pull: { fork: true }, site: { permissions } });
  const { exitCode, jobSummary } = await run({ eventName: 'pull_request', inputs: NO_MODEL });

  expect(exitCode).toBe(1);
  expect(jobSummary).toContain('on: pull_request_target');
});

it('names the events that it supports', async () => {
  const { github, run } = await aScenario();
  const { exitCode, stdout } = await run({ eventName: 'push', payload: {} });

  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^::error::.*"push".*on: pull_request_target/m);
  expect(github.requests).toEqual([]);
});

it('needs no key for a change to documentation', async () => {
  const { run, states } = await aScenario({ changes: { 'README.md': '# Shop\n' } });
  const { exitCode, result } = await run({ inputs: NO_MODEL });

  expect([exitCode, result.reasons[0].code]).toEqual([0, 'docs-only']);
  expect(states()).toEqual(['pending', 'success']);
});

it('gives no verdict for a comment that holds no command, and stays quiet', async () => {
  const github = await aSite();
  github.push('docs', { 'README.md': '# Shop\n' });
  const number = github.openPullRequest({ title: 'Name the shop', head: 'docs' });
  const payload = github.commentEvent(github.comment(number, 'author', 'Thanks!'));
  const ran = await runAction({ github, eventName: 'issue_comment', payload, inputs: {} });

  expect(ran).toMatchObject({
    exitCode: 0,
    result: null,
    jobSummary: '',
    outputs: { verdict: '' },
  });
  expect(ran.stdout).not.toMatch(/^::(error|warning)/m);
  expect(ran.audit.events[0].detail).toContain('no command');
  expect(github.requests).toEqual([]);
});
