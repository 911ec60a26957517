import { enterFindings } from '../core/findings/entries.js';
import type { Requirement } from '../core/findings/finding.js';
import { applyRecheck, type Recheck } from '../core/findings/rechecks.js';
import { applyChecks } from '../core/findings/reverification.js';
import type { Checked } from '../core/findings/verification.js';
import type { Assignment } from '../core/reading/assignments.js';
import { isLate } from '../core/reading/carry.js';
import { recordReading } from '../core/reading/record.js';
import type { Work } from './planner.js';
import type { PreparedChange } from './prepare/prepare.js';
import type { Recalled } from './prepare/recall.js';
import { sharedText } from './prompt/shared.js';
import { runReviewer } from './reviewers/reviewer.js';
import type { Session } from './session.js';
import { verifyAgain, verifyClaims, type Heard } from './verify.js';

export interface PanelReport {
  /** This run's reports. */
  checked: Checked[];
  heard: Heard;
  rechecks: Recheck[];
  /** Null when nobody judged them in this run. */
  requirements: Requirement[] | null;
  /** The assignments that need not be carried out again. */
  done: Assignment[];
}

/** Runs every reviewer at once, the `rest` as soon as they are known, and then verifies all claims. */
export async function runPanel(
  begun: Work,
  rest: Promise<Work>,
  session: Session,
): Promise<PanelReport> {
  const { prepared } = session;
  const start = async (work: Work) => {
    if (work.assignments.length === 0) return [];
    const texts = await Promise.all(work.shards.map((shard) => sharedText(shard, prepared)));
    const reports = work.assignments.map(async (assignment) => {
      const { role, shard } = assignment;
      const shared = texts[shard] ?? '';
      const review = await runReviewer(assignment, shared, work, session);
      if (!review) return [];
      const prefix = work.shards.length > 1 ? `${role}-${shard + 1}` : role;
      const claims = review.claims.map((claim, at) => ({
        ...claim,
        key: `${prefix}-${at + 1}`,
        shard,
        shared,
      }));
      return [{ assignment, review, claims }];
    });
    return (await Promise.all(reports)).flat();
  };

  const [heard, ...parts] = await Promise.all([
    verifyAgain(begun.toVerify, session),
    start(begun),
    rest.then(start),
  ]);
  const reports = parts.flat();
  const { checked, unverified } = await verifyClaims(
    reports.flatMap(({ claims }) => claims),
    session,
  );
  // A grounded finding can wait for the next run's verifier. A misquoted one would be lost.
  const done = reports.filter(({ claims }) =>
    claims.every(({ key, grounded }) => grounded || !unverified.has(key)),
  );
  return {
    checked,
    heard,
    rechecks: reports.flatMap(({ review }) => review.rechecks),
    requirements:
      reports.findLast(({ assignment }) => assignment.judgesRequirements)?.review.requirements ??
      null,
    done: done.map(({ assignment }) => assignment),
  };
}

/** Writes down the panel's work. Rechecks come last, since a fresh report outweighs "fixed". */
export async function recordPanel(
  { ledger: before, reading }: Recalled,
  panel: PanelReport,
  prepared: PreparedChange,
): Promise<Recalled> {
  const { pieces } = prepared;
  let ledger = before;
  for (const finding of panel.heard.findings)
    ledger = await applyChecks(ledger, finding, panel.heard.checks, prepared);
  ledger = await enterFindings(ledger, panel.checked, prepared, (finding) =>
    isLate(finding, reading, pieces),
  );
  for (const recheck of panel.rechecks) ledger = await applyRecheck(ledger, recheck, prepared);
  return {
    ledger: {
      ...ledger,
      requirements: panel.requirements ?? ledger.requirements,
      judged: ledger.judged || panel.done.some(({ judgesRequirements }) => judgesRequirements),
    },
    reading: recordReading(reading, panel.done, pieces),
  };
}
