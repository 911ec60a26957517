import type { ReviewResult } from '../../core/verdict/result.js';
import {
  MAX_ANNOTATIONS,
  MAX_CHECK_SUMMARY_BYTES,
  type CheckRun,
} from '../../github/check-runs.js';
import { MAX_COMMENT_BYTES } from '../../github/pulls/comments.js';
import { annotationsOf } from '../../report/annotations.js';
import { renderSummary } from '../../report/markdown/summary.js';
import type { ReportContext } from '../../report/phrases.js';
import { summaryBody } from '../ledger/summary-comment.js';
import { hexDigest } from '../status/stamps.js';
import { titleOf } from '../status/status.js';

export function planCheckRun(result: ReviewResult, context: ReportContext): CheckRun {
  const annotations = annotationsOf(result);
  const otherwise = context.mode === 'advisory' ? 'neutral' : 'failure';
  return {
    name: 'Quorum review',
    conclusion: result.verdict === 'APPROVED' ? 'success' : otherwise,
    title: titleOf(result, context),
    summary: renderSummary(result, context, MAX_CHECK_SUMMARY_BYTES),
    text:
      annotations.length < MAX_ANNOTATIONS
        ? null
        : `Annotations stop at the ${MAX_ANNOTATIONS} most important findings. The result file has every one.`,
    annotations,
  };
}

/** The summary comment: the report, in the room that the ledger's block leaves. */
export function planSummary(
  result: ReviewResult,
  context: ReportContext,
  block: string | null,
): string {
  const room = MAX_COMMENT_BYTES - summaryBody('', block).length;
  return summaryBody(renderSummary(result, context, room), block);
}

/** The same for two reports that differ only in which run made them. */
export function reportDigest(number: number, result: ReviewResult, context: ReportContext): string {
  const { reasons, findings, requirements, notes, history, change, escalated } = result;
  const standing = findings.map(({ id, status, severity, gating, path, line }) => [
    id,
    status,
    severity,
    gating,
    path,
    line,
  ]);
  const judged = requirements.map(({ text, status }) => [text, status]);
  const told = [
    titleOf(result, context),
    reasons.map(({ code, message }) => ({ code, message })),
    standing,
    judged,
    notes,
    history.at(-1),
    escalated,
  ];
  return hexDigest(JSON.stringify([number, change, told])).slice(0, 12);
}
