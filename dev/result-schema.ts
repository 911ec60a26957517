import {
  REQUIREMENT_STATUSES,
  SEVERITIES,
  type Finding,
  type FindingPlace,
} from '../src/core/findings/finding.js';
import type { Plan } from '../src/core/plan/plan.js';
import { RESULT_SCHEMA_VERSION, type ReviewResult } from '../src/core/verdict/result.js';

/** `exactly` is never set. It makes the compiler refuse a wider or a narrower type. */
interface Schema<Value> {
  [keyword: string]: unknown;
  exactly?: (value: Value) => Value;
}

const text: Schema<string> = { type: 'string' };
const flag: Schema<boolean> = { type: 'boolean' };
const whole: Schema<number> = { type: 'integer', minimum: 0 };
const amount: Schema<number> = { type: 'number', minimum: 0 };
const oneOf = <const Values extends readonly unknown[]>(
  ...values: Values
): Schema<Values[number]> => ({ enum: values });
const list = <Item>(items: Schema<Item>): Schema<Item[]> => ({ type: 'array', items });
const orNull = <Value>(schema: Schema<Value>): Schema<Value | null> => ({
  anyOf: [schema, { type: 'null' }],
});
const about = <Value>(description: string, schema: Schema<Value>): Schema<Value> => ({
  description,
  ...schema,
});

/** Open to further fields, so that a reader's copy accepts later results. */
const record = <Fields>(properties: {
  [Key in keyof Fields]: Schema<Fields[Key]>;
}): Schema<Fields> => ({ type: 'object', required: Object.keys(properties), properties });

const severity = oneOf(...SEVERITIES);

const report = {
  path: about('Empty when the finding has no place in the code.', text),
  line: about('0 when the finding is about a whole file or has no place.', whole),
  endLine: whole,
  side: oneOf('head', 'base'),
  quote: text,
  severity,
  category: text,
  title: text,
  explanation: text,
  clearsWhen: text,
  suggestion: about('Replaces the quoted lines. Empty when there is none.', text),
  origin: oneOf('reviewer', 'requirement', 'scanner'),
  sources: about('The reviewers, or the scanner, that raised it.', list(text)),
  verification: orNull(
    record({
      outcome: oneOf('confirmed', 'refuted', 'unsure'),
      reason: text,
      reportedSeverity: severity,
    }),
  ),
  late: about('Raised on lines that its reviewer had passed before.', flag),
};

const released: Schema<Omit<Finding, 'places'>> = record({
  id: text,
  ...report,
  status: oneOf('open', 'fixed', 'waived', 'dismissed'),
  statusReason: orNull(text),
  gating: about('Whether it stands in the way of the merge.', flag),
  dispute: orNull(record({ by: text, argument: text, heard: flag })),
});

const places: Schema<FindingPlace[]> = about(
  'Every report that was merged into it, the leading one first.',
  list(record({ ...report, stands: about('Whether its quote is still where it was.', flag) })),
);

// Results of the first release have no `places`.
const finding: Schema<Finding> = {
  ...released,
  properties: { ...(released.properties as object), places },
};

const riskArea = oneOf(
  ...(['authentication', 'sql', 'cryptography', 'permissions', 'secrets', 'outbound'] as const),
  ...(['prompts', 'dependencies', 'ci', 'submodule', 'quorum', 'risk-paths'] as const),
  'second-opinion',
);

const plan: Schema<Plan> = record({
  kind: oneOf('docs-only', 'formatting-only', 'empty', 'code'),
  size: oneOf('trivial', 'normal', 'large'),
  risk: oneOf('low', 'high'),
  riskSignals: list(record({ area: riskArea, path: text, detail: text })),
  reviewers: list(text),
  seats: list(record({ name: text, reason: text, judgesRequirements: flag })),
  files: list(
    record({
      path: text,
      status: oneOf('added', 'modified', 'deleted', 'renamed'),
      previousPath: orNull(text),
      added: whole,
      removed: whole,
      excluded: about('Why nobody reads the file; null when it is read.', orNull(text)),
    }),
  ),
  shards: whole,
  estimate: record({ calls: whole, inputTokens: amount, costUsd: amount }),
});

const reasonCode = oneOf(
  ...(['overridden', 'incomplete', 'no-requirements', 'blocking-finding'] as const),
  ...(['open-findings', 'clean', 'docs-only', 'formatting-only', 'empty'] as const),
);

const reviewerRun = record({
  name: text,
  shard: whole,
  status: oneOf('finished', 'failed', 'running'),
  error: orNull(text),
  summary: text,
  acknowledgement: text,
  model: text,
  turns: whole,
  startedAt: text,
  endedAt: orNull(text),
});

const sourceKind = oneOf(
  ...(['linked-issue', 'sub-issue', 'referred-issue'] as const),
  ...(['description', 'title', 'file', 'commits'] as const),
);

const result: Schema<ReviewResult> = record({
  schemaVersion: oneOf(RESULT_SCHEMA_VERSION),
  verdict: oneOf('APPROVED', 'CHANGES_REQUESTED', 'BLOCKED'),
  complete: about('Whether every reviewer finished and every line was read.', flag),
  reasons: about('The first gave the verdict.', list(record({ code: reasonCode, message: text }))),
  change: orNull(record({ baseSha: text, headSha: text })),
  plan: orNull(plan),
  reviewers: list(reviewerRun),
  missingReviewers: list(text),
  findings: about('Most severe first.', list(finding)),
  brief: list(record({ kind: sourceKind, label: text, url: orNull(text) })),
  requirements: list(
    record({
      text,
      status: oneOf(...REQUIREMENT_STATUSES),
      evidence: text,
      location: orNull(record({ path: text, line: whole })),
    }),
  ),
  coverage: record({
    files: list(
      record({
        path: text,
        status: oneOf('reviewed', 'excluded', 'unreviewed'),
        reason: orNull(text),
        changedLines: whole,
      }),
    ),
    reviewedLines: whole,
    excludedLines: whole,
    unreviewedLines: whole,
  }),
  notes: list(text),
  round: whole,
  escalated: about('A person is needed, and fixing agents should stop.', flag),
  progress: orNull(record({ fixed: list(text), stillOpen: list(text), raised: list(text) })),
  history: list(
    record({
      at: text,
      kind: oneOf(
        'round',
        'review',
        'dispute',
        'waive',
        'override',
        'escalation',
        'brief',
        'reset',
      ),
      by: orNull(text),
      subject: text,
      detail: text,
    }),
  ),
  usage: record({
    calls: whole,
    inputTokens: whole,
    cacheWriteTokens: whole,
    cacheReadTokens: whole,
    outputTokens: whole,
    costUsd: amount,
  }),
  totalCostUsd: about('Of every run on this pull request.', amount),
});

export const RESULT_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Quorum review result',
  description: 'The content of review_result.json. Later releases may add fields.',
  ...result,
};
