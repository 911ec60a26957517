import { Type, type Static } from 'typebox';
import { FINDING, REQUIREMENT } from '../findings/finding.js';
import { PLAN } from '../plan/plan.js';
import { REQUIREMENTS_SOURCE } from '../requirements.js';
import { AMOUNT, orNull, TEXT, WHOLE } from '../schema.js';

export const RESULT_SCHEMA_VERSION = 1;

const VERDICT = Type.Enum(['APPROVED', 'CHANGES_REQUESTED', 'BLOCKED']);
export type Verdict = Static<typeof VERDICT>;

const REASON_CODE = Type.Enum([
  'overridden',
  'incomplete',
  'no-requirements',
  'blocking-finding',
  'open-findings',
  'clean',
  'docs-only',
  'formatting-only',
  'empty',
]);
export type ReasonCode = Static<typeof REASON_CODE>;

export type IncompleteCause =
  /** GitHub, a tracker or the model's API did not answer, or was failing or overloaded. */
  | 'outage'
  | 'budget'
  /** The review ran past `timeout-minutes`. */
  | 'timeout'
  /** The model refused, or gave no usable report. */
  | 'model'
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

const CAUSE = Type.Optional(Type.Unsafe<IncompleteCause>(TEXT));

const REASON = Type.Object({
  code: REASON_CODE,
  /** Whole sentences of plain text: the cause and, where there is one, the fix. */
  message: TEXT,
  /** What left the review incomplete, where that is known. Later releases may add causes. */
  cause: CAUSE,
  /** The message gives `/quorum review` in the form that this pull request needs. */
  namesCommand: Type.Optional(Type.Literal(true)),
});
export type Reason = Static<typeof REASON>;

/** What kept a review from being complete. */
export type Obstacle = Omit<Reason, 'code'>;

export const reasonOf = (why: Obstacle | string, code: Reason['code'] = 'incomplete'): Reason =>
  typeof why === 'string' ? { code, message: why } : { code, ...why };

/** One conversation of one reviewer or verifier. */
const REVIEWER_RUN = Type.Object({
  name: TEXT,
  /** Counted from 1. */
  shard: WHOLE,
  /** `finished` only when it was seen to end, with a valid report. */
  status: Type.Enum(['finished', 'failed', 'running']),
  /** What kind of fault `error` is, where that is known. */
  cause: CAUSE,
  /** Why it did not finish: the cause and the fix. */
  error: orNull(TEXT),
  summary: TEXT,
  /** What it says it checked in sensitive code. */
  acknowledgement: TEXT,
  model: TEXT,
  turns: WHOLE,
  startedAt: TEXT,
  endedAt: orNull(TEXT),
});
export type ReviewerRun = Static<typeof REVIEWER_RUN>;

const FILE_COVERAGE = Type.Object({
  path: TEXT,
  status: Type.Enum(['reviewed', 'excluded', 'unreviewed']),
  /** Why it is excluded or unreviewed, or how it was read when not line by line. */
  reason: orNull(TEXT),
  changedLines: WHOLE,
});
export type FileCoverage = Static<typeof FILE_COVERAGE>;

const COVERAGE = Type.Object({
  files: Type.Array(FILE_COVERAGE),
  reviewedLines: WHOLE,
  excludedLines: WHOLE,
  unreviewedLines: WHOLE,
});
export type Coverage = Static<typeof COVERAGE>;

const USAGE = Type.Object({
  calls: WHOLE,
  /** Not counting what was written to or read from the cache. */
  inputTokens: WHOLE,
  cacheWriteTokens: WHOLE,
  cacheReadTokens: WHOLE,
  outputTokens: WHOLE,
  costUsd: AMOUNT,
});
export type Usage = Static<typeof USAGE>;

/** A round, or a decision about the pull request. */
export const HISTORY_ENTRY = Type.Object({
  at: TEXT,
  /** `brief`: an edit dropped a failed requirement. `reset`: the ledger could not be believed. */
  kind: Type.Enum([
    'round',
    'review',
    'dispute',
    'waive',
    'override',
    'escalation',
    'brief',
    'reset',
    'budget',
    'carried',
  ]),
  /** The person's login; null for what Quorum did. */
  by: orNull(TEXT),
  /** A finding's id or a commit's; may be empty. */
  subject: TEXT,
  /** The person's reason, or what happened. */
  detail: TEXT,
  /** The pull request where it was decided, if that was another. */
  madeIn: Type.Optional(WHOLE),
});
export type HistoryEntry = Static<typeof HISTORY_ENTRY>;

/** The ids of findings, by what the latest change to the diff did to them. */
const PROGRESS = Type.Object({
  fixed: Type.Array(TEXT),
  stillOpen: Type.Array(TEXT),
  /** New, or reopened. */
  raised: Type.Array(TEXT),
});
export type Progress = Static<typeof PROGRESS>;

/** Published by `npm run schema`. Its objects are open, so that a copy accepts later results. */
export const RESULT_SCHEMA = Type.Object(
  {
    schemaVersion: Type.Enum([RESULT_SCHEMA_VERSION]),
    verdict: VERDICT,
    complete: Type.Boolean({
      description: 'Whether every reviewer finished and every line was read.',
    }),
    reasons: Type.Array(REASON, { description: 'The first gave the verdict.' }),
    /** Null when the run ended before the change could be read. */
    change: orNull(Type.Object({ baseSha: TEXT, headSha: TEXT })),
    revertOf: Type.Optional(
      Type.String({ description: 'The commit that this change is proved to undo exactly.' }),
    ),
    plan: orNull(PLAN),
    reviewers: Type.Array(REVIEWER_RUN),
    missingReviewers: Type.Array(TEXT),
    findings: Type.Array(FINDING, { description: 'Most severe first.' }),
    brief: Type.Array(Type.Pick(REQUIREMENTS_SOURCE, ['kind', 'label', 'url'])),
    requirements: Type.Array(REQUIREMENT),
    coverage: COVERAGE,
    /** What the reader should know that changes no verdict, such as an unreadable linked issue. */
    notes: Type.Array(TEXT),
    round: WHOLE,
    escalated: Type.Boolean({ description: 'A person is needed, and fixing agents should stop.' }),
    /** Null until the diff has changed since the first review. */
    progress: orNull(PROGRESS),
    /** Oldest first. */
    history: Type.Array(HISTORY_ENTRY),
    /** Of this run. */
    usage: USAGE,
    totalCostUsd: Type.Number({ minimum: 0, description: 'Of every run on this pull request.' }),
  },
  {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Quorum review result',
    description: 'The content of review_result.json. Later releases may add fields.',
  },
);
export type ReviewResult = Static<typeof RESULT_SCHEMA>;
