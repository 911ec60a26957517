import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../src/core/setup-error.js';
import { type DemoModel, storedModel } from './models.js';
import { describePosts, readPosts, section } from './posts.js';
import { fixture, openSample, type Sample } from './sample.js';
import { OPENED } from './steps.js';

/** No Docker and no downloads. Left alone, act's two servers listen beyond loopback. */
const OFFLINE = [
  ['-P', 'ubuntu-latest=-self-hosted'],
  ['--action-offline-mode'],
  ['--no-cache-server'],
  ['--cache-server-addr', '127.0.0.1'],
  ['--artifact-server-addr', '127.0.0.1'],
  ['--container-daemon-socket', '-'],
].flat();

const each = (flag: string, values: Record<string, string | undefined>): string[] =>
  Object.entries(values).flatMap(([name, value = '']) => [flag, `${name}=${value}`]);

/** A folder that holds only the workflow and what a user of the Action would download. */
function layOut(folder: string): void {
  mkdirSync(join(folder, '.github/workflows'), { recursive: true });
  writeFileSync(join(folder, '.github/workflows/review.yml'), fixture('workflow.yml'));
  for (const name of ['action.yml', 'dist']) {
    cpSync(new URL(`../../${name}`, import.meta.url), join(folder, name), { recursive: true });
  }
}

async function runWorkflow(sample: Sample, model: DemoModel): Promise<number> {
  const { github } = sample;
  const { eventName, payload } = OPENED.perform(sample);
  model.prepare(OPENED);
  const cwd = join(github.tempDir, 'project');
  const event = join(github.tempDir, 'event.json');
  layOut(cwd);
  writeFileSync(event, JSON.stringify(payload));

  const secrets = each('-s', {
    GITHUB_TOKEN: github.token,
    ANTHROPIC_API_KEY: model.inputs['anthropic-api-key'],
  });
  const variables = each('--env', {
    GITHUB_REPOSITORY: `${github.owner}/${github.repo}`,
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    MODEL_URL: model.inputs['anthropic-base-url'],
  });
  const act = spawn('act', [eventName, '-e', event, ...OFFLINE, ...secrets, ...variables], {
    cwd,
    env: { PATH: process.env.PATH, HOME: github.tempDir, ACT_DISABLE_VERSION_CHECK: '1' },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  await once(act, 'close');
  return act.exitCode ?? 1;
}

if (spawnSync('act', ['--version'], { env: { PATH: process.env.PATH } }).error) {
  console.error('This needs `act` on PATH. Install it from https://github.com/nektos/act.');
  process.exit(1);
}
const sample = await openSample();
const model = await storedModel();
console.log(`${model.notice}\nact uses the first \`node\` on PATH, whatever action.yml says.\n`);
try {
  process.exitCode = await runWorkflow(sample, model);
  console.log(describePosts(readPosts(sample)));
  const faults = [...sample.github.violations, ...model.violations];
  if (faults.length > 0) throw new Error(faults.join('\n'));
} catch (error) {
  console.error(`\n${messageOf(error)}`);
  process.exitCode = 1;
} finally {
  console.log(section('About this run', model.notice));
  await Promise.all([sample.github.close(), model.close()]);
}
