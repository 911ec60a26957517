import type { Requirement } from './findings/finding.js';
import type { RememberedFinding } from './findings/life.js';
import type { RiskSignal } from './plan/plan.js';
import type { ReadingRecord } from './reading/record.js';
import type { HistoryEntry } from './verdict/result.js';

/** Head and merge base settle the diff, so the three name exactly what was passed. */
export interface Override {
  headSha: string;
  baseBranch: string;
  mergeBase: string;
  by: string;
  reason: string;
}

/** What the gate remembers for itself. The review-manager hands it back untouched. */
export interface GateMemory {
  /** What the last published run was about; empty before the first. */
  headSha: string;
  baseBranch: string;
  /** The id of the newest comment whose command has been dealt with. */
  lastCommand: number;
  /** The head that a writer has asked to have reviewed. */
  admitted: string | null;
  override: Override | null;
  /** Whether the policy's label and people have been applied. */
  escalationApplied: boolean;
}

/** A pull request's memory. */
export interface Ledger {
  /** Counts the different diffs seen; 0 before the first. */
  revision: number;
  /** Digests of the diff, the brief and the policy's instructions, as last seen. */
  diff: string;
  requirementsDigest: string;
  policy: string;
  /** The second opinion on the risk, and the diff that it was about. */
  opinion: { diff: string; signals: RiskSignal[] } | null;
  /** Null when nothing has been read. */
  reading: ReadingRecord | null;
  /** The table, and whether it is about this diff and brief. Dropping it costs one call. */
  requirements: Requirement[];
  judged: boolean;
  findings: RememberedFinding[];
  nextId: number;
  rounds: { count: number; lastDiff: string; failedInARow: number };
  spentUsd: number;
  /** Oldest first. */
  history: HistoryEntry[];
  gate: GateMemory;
}

export const EMPTY_LEDGER: Ledger = {
  revision: 0,
  diff: '',
  requirementsDigest: '',
  policy: '',
  opinion: null,
  reading: null,
  requirements: [],
  judged: false,
  findings: [],
  nextId: 1,
  rounds: { count: 0, lastDiff: '', failedInARow: 0 },
  spentUsd: 0,
  history: [],
  gate: {
    headSha: '',
    baseBranch: '',
    lastCommand: 0,
    admitted: null,
    override: null,
    escalationApplied: false,
  },
};

export const withFinding = (ledger: Ledger, finding: RememberedFinding): Ledger => ({
  ...ledger,
  findings: ledger.findings.map((each) => (each.id === finding.id ? finding : each)),
});

export const withHistory = (ledger: Ledger, ...entries: HistoryEntry[]): Ledger => ({
  ...ledger,
  history: [...ledger.history, ...entries],
});

/** Has everything read and every open finding rechecked again. Findings and decisions stay. */
export const forgetReading = (ledger: Ledger): Ledger => ({
  ...ledger,
  reading: ledger.reading && {
    ...ledger.reading,
    roles: ledger.reading.roles.map((role) => ({ ...role, read: '' })),
  },
  judged: false,
  findings: ledger.findings.map((each) => ({ ...each, checkedAgainst: '' })),
});

/** Brings a ledger's digests up to the present. */
export function advance(
  previous: Ledger,
  { diff, requirementsDigest, policy }: Pick<Ledger, 'diff' | 'requirementsDigest' | 'policy'>,
  headSha: string,
): Ledger {
  const known = previous.policy === policy ? previous : forgetReading(previous);
  // A ledger that was migrated names its diff by its head.
  const current = (digest: string) => (digest === headSha ? diff : digest);
  const [same, sameRequirements] = [
    current(known.diff) === diff,
    known.requirementsDigest === requirementsDigest,
  ];
  return {
    ...known,
    revision: known.revision + (same ? 0 : 1),
    diff,
    requirementsDigest,
    policy,
    requirements: sameRequirements ? known.requirements : [],
    judged: known.judged && same && sameRequirements,
    rounds: { ...known.rounds, lastDiff: current(known.rounds.lastDiff) },
  };
}
