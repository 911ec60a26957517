import { join } from 'node:path';
import type { AuditEvent } from '../core/audit.js';
import { incompleteResult } from '../core/incomplete.js';
import type { ReviewResult, Verdict } from '../core/result.js';
import { openLocal } from '../git/local.js';
import { asJson, AuditLog, writeResultFiles } from '../report/files.js';
import { plain } from '../report/plain.js';
import { progressLine } from '../report/progress.js';
import { renderPlan, renderTerminal } from '../report/terminal.js';
import { review } from '../review/manager.js';
import type { ReviewRequest } from '../review/request.js';
import { modelFrom, wantsColour } from './environment.js';
import type { ChangeOptions } from './options.js';
import { readRequest } from './request.js';

const INTERRUPTED = 'The review was interrupted. Run it again.';
const UNFINISHED = 'The review did not finish. Run it again.';

/** Aborts on the first Ctrl-C. The second ends the process as usual. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort(new Error(INTERRUPTED));
  process.once('SIGINT', abort).once('SIGTERM', abort);
  return controller.signal;
}

function render(result: ReviewResult, model: ReviewRequest['model']): string {
  const report = renderTerminal(result, { colour: wantsColour(process.stdout, process.env) });
  const { plan, complete } = result;
  return 'unavailable' in model && plan && !complete ? `${renderPlan(plan)}\n${report}` : report;
}

export async function runReview(options: ChangeOptions): Promise<Verdict> {
  const model = modelFrom(process.env);
  const signal = interruption();
  const audit = new AuditLog();
  const record = (event: AuditEvent): void => {
    audit.record(event);
    const line = progressLine(event);
    if (line !== null) process.stderr.write(`${line}\n`);
  };
  const repository = await openLocal(process.cwd(), signal);
  try {
    const out = options.out ?? join(repository.gitDir, 'quorum');
    const result = await readRequest(repository, options).then(
      async (request) => {
        // This finds a bad folder before money is spent, and a killed run leaves no older approval.
        await writeResultFiles(out, incompleteResult(UNFINISHED), audit);
        return (await review({ ...request, model, signal, record })).result;
      },
      (error: unknown) => {
        if (signal.aborted) return incompleteResult(INTERRUPTED);
        throw error;
      },
    );
    process.stdout.write(options.json ? asJson(result) : `\n${render(result, model)}`);
    const { resultPath } = await writeResultFiles(out, result, audit);
    process.stderr.write(`\n${plain(`Result: ${resultPath}`)}\n`);
    return result.verdict;
  } finally {
    await repository.close();
  }
}
