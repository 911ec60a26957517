import type { BriefSource } from './brief.js';
import type { Finding, Requirement } from './finding.js';
import type { Plan } from './plan.js';

export const RESULT_SCHEMA_VERSION = 1;

export type Verdict = 'APPROVED' | 'CHANGES_REQUESTED' | 'BLOCKED';

export type ReasonCode =
  | 'overridden'
  | 'incomplete'
  | 'no-requirements'
  | 'blocking-finding'
  | 'open-findings'
  | 'clean'
  | 'docs-only'
  | 'formatting-only'
  | 'empty';

export interface Reason {
  code: ReasonCode;
  /** Whole sentences of plain text: the cause and, where there is one, the fix. */
  message: string;
}

/** One conversation of one reviewer or verifier. */
export interface ReviewerRun {
  name: string;
  /** Counted from 1. */
  shard: number;
  /** `finished` only when it was seen to end, with a valid report. */
  status: 'finished' | 'failed' | 'running';
  /** Why it did not finish: the cause and the fix. */
  error: string | null;
  summary: string;
  /** What it says it checked in sensitive code. */
  acknowledgement: string;
  model: string;
  turns: number;
  startedAt: string;
  endedAt: string | null;
}

export interface FileCoverage {
  path: string;
  status: 'reviewed' | 'excluded' | 'unreviewed';
  /** Why it is excluded or unreviewed, or how it was read when not line by line. */
  reason: string | null;
  changedLines: number;
}

export interface Coverage {
  files: FileCoverage[];
  reviewedLines: number;
  excludedLines: number;
  unreviewedLines: number;
}

export interface Usage {
  calls: number;
  /** Not counting what was written to or read from the cache. */
  inputTokens: number;
  cacheWriteTokens: number;
  cacheReadTokens: number;
  outputTokens: number;
  costUsd: number;
}

/** The content of review_result.json. */
export interface ReviewResult {
  schemaVersion: typeof RESULT_SCHEMA_VERSION;
  verdict: Verdict;
  complete: boolean;
  /** Every reason that applies; the first gave the verdict. */
  reasons: Reason[];
  /** Null when the run ended before the change could be read. */
  change: { baseSha: string; headSha: string } | null;
  plan: Plan | null;
  reviewers: ReviewerRun[];
  missingReviewers: string[];
  /** Most severe first. */
  findings: Finding[];
  brief: Pick<BriefSource, 'kind' | 'label' | 'url'>[];
  requirements: Requirement[];
  coverage: Coverage;
  /** What the reader should know that changes no verdict, such as an unreadable linked issue. */
  notes: string[];
  round: number;
  escalated: boolean;
  usage: Usage;
}
