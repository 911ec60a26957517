import type { Finding, Requirement } from './finding.js';
import type { Citation } from './grounding.js';
import type { RiskSignal } from './plan.js';
import type { HistoryEntry } from './result.js';

export interface RememberedPiece {
  digest: string;
  /** The revision that brought it. */
  since: number;
  /** The roles that owe it no further reading. */
  readBy: string[];
  /** The roles that have ever read it. A full review clears `readBy` and leaves these. */
  passedBy: string[];
}

export interface RememberedFinding extends Finding {
  memory: {
    /** The revision in which it was raised, and the one in which its status last changed. */
    raisedIn: number;
    changedIn: number;
    /** A digest of what it was last judged against. It is rechecked when that differs. */
    checkedAgainst: string;
    /** The digest of the brief under which it was raised. */
    brief: string;
    /** Whether its own quote still stood in the code at the last look. */
    stands: boolean;
    /** The code that fixed or refuted it. When that goes, so does the decision. */
    restsOn: Omit<Citation, 'line'> | null;
  };
}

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
  brief: string;
  policy: string;
  /** The second opinion on the risk, and the diff that it was about. */
  opinion: { diff: string; signals: RiskSignal[] } | null;
  /** May be dropped, all at once, to save space: the next changed diff is then read in full. */
  files: { path: string; pieces: RememberedPiece[] }[];
  /** The roles that owe this diff nothing more. */
  finished: string[];
  /** Files from which read edits have been taken back since the last complete review. */
  withdrawn: string[];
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
  brief: '',
  policy: '',
  opinion: null,
  files: [],
  finished: [],
  withdrawn: [],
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
  files: ledger.files.map(({ path, pieces }) => ({
    path,
    pieces: pieces.map((piece) => ({ ...piece, readBy: [] })),
  })),
  finished: [],
  judged: false,
  findings: ledger.findings.map((each) => ({
    ...each,
    memory: { ...each.memory, checkedAgainst: '' },
  })),
});

export const withStatus = (
  finding: RememberedFinding,
  { status, statusReason }: Pick<Finding, 'status' | 'statusReason'>,
  revision: number,
): RememberedFinding => ({
  ...finding,
  status,
  statusReason,
  memory: { ...finding.memory, changedIn: revision },
});
