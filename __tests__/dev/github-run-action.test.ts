import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startGitHub } from '../../dev/github/stand-in.js';
import { runAction } from '../../dev/run-action.js';

// In place of the Action: reports what it was given, in the runner's file formats.
const ECHO = String.raw`
const { appendFileSync, writeFileSync } = require('node:fs');
const { env } = process;
const path = env.RUNNER_TEMP + '/result.json';
writeFileSync(path, JSON.stringify({ env, event: require(env.GITHUB_EVENT_PATH) }));
for (const [name, value] of [['result-path', path], ['empty', ''], ['lines', 'a\nb']])
  appendFileSync(env.GITHUB_OUTPUT, name + '<<end_1\n' + value + '\nend_1\n');
appendFileSync(env.GITHUB_STEP_SUMMARY, 'summary');
process.exitCode = 3;
`;

let github, step;

beforeAll(async () => {
  github = await startGitHub({ files: { 'dist/action/index.js': ECHO } });
  const payload = github.pullRequestEvent(github.openPullRequest({ head: 'main', title: 'Echo' }));
  step = {
    github,
    eventName: 'pull_request',
    payload,
    bundleDir: join(github.repository.dir, 'dist'),
  };
});
afterAll(() => github.close());

test('gives a step its event and inputs, and collects what it leaves', async () => {
  const run = await runAction({ ...step, inputs: { mode: 'advisory' } });
  expect(run).toMatchObject({
    exitCode: 3,
    jobSummary: 'summary',
    audit: null,
    outputs: { empty: '', lines: 'a\nb' },
  });
  expect(run.result.event.pull_request.title).toBe('Echo');
  expect(run.result.env).toMatchObject({
    INPUT_MODE: 'advisory',
    'INPUT_GITHUB-TOKEN': github.token,
    GITHUB_API_URL: github.apiUrl,
  });
  expect(run.result.env).not.toHaveProperty('JEST_WORKER_ID');
});

test('refuses an input that the Action does not have', async () => {
  await expect(runAction({ ...step, inputs: { modle: 'x' } })).rejects.toThrow('no input modle');
});
