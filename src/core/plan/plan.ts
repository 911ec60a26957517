import { Type, type Static } from 'typebox';
import { AMOUNT, FLAG, orNull, TEXT, WHOLE } from '../schema.js';

const KIND = Type.Enum(['docs-only', 'formatting-only', 'empty', 'code']);
export type Kind = Static<typeof KIND>;
const SIZE = Type.Enum(['trivial', 'normal', 'large']);
export type Size = Static<typeof SIZE>;
const RISK = Type.Enum(['low', 'high']);
export type Risk = Static<typeof RISK>;

const RISK_AREA = Type.Enum([
  'authentication',
  'sql',
  'cryptography',
  'permissions',
  'secrets',
  'outbound',
  'prompts',
  'dependencies',
  'ci',
  'submodule',
  'quorum',
  'risk-paths',
  'second-opinion',
  'revert',
]);
export type RiskArea = Static<typeof RISK_AREA>;

export const RISK_SIGNAL = Type.Object({
  area: RISK_AREA,
  /** Empty for the second opinion and for a revert. */
  path: TEXT,
  /** A short phrase for a reader, such as `mentions "bcrypt"`. Never a whole line of the file. */
  detail: TEXT,
});
export type RiskSignal = Static<typeof RISK_SIGNAL>;

/** A domain reviewer, and how much of the change is its business. */
export interface DomainShare {
  name: string;
  changedLines: number;
  paths: string[];
}

const SEAT = Type.Object({
  name: TEXT,
  /** Why it sits, for the reader. */
  reason: TEXT,
  /** The files that it must read; null for all. */
  paths: orNull(Type.Array(TEXT)),
  /** Whether it judges the change against the requirements. */
  judgesRequirements: FLAG,
});
export type Seat = Static<typeof SEAT>;

const PLANNED_FILE = Type.Object({
  path: TEXT,
  status: Type.Enum(['added', 'modified', 'deleted', 'renamed']),
  /** The path before a rename. */
  previousPath: orNull(TEXT),
  added: WHOLE,
  removed: WHOLE,
  excluded: orNull(TEXT, { description: 'Why nobody reads the file; null when it is read.' }),
});
export type PlannedFile = Static<typeof PLANNED_FILE>;

const ESTIMATE = Type.Object({
  calls: WHOLE,
  inputTokens: AMOUNT,
  costUsd: AMOUNT,
  /** With every turn taken and every reviewer verified, where `costUsd` is for one turn each. */
  highCostUsd: Type.Optional(AMOUNT),
});
export type Estimate = Static<typeof ESTIMATE>;

export const PLAN = Type.Object({
  kind: KIND,
  size: SIZE,
  risk: RISK,
  riskSignals: Type.Array(RISK_SIGNAL),
  reviewers: Type.Array(TEXT),
  seats: Type.Array(Type.Omit(SEAT, ['paths'])),
  files: Type.Array(PLANNED_FILE),
  shards: WHOLE,
  estimate: ESTIMATE,
});
export type Plan = Static<typeof PLAN>;
