import { join } from 'node:path';
import { countChangedLines } from '../../src/core/change/change.js';
import { linesNotShown } from '../coverage/shown.js';
import type { StandInModel } from '../model/stand-in.js';
import { runAction } from '../run-action.js';
import { startPacedModel } from './models.js';
import type { Pull, Stage } from './stage.js';
import { timed } from './timed.js';

// On Linux, maxRSS starts from the size of the parent, which holds the stand-ins. VmHWM does not.
const MEMORY_PROBE = `import { readFileSync, writeSync } from 'node:fs';
process.on('exit', () => writeSync(2, '\\npeak KiB ' + (process.platform === 'linux'
  ? /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
  : process.resourceUsage().maxRSS)));`;
const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(MEMORY_PROBE)}`;

interface ActionRun {
  bundleDir: string;
  payload: object;
  scale?: number;
  findings?: boolean;
}

function refuseViolations({ violations }: Pick<StandInModel, 'violations'>): void {
  if (violations.length > 0) throw new Error(violations.join('\n'));
}

export async function timeAction({ github, size }: Stage, run: ActionRun) {
  const { bundleDir, payload, scale = 0, findings = false } = run;
  const model = await startPacedModel(scale, findings);
  const requestsBefore = github.requests.length;
  let ms = NaN;
  const { outputs, stdout, stderr, jobSummary } = await runAction({
    github,
    bundleDir,
    payload,
    eventName: 'pull_request_target',
    inputs: { 'anthropic-api-key': model.apiKey, 'anthropic-base-url': model.url },
    env: { NODE_OPTIONS },
    onSpawn: (child) => {
      const start = performance.now();
      child.on('exit', () => (ms = performance.now() - start));
    },
  }).finally(model.close);
  refuseViolations(model);
  const expected = findings ? 'CHANGES_REQUESTED' : 'APPROVED';
  if (outputs.verdict !== expected || model.calls.length === 0) {
    const said = (jobSummary || stdout + stderr).slice(0, 3000);
    throw new Error(`The Action's review of ${size} did not end in ${expected}:\n${said}`);
  }
  const peaks = [...stderr.matchAll(/^peak KiB (\d+)/gm)].map(([, kib]) => Number(kib) / 1024);
  const requests = github.requests.length - requestsBefore;
  return { ms, mib: peaks.at(-1) ?? NaN, requests, calls: model.calls };
}

export async function timeCli({ github, files }: Stage, { head }: Pull, bundleDir: string) {
  const main = join(bundleDir, 'cli', 'index.js');
  const model = await startPacedModel(0);
  const ms = await timed(process.execPath, [main, 'review', '--base', 'main', '--head', head], {
    cwd: github.repository.dir,
    env: { PATH: process.env.PATH, ANTHROPIC_API_KEY: model.apiKey, ANTHROPIC_BASE_URL: model.url },
  }).finally(model.close);
  refuseViolations(model);
  const code = model.calls.filter(({ role }) => role === 'code');
  return { ms, lines: countChangedLines(files) - linesNotShown(files, code).length };
}
