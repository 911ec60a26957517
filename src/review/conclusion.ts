import { isLockFile } from '../core/change/paths.js';
import { shownFinding, withGating } from '../core/findings/life.js';
import { markRestored } from '../core/findings/restored.js';
import { UNASKED } from '../core/findings/revisit.js';
import type { Ledger } from '../core/ledger.js';
import { coverageOf } from '../core/reading/coverage.js';
import { isMarked, pack, readingDigest } from '../core/reading/record.js';
import { hasRequirements } from '../core/requirements.js';
import { VERIFIER } from '../core/reviewers/table.js';
import { arbitrate } from '../core/verdict/arbiter.js';
import { NO_USAGE } from '../core/verdict/incomplete.js';
import { afterDismissals, unverifiable } from '../core/verdict/requirements-table.js';
import { RESULT_SCHEMA_VERSION, type Obstacle, type ReviewResult } from '../core/verdict/result.js';
import {
  closeRound,
  droppedRequirements,
  isEscalated,
  recollect,
  recordEvents,
} from '../core/verdict/rounds.js';
import { count, listOf } from '../core/wording.js';
import type { Work } from './planner.js';
import type { PreparedChange } from './prepare/prepare.js';
import type { Recalled } from './prepare/recall.js';
import type { Session } from './session.js';

/** How far a review got. */
export interface Attempt extends Recalled {
  work: Work;
  /** What kept the panel from sitting. */
  faults?: Obstacle[];
  session?: Session;
}

/** A result, and what to remember for the next review of the same pull request. */
export interface Conclusion {
  result: ReviewResult;
  ledger: Ledger;
}

/** Puts the evidence before the arbiter and writes down the result. */
export async function concludeReview(
  prepared: PreparedChange,
  attempt: Attempt,
): Promise<Conclusion> {
  const { change, requirements, rules, pieces, setAside, standIns, now } = prepared;
  const { work, reading, faults = [], session } = attempt;
  const { plan, seats, assignments, toVerify } = work;
  const usage = session?.usage() ?? NO_USAGE;
  const runs = session?.runs ?? [];
  const { findings } = await markRestored(attempt.ledger, prepared);
  const graded: Ledger = {
    ...attempt.ledger,
    findings: findings.map((finding) => withGating(finding, rules.policy)),
    spentUsd: attempt.ledger.spentUsd + usage.costUsd,
  };
  const coverage = coverageOf({
    files: change.files,
    setAside,
    manner: new Map([
      ...[...prepared.dataLeftOut].map(([path, characters]): [string, string] => [
        path,
        `read without ${count(characters, 'character')} of encoded pictures, fonts or media`,
      ]),
      ...[...standIns.keys()].map((path): [string, string] => [
        path,
        isLockFile(path) ? 'read as a digest of its packages' : 'described, and not shown',
      ]),
    ]),
    pieces,
    seats,
    hasRead: (role, piece) => isMarked(reading.read, role, piece),
  });
  const judging = seats.some(({ judgesRequirements }) => judgesRequirements);
  const unchecked =
    judging && graded.judged
      ? unverifiable(graded.requirements, requirements, rules.policy.requirements === 'optional')
      : null;
  const ruling = arbitrate(
    {
      kind: plan.kind,
      seated: [
        ...new Set([...assignments.map(({ role }) => role), ...toVerify.map(() => VERIFIER)]),
      ],
      runs,
      coverage,
      findings: graded.findings.map(shownFinding),
      faults,
      lackingRequirements:
        judging && !hasRequirements(requirements)
          ? (requirements.lacking ?? 'Say what this change is meant to do.')
          : unchecked?.stops
            ? unchecked.message
            : null,
    },
    rules.policy,
  );

  // If nobody finished, the earlier record still says best what is left to read.
  const moved = ruling.complete || runs.some(({ status }) => status === 'finished');
  const recorded = moved ? { ...graded, reading: recordOf(attempt, prepared) } : graded;
  const counted = ruling.complete
    ? closeRound(recorded, { at: now, headSha: change.headSha })
    : recorded;
  const escalated = isEscalated(counted, rules.policy);
  const ledger = recordEvents(counted, escalated, now);
  const result: ReviewResult = {
    schemaVersion: RESULT_SCHEMA_VERSION,
    ...ruling,
    change: { baseSha: change.baseSha, headSha: change.headSha },
    ...(prepared.revert && { revertOf: prepared.revert.sha }),
    plan,
    reviewers: runs,
    brief: requirements.sources.map(({ kind, label, url }) => ({ kind, label, url })),
    requirements: judging
      ? afterDismissals(ledger.requirements, ledger.findings.map(shownFinding))
      : [],
    coverage,
    notes: [
      ...(prepared.rules.notes ?? []),
      ...restoredIn(ledger),
      ...droppedRequirements(ledger).map(({ id, quote, statusReason }) =>
        statusReason === null || statusReason === UNASKED
          ? `The requirements were edited after ${id} was raised, and no longer ask for: "${quote}"`
          : `${id} is closed, as the requirements no longer ask for: "${quote}" ${statusReason}`,
      ),
      ...(unchecked && !unchecked.stops ? [unchecked.message] : []),
      ...requirements.unreadable.map(({ label, reason }) => `${label} was not checked: ${reason}`),
      ...(session?.warnings() ?? []),
    ],
    escalated,
    usage,
    ...recollect(ledger),
  };
  return { result, ledger };
}

function restoredIn({ findings }: Ledger): string[] {
  const ids = findings
    .filter(({ state, gating, places }) => state === 'open' && !gating && places[0].restored)
    .map(({ id }) => id);
  return ids.length > 0 ? [`What an exact revert restores does not gate: ${listOf(ids)}.`] : [];
}

const recordOf = ({ reading }: Recalled, prepared: PreparedChange): Ledger['reading'] => ({
  baseSha: prepared.change.baseSha,
  headSha: prepared.change.headSha,
  baseBranch: prepared.baseBranch,
  digest: readingDigest(prepared),
  roles: pack(reading, prepared.pieces),
  takenBackFrom: reading.takenBackFrom,
  told: reading.told,
});
