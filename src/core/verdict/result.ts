import type { Finding, Requirement } from '../findings/finding.js';
import type { Plan } from '../plan/plan.js';
import type { RequirementsSource } from '../requirements.js';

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

export type IncompleteCause =
  /** GitHub or the model's API did not answer, or was failing or overloaded. */
  | 'outage'
  | 'budget'
  /** The policy on the default branch is invalid. */
  | 'policy'
  /** An input, a key or a permission is wrong or missing. */
  | 'setup'
  /** A draft, or a fork's or a bot's pull request, waits for a person. */
  | 'hold'
  /** The job was cancelled, or passed its deadline. */
  | 'cancelled'
  /** The pull request changed or closed during the review. */
  | 'superseded'
  /** Another run published first. */
  | 'overtaken';

export interface Reason {
  code: ReasonCode;
  /** Whole sentences of plain text: the cause and, where there is one, the fix. */
  message: string;
  /** What left the review incomplete, where that is known. */
  cause?: IncompleteCause;
  /** The message gives `/quorum review` in the form that this pull request needs. */
  namesCommand?: true;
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

/** A round, or a decision about the pull request. */
export interface HistoryEntry {
  at: string;
  /** `brief`: an edit dropped a failed requirement. `reset`: the ledger could not be believed. */
  kind: 'round' | 'review' | 'dispute' | 'waive' | 'override' | 'escalation' | 'brief' | 'reset';
  /** The person's login; null for what Quorum did. */
  by: string | null;
  /** A finding's id or a commit's; may be empty. */
  subject: string;
  /** The person's reason, or what happened. */
  detail: string;
}

/** The ids of findings, by what the latest change to the diff did to them. */
export interface Progress {
  fixed: string[];
  stillOpen: string[];
  /** New, or reopened. */
  raised: string[];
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
  brief: Pick<RequirementsSource, 'kind' | 'label' | 'url'>[];
  requirements: Requirement[];
  coverage: Coverage;
  /** What the reader should know that changes no verdict, such as an unreadable linked issue. */
  notes: string[];
  round: number;
  /** A person is needed, and fixing agents should stop. */
  escalated: boolean;
  /** Null until the diff has changed since the first review. */
  progress: Progress | null;
  /** Oldest first. */
  history: HistoryEntry[];
  /** Of this run. */
  usage: Usage;
  /** Of every run on this pull request, this one too. */
  totalCostUsd: number;
}
