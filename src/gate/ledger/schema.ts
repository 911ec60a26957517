// The stored ledger. Released comments hold every version, so a schema that has shipped only widens:
// a new field needs a `default`, and any other change a new version with its step in migrations.ts.
import type { SchemaObject } from 'ajv';
import type { Commits } from '../../core/change/change.js';
import { REQUIREMENT_STATUSES, SEVERITIES, type Requirement } from '../../core/findings/finding.js';
import {
  STATES,
  type Evidence,
  type RememberedFinding,
  type RememberedPlace,
} from '../../core/findings/life.js';
import type { Pin } from '../../core/findings/pins.js';
import type { GateMemory, Ledger, Override } from '../../core/ledger.js';
import type { ReadingRecord } from '../../core/reading/record.js';
import type { HistoryEntry } from '../../core/verdict/result.js';

export interface StoredLedger extends Ledger {
  sequence: number;
}

const text = { type: 'string' };
const flag = { type: 'boolean' };
const whole = { type: 'integer', minimum: 0 };
const commit = { ...text, pattern: '^[0-9a-f]{40,64}$' };
const oneOf = (values: readonly string[]) => ({ enum: values });
const list = (items: SchemaObject) => ({ type: 'array', items });
const orNull = (schema: SchemaObject) => ({ ...schema, nullable: true });

/** Given a type, it stops compiling when that type gains a field. */
const record = <Shape>(properties: Record<keyof Shape, SchemaObject>) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
});

const severity = oneOf(SEVERITIES);
const citation = { path: text, side: oneOf(['base', 'head']), quote: text };
const dispute = orNull(record({ by: text, argument: text, heard: flag }));

const report = {
  ...citation,
  line: whole,
  endLine: whole,
  severity,
  category: text,
  title: text,
  explanation: text,
  clearsWhen: text,
  suggestion: text,
  origin: oneOf(['reviewer', 'requirement', 'scanner']),
  sources: list(text),
  verification: orNull(
    record({
      outcome: oneOf(['confirmed', 'refuted', 'unsure']),
      reason: text,
      reportedSeverity: severity,
    }),
  ),
  late: flag,
};

const requirement = record<Requirement>({
  text,
  status: oneOf(REQUIREMENT_STATUSES),
  evidence: text,
  location: orNull(record({ path: text, line: whole })),
});

const historyEntry = record<HistoryEntry>({
  at: text,
  kind: oneOf(['round', 'review', 'dispute', 'waive', 'override', 'escalation', 'brief', 'reset']),
  by: orNull(text),
  subject: text,
  detail: text,
});

const gate = record<GateMemory>({
  headSha: commit,
  baseBranch: text,
  lastCommand: whole,
  admitted: orNull(text),
  override: orNull(
    record<Override>({ headSha: text, baseBranch: text, mergeBase: text, by: text, reason: text }),
  ),
  escalationApplied: flag,
});

const inEveryVersion = {
  sequence: whole,
  revision: whole,
  diff: text,
  policy: text,
  opinion: orNull(
    record({ diff: text, signals: list(record({ area: text, path: text, detail: text })) }),
  ),
  requirements: list(requirement),
  judged: flag,
  nextId: whole,
  rounds: record<Ledger['rounds']>({ count: whole, lastDiff: text, failedInARow: whole }),
  spentUsd: { type: 'number', minimum: 0 },
  history: list(historyEntry),
  gate,
};

/** Without its record of reading, which is dropped. */
export const VERSION_1 = record({
  ...inEveryVersion,
  brief: text,
  findings: list(
    record({
      ...report,
      id: text,
      status: oneOf(['open', 'fixed', 'waived', 'dismissed']),
      statusReason: orNull(text),
      gating: flag,
      dispute,
      memory: record({
        raisedIn: whole,
        changedIn: whole,
        brief: text,
        stands: flag,
        restsOn: orNull(record(citation)),
      }),
    }),
  ),
});

const commits = { baseSha: commit, headSha: commit };
const reach = { type: 'array', items: [whole, text], minItems: 2, additionalItems: false };
const pin = orNull(
  record<Pin>({ scope: text, above: reach, below: reach, tight: flag, copies: whole }),
);
const evidence = record<Evidence>({ ...citation, pin });

const place = record<RememberedPlace>({
  ...report,
  stands: flag,
  pin,
  raisedAt: orNull(record<Commits>(commits)),
  restsOn: orNull(evidence),
});

export const VERSION_2 = record<StoredLedger>({
  ...inEveryVersion,
  requirementsDigest: text,
  reading: orNull(
    record<ReadingRecord>({
      ...commits,
      baseBranch: text,
      digest: text,
      roles: list(record({ name: text, read: text, passed: text })),
      takenBackFrom: list(record<Commits>(commits)),
      told: list(text),
    }),
  ),
  findings: list(
    record<RememberedFinding>({
      id: text,
      state: oneOf(STATES),
      reason: orNull(text),
      gating: flag,
      dispute,
      places: { ...list(place), minItems: 1 },
      fixedBy: list(evidence),
      changedIn: whole,
      requirementsDigest: text,
      files: text,
      checkedAgainst: text,
      openIn: list(text),
    }),
  ),
});
