// Version 1 of the stored ledger. Released comments hold it, so it may only ever be widened.
import type { SchemaObject } from 'ajv';
import { REQUIREMENT_STATUSES, type Requirement } from '../../core/finding.js';
import type { GateMemory, Ledger, Override, RememberedFinding } from '../../core/ledger.js';
import type { HistoryEntry } from '../../core/result.js';
import { SEVERITIES } from '../../core/severity.js';

type StoredPiece = [digest: string, since: number, readBy: string[], passedBy: string[]];

export interface StoredLedger extends Omit<Ledger, 'files'> {
  sequence: number;
  files: [path: string, pieces: StoredPiece[]][];
}

const text = { type: 'string' };
const flag = { type: 'boolean' };
const whole = { type: 'integer', minimum: 0 };
const oneOf = (values: readonly string[]) => ({ enum: values });
const list = (items: SchemaObject) => ({ type: 'array', items });
const tuple = (...items: SchemaObject[]) => ({
  type: 'array',
  items,
  minItems: items.length,
  additionalItems: false,
});
const orNull = (schema: SchemaObject) => ({ ...schema, nullable: true });

/** Given a type, it stops compiling when that type gains a field. */
const record = <Shape>(properties: Record<keyof Shape, SchemaObject>) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
});

const side = oneOf(['base', 'head']);
const severity = oneOf(SEVERITIES);

const finding = record<RememberedFinding>({
  id: text,
  path: text,
  line: whole,
  endLine: whole,
  side,
  quote: text,
  severity,
  category: text,
  title: text,
  explanation: text,
  clearsWhen: text,
  suggestion: text,
  origin: oneOf(['reviewer', 'requirement', 'scanner']),
  sources: list(text),
  status: oneOf(['open', 'fixed', 'waived', 'dismissed']),
  statusReason: orNull(text),
  verification: orNull(
    record({
      outcome: oneOf(['confirmed', 'refuted', 'unsure']),
      reason: text,
      reportedSeverity: severity,
    }),
  ),
  gating: flag,
  late: flag,
  dispute: orNull(record({ by: text, argument: text, heard: flag })),
  memory: record<RememberedFinding['memory']>({
    raisedIn: whole,
    changedIn: whole,
    checkedAgainst: text,
    brief: text,
    stands: flag,
    restsOn: orNull(record({ path: text, side, quote: text })),
  }),
});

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
  headSha: { ...text, pattern: '^[0-9a-f]{40,64}$' },
  baseBranch: text,
  lastCommand: whole,
  admitted: orNull(text),
  override: orNull(
    record<Override>({ headSha: text, baseBranch: text, mergeBase: text, by: text, reason: text }),
  ),
  escalationApplied: flag,
});

export const LEDGER_SCHEMA = record<StoredLedger>({
  sequence: whole,
  revision: whole,
  diff: text,
  brief: text,
  policy: text,
  opinion: orNull(
    record({ diff: text, signals: list(record({ area: text, path: text, detail: text })) }),
  ),
  files: list(tuple(text, list(tuple(text, whole, list(text), list(text))))),
  finished: list(text),
  withdrawn: list(text),
  requirements: list(requirement),
  judged: flag,
  findings: list(finding),
  nextId: whole,
  rounds: record<Ledger['rounds']>({ count: whole, lastDiff: text, failedInARow: whole }),
  spentUsd: { type: 'number', minimum: 0 },
  history: list(historyEntry),
  gate,
});
