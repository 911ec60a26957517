import type { ChangedFile } from '../change/change.js';

export type Kind = 'docs-only' | 'formatting-only' | 'empty' | 'code';
export type Size = 'trivial' | 'normal' | 'large';
export type Risk = 'low' | 'high';

export type RiskArea =
  | 'authentication'
  | 'sql'
  | 'cryptography'
  | 'permissions'
  | 'secrets'
  | 'outbound'
  | 'prompts'
  | 'dependencies'
  | 'ci'
  | 'submodule'
  | 'quorum'
  | 'risk-paths'
  | 'second-opinion';

export interface RiskSignal {
  area: RiskArea;
  /** Empty for the second opinion. */
  path: string;
  /** A short phrase for a reader, such as `mentions "bcrypt"`. Never a whole line of the file. */
  detail: string;
}

/** A domain reviewer, and how much of the change is its business. */
export interface DomainShare {
  name: string;
  changedLines: number;
  paths: string[];
}

export interface Seat {
  name: string;
  /** Why it sits, for the reader. */
  reason: string;
  /** The files that it must read; null for all. */
  paths: string[] | null;
  /** Whether it judges the change against the brief. */
  judgesRequirements: boolean;
}

export interface PlannedFile {
  path: string;
  status: ChangedFile['status'];
  /** The path before a rename. */
  previousPath: string | null;
  added: number;
  removed: number;
  /** Why nobody reads it; null when it is to be read. */
  excluded: string | null;
}

export interface Estimate {
  calls: number;
  inputTokens: number;
  costUsd: number;
}

export interface Plan {
  kind: Kind;
  size: Size;
  risk: Risk;
  riskSignals: RiskSignal[];
  reviewers: string[];
  seats: Omit<Seat, 'paths'>[];
  files: PlannedFile[];
  shards: number;
  estimate: Estimate;
}
