import { type ChildProcess, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import type { StandInGitHub } from './github/stand-in.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

interface Manifest {
  inputs: Record<string, { default?: string | number | boolean }>;
  runs: { main: string };
}

interface Step {
  github: StandInGitHub;
  eventName: string;
  payload: object;
  inputs?: Record<string, string>;
  env?: Record<string, string>;
  /** A bundle to run in place of `dist/`. */
  bundleDir?: string;
  onSpawn?: (child: ChildProcess) => void;
}

/**
 * A copy of `dist/` from which no node_modules can be reached, so that a package missing from the
 * bundle fails here as it would for users. Processes share one copy of each build.
 */
export function isolatedBundle(bundleDir = join(ROOT, 'dist')): string {
  if (!existsSync(bundleDir)) throw new Error(`${bundleDir} is missing. Run "npm run bundle".`);
  const build = createHash('sha256').update(bundleDir);
  for (const name of readdirSync(bundleDir, { recursive: true, encoding: 'utf8' }))
    build.update(`${name} ${statSync(join(bundleDir, name)).ctimeMs}\n`);
  const copy = join(tmpdir(), `quorum-bundle-${build.digest('hex').slice(0, 16)}`);
  if (existsSync(copy)) return copy;

  const draft = mkdtempSync(`${copy}-`);
  cpSync(bundleDir, draft, { recursive: true });
  try {
    renameSync(draft, copy);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Another process may have finished the same copy first.
    if (!existsSync(copy)) throw error;
  }
  return copy;
}

/** Runs the bundled Action as a workflow step, with nothing but what the runner would give it. */
export async function runAction(step: Step) {
  const manifest = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8')) as Manifest;
  const main = join(isolatedBundle(step.bundleDir), relative('dist', manifest.runs.main));
  const runner = prepareRunner(step);
  const child = spawn(process.execPath, [main], {
    cwd: runner.GITHUB_WORKSPACE,
    env: { ...runner, ...inputVariables(manifest, step), ...step.env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  step.onSpawn?.(child);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const outputs = parseOutputs(readFileSync(runner.GITHUB_OUTPUT, 'utf8'));
  return {
    /** Null when a signal ended the process. */
    exitCode: child.exitCode,
    stdout,
    stderr,
    outputs,
    jobSummary: readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8'),
    result: readJson(outputs['result-path']),
    audit: readJson(outputs['audit-path']),
    sarif: readJson(outputs['sarif-path']),
  };
}

function prepareRunner({ github, eventName, payload }: Step) {
  const dir = mkdtempSync(join(github.tempDir, 'run-'));
  const folder = (name: string) => {
    mkdirSync(join(dir, name));
    return join(dir, name);
  };
  const file = (name: string, content = '') => {
    writeFileSync(join(dir, name), content);
    return join(dir, name);
  };
  return {
    PATH: process.env.PATH,
    HOME: folder('home'),
    CI: 'true',
    RUNNER_TEMP: folder('temp'),
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: folder('workspace'),
    GITHUB_EVENT_NAME: eventName,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(payload)),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary.md'),
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_REPOSITORY: `${github.owner}/${github.repo}`,
    GITHUB_REPOSITORY_OWNER: github.owner,
    GITHUB_ACTOR: (payload as { sender?: { login: string } | null }).sender?.login ?? 'maintainer',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_SHA: github.repository.git('rev-parse', 'refs/heads/main'),
    GITHUB_WORKFLOW: 'Quorum',
    GITHUB_WORKFLOW_REF: `${github.owner}/${github.repo}/.github/workflows/quorum.yml@refs/heads/main`,
    GITHUB_JOB: 'review',
    GITHUB_RUN_ID: String(readdirSync(github.tempDir).length),
    GITHUB_RUN_NUMBER: '1',
    GITHUB_RUN_ATTEMPT: '1',
  };
}

function inputVariables(manifest: Manifest, { github, inputs = {} }: Step): Record<string, string> {
  const unknown = Object.keys(inputs).filter((name) => !(name in manifest.inputs));
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown.join(', ')}.`);
  return Object.fromEntries(
    Object.entries(manifest.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      inputs[name] ??
        String(input.default ?? '').replace(/\$\{\{\s*github\.token\s*\}\}/, github.token),
    ]),
  );
}

function parseOutputs(file: string): Record<string, string> {
  const entries = file.matchAll(/^([\w-]+)<<(\S+)\n(.*?)\n\2$/gms);
  return Object.fromEntries([...entries].map(([, name = '', , value = '']) => [name, value]));
}

function readJson(path: string | undefined): unknown {
  return path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : null;
}
