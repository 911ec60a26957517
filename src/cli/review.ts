import type { AuditEvent } from '../core/audit.js';
import { incompleteResult } from '../core/verdict/incomplete.js';
import type { ReviewResult, Verdict } from '../core/verdict/result.js';
import { asJson, AuditLog, writeResultFiles } from '../report/files.js';
import { plain } from '../report/plain.js';
import { renderPlan, renderTerminal } from '../report/terminal/result.js';
import { review } from '../review/manager.js';
import type { ReviewRequest } from '../review/request.js';
import { withRequest } from './change/request.js';
import { modelFrom, wantsColour } from './environment.js';
import { defaultOutFolder, makeOutFolder } from './folders.js';
import { INTERRUPTED, interruptibly } from './interruption.js';
import type { ChangeOptions } from './options.js';
import { showProgress } from './progress.js';

const UNFINISHED = 'The review did not finish. Run it again.';

function render(result: ReviewResult, model: ReviewRequest['model']): string {
  const report = renderTerminal(result, { colour: wantsColour(process.stdout, process.env) });
  const { plan, complete } = result;
  return 'unavailable' in model && plan && !complete ? `${renderPlan(plan)}\n${report}` : report;
}

async function reviewInView(
  request: Omit<ReviewRequest, 'record'>,
  audit: AuditLog,
): Promise<ReviewResult> {
  const progress = showProgress(process.stderr, process.env);
  const record = (event: AuditEvent): void => {
    audit.record(event);
    progress.hear(event);
  };
  return (await review({ ...request, record }).finally(progress.stop)).result;
}

async function reviewAndReport(options: ChangeOptions, signal: AbortSignal): Promise<Verdict> {
  const model = modelFrom(process.env);
  const audit = new AuditLog();
  let out = options.out;
  const save = async (result: ReviewResult): Promise<string> => {
    out ??= await defaultOutFolder();
    await makeOutFolder(out);
    return (await writeResultFiles(out, result, audit)).resultPath;
  };

  const result = await withRequest(options, signal, async (request) => {
    // This finds a bad folder before money is spent, and a killed run leaves no older approval.
    await save(incompleteResult(UNFINISHED));
    return reviewInView({ ...request, model, signal }, audit);
  }).catch((error: unknown) => {
    if (signal.aborted) return incompleteResult(INTERRUPTED);
    throw error;
  });
  process.stdout.write(options.json ? asJson(result) : `\n${render(result, model)}`);
  process.stderr.write(`\n${plain(`Result: ${await save(result)}`)}\n`);
  return result.verdict;
}

export const runReview = (options: ChangeOptions): Promise<Verdict> =>
  interruptibly((signal) => reviewAndReport(options, signal));
