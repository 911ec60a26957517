import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { messageOf } from '../core/setup-error.js';
import type { ReviewResult } from '../core/verdict/result.js';
import type { Inputs } from '../gate/events/inputs.js';
import type { RunOutcome } from '../gate/run.js';
import { titleOf } from '../gate/status/status.js';
import { RESULT_FILES, writeJson, writeResultFiles, type AuditLog } from '../report/files.js';
import { renderSummary } from '../report/markdown/summary.js';
import type { ReportContext } from '../report/phrases.js';
import { plain } from '../report/plain.js';

/** A draft or a superseded run fails too: where the job is required, it must not be green unread. */
export function jobFails(
  { result, ending }: RunOutcome,
  { mode, failJob }: Pick<Inputs, 'mode' | 'failJob'>,
): boolean {
  if (ending === 'failed') return true;
  if (ending === 'ignored' || mode === 'advisory') return false;
  return failJob && (ending === 'deferred' || result.verdict !== 'APPROVED');
}

const MAX_JOB_SUMMARY_BYTES = 1024 * 1024;

const warn = (error: unknown): void => core.warning(plain(messageOf(error)));

async function writeFiles(result: ReviewResult | null, audit: AuditLog): Promise<void> {
  // A folder for each run, as a job may use the Action more than once.
  const dir = join(process.env.RUNNER_TEMP ?? tmpdir(), `quorum-${randomUUID()}`);
  const { resultPath, auditPath, sarifPath } = result
    ? await writeResultFiles(dir, result, audit)
    : { resultPath: '', sarifPath: '', auditPath: await writeJson(dir, RESULT_FILES.audit, audit) };
  core.setOutput('result-path', resultPath);
  core.setOutput('audit-path', auditPath);
  core.setOutput('sarif-path', sarifPath);
}

async function writeJobSummary(result: ReviewResult, context: ReportContext): Promise<void> {
  await core.summary.addRaw(renderSummary(result, context, MAX_JOB_SUMMARY_BYTES)).write();
}

/** What needs someone's hand becomes an annotation of the run; the rest is only logged. */
function log(
  { result, ending, problems }: RunOutcome,
  context: ReportContext,
  fails: boolean,
): void {
  const annotate = fails ? core.error : core.warning;
  const isFault = !result.complete && (ending === 'decided' || ending === 'failed');
  problems.forEach((problem) => (ending === 'failed' ? core.error : core.warning)(plain(problem)));
  for (const { message } of result.reasons)
    (isFault || fails ? annotate : core.info)(plain(message));
  if (ending !== 'ignored') core.info(plain(titleOf(result, context)));
}

/** Leaves the outcome with the job: its log, outputs, files and summary. */
export async function reportToJob(
  outcome: RunOutcome,
  { audit, context, fails }: { audit: AuditLog; context: ReportContext; fails: boolean },
): Promise<void> {
  const told = outcome.result.reasons.map(({ message }) => message);
  const problems = outcome.problems.filter((problem) => !told.includes(problem));
  const result = { ...outcome.result, notes: [...outcome.result.notes, ...problems] };

  log({ ...outcome, problems }, context, fails);
  // A run that judged nothing gives no verdict, or a later step would take a chat for a BLOCKED.
  const judged = outcome.ending === 'ignored' ? null : result;
  core.setOutput('verdict', judged?.verdict ?? '');
  core.setOutput('complete', result.complete);
  core.setOutput('escalated', result.escalated);
  core.setOutput('cost-usd', result.usage.costUsd.toFixed(4));
  await writeFiles(judged, audit).catch(warn);
  if (judged) await writeJobSummary(judged, context).catch(warn);
}
