import { setMaxListeners } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { SetupError } from '../../core/setup-error.js';
import { count } from '../../core/wording.js';
import { reportOf, type Report } from '../../history/backtest/figures.js';
import { mergeReports } from '../../history/backtest/merge.js';
import { sum } from '../../history/backtest/meter.js';
import { renderBacktestPage } from '../../history/backtest/page.js';
import type { Job } from '../../history/backtest/requests.js';
import { estimateCase, runCase, type Method } from '../../history/backtest/run.js';
import { Stages } from '../../history/backtest/stages.js';
import { choose } from '../../history/backtest/subject.js';
import { renderList, renderBacktest } from '../../history/backtest/terminal.js';
import { usd } from '../../history/backtest/wording.js';
import { readTextFile } from '../../intake/text-file.js';
import { asJson, writeJson } from '../../report/files.js';
import { modelFrom } from '../environment.js';
import { askGit, makeOutFolder, stateFolder } from '../folders.js';
import { interruptibly } from '../interruption.js';
import { confirm } from '../person.js';
import { tell } from '../progress.js';
import type { BacktestOptions } from './options.js';
import { allCases, readJobs } from './jobs.js';

const FILES = { json: 'backtest.json', page: 'backtest.html' };
const PLANS_AT_ONCE = 4;

/** The same folder every time, or a run could not resume. */
async function outFolder({ out }: BacktestOptions): Promise<string> {
  const [gitDir] = await askGit('rev-parse', '--absolute-git-dir');
  const home = gitDir ? join(gitDir, 'quorum') : stateFolder(process.env, process.platform);
  const folder = out ?? join(home, 'backtest');
  await makeOutFolder(folder, [...Object.values(FILES), 'stages']);
  // This finds a bad folder before money is spent.
  await writeJson(
    join(folder, 'stages'),
    'about.json',
    'Finished stages, kept so that a run resumes.',
  );
  return folder;
}

/** Says what is still to be paid for, and whether anything is. */
async function showEstimate(
  jobs: Job[],
  method: Method,
  options: BacktestOptions,
): Promise<boolean> {
  tell(`Planning ${count(jobs.length, 'case')}.`);
  // A case that cannot be planned says why when it is run.
  const costs = await pLimit(PLANS_AT_ONCE).map(jobs, (job) =>
    estimateCase(job, method).catch(() => 0),
  );
  const due = costs.filter((cost) => cost !== null);
  if (due.length < jobs.length) tell(`${jobs.length - due.length} finished earlier.`);
  if (due.length === 0) return false;
  const cap = options.maxCostUsd;
  tell(
    `Estimate: ${usd(sum(due, (cost) => cost))} for one turn of each conversation. Tool calls and verifiers come on top.`,
  );
  tell(cap === undefined ? '--max-cost-usd would cap the run.' : `It stops at ${usd(cap)}.`);
  return true;
}

async function askToSpend(): Promise<void> {
  if (!process.stdin.isTTY)
    throw new SetupError('There is no terminal to ask on. Add --yes to spend this.');
  await confirm('Go on?', 'Stopped. Nothing was spent.');
}

async function measure(options: BacktestOptions, signal: AbortSignal): Promise<[Report, string]> {
  const model = modelFrom(process.env);
  const { jobs, setting } = await readJobs(options, signal);
  const folder = await outFolder(options);
  const { maxCostUsd = Infinity, judgeModel } = options;
  const stages = new Stages({
    folder,
    model: 'unavailable' in model ? null : model,
    maxCostUsd,
    signal,
  });
  const method: Method = {
    arms: options.onePrompt ? ['panel', 'onePrompt'] : ['panel'],
    judgeModel,
    stages,
  };
  if (await showEstimate(jobs, method, options)) {
    signal.throwIfAborted();
    if ('unavailable' in model) throw new SetupError(model.unavailable);
    if (!options.yes) await askToSpend();
  }
  let done = 0;
  const cases = await pLimit(options.concurrency).map(jobs, async (job) => {
    const result = await runCase(job, method);
    const endings = Object.values(result.arms).map(({ ending }) => ending);
    const ending = endings.join(', one prompt: ') || 'set aside';
    if (!signal.aborted)
      tell(`[${++done}/${jobs.length}] ${result.id}: ${ending} (${usd(stages.spentUsd)} spent)`);
    return result;
  });
  return [reportOf(setting, cases), folder];
}

async function merge(paths: string[], options: BacktestOptions): Promise<[Report, string]> {
  const files = paths.map(async (path) => ({ path, text: await readTextFile('--merge', path) }));
  return [mergeReports(await Promise.all(files)), await outFolder(options)];
}

async function list(options: BacktestOptions, signal: AbortSignal): Promise<number> {
  const { subjects, entries } = await allCases(options, signal);
  const chosen = choose(subjects, options);
  const ids = new Set(chosen.map(({ id }) => id));
  const cases = entries.filter(({ id }) => ids.has(id));
  process.stdout.write(options.json ? asJson({ cases }) : renderList(chosen));
  return 0;
}

/** Gives the exit status. */
export const runBacktest = (options: BacktestOptions): Promise<number> =>
  interruptibly(async (signal) => {
    // Every case's git processes listen to it.
    setMaxListeners(Infinity, signal);
    if (options.list) return list(options, signal);
    const [report, folder] = await (options.merge
      ? merge(options.merge, options)
      : measure(options, signal));
    process.stdout.write(options.json ? asJson(report) : `\n${renderBacktest(report)}`);
    tell(`Result: ${await writeJson(folder, FILES.json, report)}`);
    await writeFile(join(folder, FILES.page), renderBacktestPage(report));
    tell(`Page: ${resolve(folder, FILES.page)}`);
    if (options.merge && report.setting.missingShards?.length) return 2;
    return Object.values(report.totals).some((totals) => totals && totals.incomplete > 0) ? 2 : 0;
  });
