import { userInfo } from 'node:os';
import { findingToDecide, type Decision } from '../core/findings/decisions.js';
import { shownFinding } from '../core/findings/life.js';
import type { Ledger } from '../core/ledger.js';
import { incompleteResult } from '../core/verdict/incomplete.js';
import type { ReviewResult, Verdict } from '../core/verdict/result.js';
import { asJson, AuditLog, writeResultFiles } from '../report/files.js';
import { plain } from '../report/plain.js';
import { nextCommands, renderPlan, renderTerminal } from '../report/terminal/result.js';
import { review } from '../review/manager.js';
import type { ReviewRequest } from '../review/request.js';
import { withRequest } from './change/request.js';
import { modelFrom, wantsColour } from './environment.js';
import { keepForFix } from './fix/last-review.js';
import { askGit, defaultOutFolder, makeOutFolder } from './folders.js';
import { INTERRUPTED, interruptibly } from './interruption.js';
import { flagsFor } from './local/flags.js';
import { reviewLocally, type LocalReview } from './local/review.js';
import type { ChangeOptions } from './options.js';
import { confirm, requirePerson } from './person.js';
import { showProgress, tell } from './progress.js';

const UNFINISHED = 'The review did not finish. Run it again.';

const isLocal = ({ pr, document }: ChangeOptions): boolean =>
  pr === undefined && document === undefined;

function render(result: ReviewResult, model: ReviewRequest['model'], options: ChangeOptions) {
  const { stdout, env } = process;
  const style = { colour: wantsColour(stdout, env), width: stdout.columns };
  const report =
    renderTerminal(result, style) +
    (isLocal(options) ? nextCommands(result, flagsFor(options)) : '');
  const { plan, complete } = result;
  return 'unavailable' in model && plan && !complete ? `${renderPlan(plan)}\n${report}` : report;
}

type Job = Omit<LocalReview, 'folder' | 'tell'>;

/** A pull request has its memory on GitHub, and a document has none. */
async function reviewOnce({ options, model, signal, watch }: Job): Promise<ReviewResult> {
  const { result } = await withRequest(options, signal, (request) =>
    watch((record) => review({ ...request, model, signal, record })),
  );
  const [gitDir] = options.pr === undefined ? [] : await askGit('rev-parse', '--absolute-git-dir');
  if (gitDir !== undefined) await keepForFix(gitDir, result);
  return result;
}

async function reviewAndReport(given: Omit<Job, 'model' | 'watch'>): Promise<Verdict> {
  const { options, signal } = given;
  const model = modelFrom(process.env);
  const audit = new AuditLog();
  let out = options.out;
  const save = async (result: ReviewResult): Promise<string> => {
    out ??= await defaultOutFolder();
    await makeOutFolder(out);
    return (await writeResultFiles(out, result, audit)).resultPath;
  };
  const watch: Job['watch'] = async (run) => {
    // This finds a bad folder before money is spent, and a killed run leaves no older approval.
    await save(incompleteResult(UNFINISHED));
    const progress = showProgress(process.stderr, process.env);
    return run((event) => {
      audit.record(event);
      progress.hear(event);
    }).finally(progress.stop);
  };

  const job = { ...given, model, watch };
  const reviewing = isLocal(options)
    ? reviewLocally({ ...job, folder: process.cwd(), tell }).then(({ result }) => result)
    : reviewOnce(job);
  const result = await reviewing.catch((error: unknown) => {
    if (signal.aborted) return incompleteResult(INTERRUPTED);
    throw error;
  });
  process.stdout.write(options.json ? asJson(result) : `\n${render(result, model, options)}`);
  process.stderr.write(`\n${plain(`Result: ${await save(result)}`)}\n`);
  return result.verdict;
}

export const runReview = (options: ChangeOptions): Promise<Verdict> =>
  interruptibly((signal) => reviewAndReport({ options, signal }));

/** Stores a dispute or a waiver, and shows the review as it then stands. */
export async function runDecision(given: Omit<Decision, 'by'>, options: ChangeOptions) {
  if (given.kind === 'waive') requirePerson();
  const [by = userInfo().username] = await askGit('config', 'user.name');
  const decision = { ...given, by };
  const decide = async (ledger: Ledger): Promise<Decision> => {
    if (given.kind === 'dispute') return decision;
    const { id, severity, title } = shownFinding(findingToDecide(ledger, decision));
    await confirm(plain(`Waive ${id} (${severity}: ${title})?`), 'Nothing was waived.');
    return decision;
  };
  return interruptibly((signal) => reviewAndReport({ options, signal, decide }));
}
