import { arbitrate } from '../core/arbiter.js';
import { hasBrief } from '../core/brief.js';
import { coverageOf } from '../core/reading/coverage.js';
import { NO_USAGE } from '../core/incomplete.js';
import type { Ledger } from '../core/ledger.js';
import { afterDismissals } from '../core/requirements.js';
import { present, withGating } from '../core/findings/life.js';
import { isMarked, pack, readingDigest } from '../core/reading/record.js';
import {
  closeRound,
  droppedRequirements,
  isEscalated,
  recollect,
  recordEvents,
} from '../core/findings/rounds.js';
import { RESULT_SCHEMA_VERSION, type ReviewResult } from '../core/result.js';
import { isLockFile } from '../core/triage/paths.js';
import type { Material } from './material.js';
import type { Agenda } from './planner.js';
import type { Recalled } from './recall.js';
import type { Sitting } from './sitting.js';

/** How far a review got. */
export interface Proceedings extends Recalled {
  agenda: Agenda;
  /** What kept the panel from sitting. */
  faults?: string[];
  sitting?: Sitting;
}

/** A result, and what to remember for the next review of the same pull request. */
export interface Conclusion {
  result: ReviewResult;
  ledger: Ledger;
}

/** Puts the evidence before the arbiter and writes down the result. */
export function conclude(material: Material, proceedings: Proceedings): Conclusion {
  const { change, brief, rules, pieces, setAside, standIns, now } = material;
  const { agenda, reading, faults = [], sitting } = proceedings;
  const { plan, seats, assignments, hearings } = agenda;
  const usage = sitting?.usage() ?? NO_USAGE;
  const runs = sitting?.runs ?? [];
  const graded: Ledger = {
    ...proceedings.ledger,
    findings: proceedings.ledger.findings.map((finding) => withGating(finding, rules.policy)),
    spentUsd: proceedings.ledger.spentUsd + usage.costUsd,
  };
  const coverage = coverageOf({
    files: change.files,
    setAside,
    manner: new Map(
      [...standIns.keys()].map((path) => [
        path,
        isLockFile(path) ? 'read as a digest of its packages' : 'described, and not shown',
      ]),
    ),
    pieces,
    seats,
    hasRead: (role, piece) => isMarked(reading.read, role, piece),
  });
  const judging = seats.some(({ judgesRequirements }) => judgesRequirements);
  const ruling = arbitrate(
    {
      kind: plan.kind,
      seated: [
        ...new Set([...assignments.map(({ role }) => role), ...hearings.map(() => 'verifier')]),
      ],
      runs,
      coverage,
      findings: graded.findings.map(present),
      faults,
      lackingBrief:
        judging && !hasBrief(brief)
          ? (brief.lacking ?? 'Say what this change is meant to do.')
          : null,
    },
    rules.policy,
  );

  // If nobody finished, the earlier record still says best what is left to read.
  const moved = ruling.complete || runs.some(({ status }) => status === 'finished');
  const recorded = moved ? { ...graded, reading: recordOf(proceedings, material) } : graded;
  const counted = ruling.complete
    ? closeRound(recorded, { at: now, headSha: change.headSha })
    : recorded;
  const escalated = isEscalated(counted, rules.policy);
  const ledger = recordEvents(counted, escalated, now);
  const result: ReviewResult = {
    schemaVersion: RESULT_SCHEMA_VERSION,
    ...ruling,
    change: { baseSha: change.baseSha, headSha: change.headSha },
    plan,
    reviewers: runs,
    brief: brief.sources.map(({ kind, label, url }) => ({ kind, label, url })),
    requirements: judging ? afterDismissals(ledger.requirements, ledger.findings.map(present)) : [],
    coverage,
    notes: [
      ...droppedRequirements(ledger).map(
        ({ id, quote }) =>
          `The brief was edited after ${id} was raised, and no longer asks for: "${quote}"`,
      ),
      ...brief.unreadable.map(({ label, reason }) => `${label} was not checked: ${reason}`),
      ...(sitting?.warnings() ?? []),
    ],
    escalated,
    usage,
    ...recollect(ledger),
  };
  return { result, ledger };
}

const recordOf = ({ reading }: Recalled, material: Material): Ledger['reading'] => ({
  baseSha: material.change.baseSha,
  headSha: material.change.headSha,
  baseBranch: material.baseBranch,
  digest: readingDigest(material),
  roles: pack(reading, material.pieces),
  takenBackFrom: reading.takenBackFrom,
  told: reading.told,
});
