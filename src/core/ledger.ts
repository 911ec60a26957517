import { Type, type Static } from 'typebox';
import { REQUIREMENT } from './findings/finding.js';
import { REMEMBERED_FINDING, type RememberedFinding } from './findings/life.js';
import { RISK_SIGNAL, type RiskArea } from './plan/plan.js';
import type { Limits } from './policy.js';
import { READING_RECORD } from './reading/record.js';
import { HISTORY_ENTRY, type HistoryEntry } from './verdict/result.js';
import { AMOUNT, COMMIT, FLAG, orNull, TEXT, WHOLE } from './schema.js';

/** Head and merge base settle the diff, so the three name exactly what was passed. */
const OVERRIDE = Type.Object({
  headSha: TEXT,
  baseBranch: TEXT,
  mergeBase: TEXT,
  by: TEXT,
  reason: TEXT,
  /** What gated when it was given. Anything more ends it at the next rebase. */
  objections: Type.Optional(Type.Array(TEXT)),
});
export type Override = Static<typeof OVERRIDE>;

/** The replies under findings, whose ids are counted apart from those of other comments. */
const TALK = Type.Object({
  /** Every reply up to this id has been dealt with. */
  lastReply: WHOLE,
  /** So have these. A reply that is drafted in a review has its id long before anyone can see it. */
  laterReplies: Type.Optional(Type.Array(WHOLE)),
  /** How many questions have gone to a model, and what they cost. */
  questions: WHOLE,
  spentUsd: AMOUNT,
});
export const NO_TALK: Static<typeof TALK> = { lastReply: 0, questions: 0, spentUsd: 0 };

/** What the gate remembers for itself. The review-manager hands it back untouched. */
const GATE_MEMORY = Type.Object({
  /** What the last published run was about; empty before the first. */
  headSha: COMMIT,
  baseBranch: TEXT,
  /** The id of the newest comment whose command has been dealt with. */
  lastCommand: WHOLE,
  /** The head that a writer has asked to have reviewed. */
  admitted: orNull(TEXT),
  override: orNull(OVERRIDE),
  /** Whether the policy's label and people have been applied. */
  escalationApplied: FLAG,
  /** What a maintainer has allowed, and what had been spent by then. */
  budget: Type.Optional(Type.Object({ usd: AMOUNT, spentUsd: AMOUNT })),
  /** Someone asked for a full review, so no other pull request's reading counts here. */
  askedForAll: Type.Optional(FLAG),
  /** The people for whom an agent opened the pull request. */
  requesters: Type.Optional(Type.Array(TEXT)),
  talk: Type.Optional(TALK),
  /** The entries of the policy's `rules` that it was judged under. Absent when none applied. */
  rules: Type.Optional(Type.Array(TEXT)),
});

const COUNTS = Type.Record(TEXT, WHOLE);

/** What the runs that stored a ledger came to. Only `quorum stats` reads it. */
const RUNS = Type.Object({
  /** How the last one ended, and how many ended in each way. */
  last: TEXT,
  endings: COUNTS,
  /** The incomplete ones, by cause. */
  causes: COUNTS,
  /** How long the latest rounds took. */
  seconds: Type.Array(WHOLE),
  /** The ids of the findings that have ever gated. */
  gated: Type.Array(TEXT),
});
export type Runs = Static<typeof RUNS>;

/** Any area is accepted, since a later release may have stored one of its own. */
const STORED_SIGNAL = Type.Object({ ...RISK_SIGNAL.properties, area: Type.Unsafe<RiskArea>(TEXT) });

/** A pull request's memory. It is stored: read gate/ledger/schema.ts before changing any part. */
export const LEDGER = Type.Object({
  /** Counts the different diffs seen; 0 before the first. */
  revision: WHOLE,
  /** Digests of the diff, the requirements and the policy's instructions, as last seen. */
  diff: TEXT,
  requirementsDigest: TEXT,
  policy: TEXT,
  /** The second opinion on the risk, and the diff that it was about. */
  opinion: orNull(Type.Object({ diff: TEXT, signals: Type.Array(STORED_SIGNAL) })),
  /** Null when nothing has been read. */
  reading: orNull(READING_RECORD),
  /** Digests of the lines that may have declared a break to those who read. */
  declared: Type.Optional(Type.Array(TEXT)),
  /** The table, and whether it is about this diff and these requirements. Dropping it costs one call. */
  requirements: Type.Array(REQUIREMENT),
  judged: FLAG,
  findings: Type.Array(REMEMBERED_FINDING),
  nextId: WHOLE,
  rounds: Type.Object({ count: WHOLE, lastDiff: TEXT, failedInARow: WHOLE }),
  spentUsd: AMOUNT,
  /** Oldest first. */
  history: Type.Array(HISTORY_ENTRY),
  gate: GATE_MEMORY,
  /** Absent until a release that counts runs has stored the ledger. */
  runs: Type.Optional(RUNS),
});
export type Ledger = Static<typeof LEDGER>;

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

/** A maintainer's budget raises both caps, and lowers neither. */
export const limitsUnder = ({ gate: { budget } }: Ledger, limits: Limits): Limits =>
  budget
    ? {
        ...limits,
        maxCostUsd: Math.max(limits.maxCostUsd, budget.usd),
        maxPullRequestCostUsd: Math.max(limits.maxPullRequestCostUsd, budget.spentUsd + budget.usd),
      }
    : limits;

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
