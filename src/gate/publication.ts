import type { Change } from '../core/change.js';
import type { Finding } from '../core/finding.js';
import type { ReviewResult } from '../core/result.js';
import { MAX_ANNOTATIONS, MAX_CHECK_SUMMARY_BYTES, type CheckRun } from '../github/check-runs.js';
import { MAX_COMMENT_BYTES } from '../github/comments.js';
import type { Anchor, InlineComment } from '../github/reviews.js';
import { annotationsOf } from '../report/annotations.js';
import type { ReportContext } from '../report/context.js';
import { inlineFindings, renderInline } from '../report/inline.js';
import { renderSummary } from '../report/summary.js';
import { anchorOf, cautiousAnchorOf, fitsSuggestion } from './anchors.js';
import { findingMarker, SUMMARY_MARKER, withMarker } from './markers.js';
import { titleOf } from './status.js';

export interface PlannedComment {
  marker: string;
  comment: InlineComment;
  /** To post in its place if GitHub rejects the review's anchors. */
  cautious: InlineComment | null;
}

/** The report as GitHub will show it. */
export interface Publication {
  checkRun: CheckRun;
  summary: string;
  inline: PlannedComment[];
}

function planCheckRun(result: ReviewResult, context: ReportContext): CheckRun {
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

function planComment(finding: Finding, change: Change): PlannedComment[] {
  const marker = findingMarker(finding);
  const at = (anchor: Anchor): InlineComment => {
    const withSuggestion = fitsSuggestion(finding, anchor);
    return { ...anchor, body: withMarker(renderInline(finding, { withSuggestion }), marker) };
  };
  const anchor = anchorOf(finding, change);
  const cautious = cautiousAnchorOf(finding, change);
  return anchor ? [{ marker, comment: at(anchor), cautious: cautious && at(cautious) }] : [];
}

/** A finding with no place in the diff gets no inline comment; the summary has every one. */
export function planPublication(
  result: ReviewResult,
  change: Change | null,
  context: ReportContext,
): Publication {
  const room = MAX_COMMENT_BYTES - withMarker('', SUMMARY_MARKER).length;
  return {
    checkRun: planCheckRun(result, context),
    summary: withMarker(renderSummary(result, context, room), SUMMARY_MARKER),
    inline: change ? inlineFindings(result).flatMap((each) => planComment(each, change)) : [],
  };
}
