import { enterFindings } from '../core/findings/entries.js';
import type { Requirement } from '../core/findings/finding.js';
import { isKnown, numberedPlaces } from '../core/findings/identity.js';
import type { RememberedFinding } from '../core/findings/life.js';
import { applyRecheck, type Recheck } from '../core/findings/rechecks.js';
import { claimOf, claimsToVerify, applyChecks } from '../core/findings/reverification.js';
import { isScanners } from '../core/findings/revisit.js';
import { checkedBy, needsVerifier, type Checked } from '../core/findings/verification.js';
import type { Assignment } from '../core/reading/assignments.js';
import { isLate } from '../core/reading/carry.js';
import { recordReading } from '../core/reading/record.js';
import { capacityFor, shardsOf, type Shard } from '../core/reading/shards.js';
import { VERIFIER } from '../core/reviewers/table.js';
import type { Work } from './planner.js';
import type { PreparedChange } from './prepare/prepare.js';
import type { Recalled } from './prepare/recall.js';
import { sharedText } from './prompt/shared.js';
import { agentOf, runReviewer } from './reviewers/reviewer.js';
import { runVerifier, type Checks, type KeyedClaim } from './reviewers/verifier.js';
import type { Session } from './session.js';

export interface PanelReport {
  /** This run's reports. */
  checked: Checked[];
  /** The remembered findings that a verifier heard, and its answers. */
  heard: { findings: readonly RememberedFinding[]; checks: Checks };
  rechecks: Recheck[];
  /** Null when nobody judged them in this run. */
  requirements: Requirement[] | null;
  /** The assignments that need not be carried out again. */
  done: Assignment[];
}

const MOST_OTHERS_SHOWN = 40;

/** Runs every reviewer at once, each followed by its own verifier without waiting for the rest. */
export async function runPanel(
  work: Work,
  session: Session,
  repeatable = false,
): Promise<PanelReport> {
  const { prepared } = session;
  const { ledger } = session.recalled;
  const related = await prepared.findRelated();
  const textOf = (shard: Shard) => sharedText(shard, prepared, related);
  const texts = await Promise.all(work.shards.map(textOf));
  const docket = ledger.findings
    .filter((finding) => finding.state !== 'misquoted' && !isScanners(finding))
    .flatMap((finding) =>
      numberedPlaces(finding)
        .filter(({ lead }) => lead.stands || finding.state === 'open')
        .map(({ key, lead }) => claimOf(key, lead)),
    );

  const reading: Promise<unknown>[] = [];
  const carryOut = async (assignment: Assignment) => {
    const { role, shard } = assignment;
    const shared = texts[shard] ?? '';
    const own = runReviewer(assignment, shared, work, session);
    const inTurn = repeatable ? Promise.all([own, reading.at(-1)]).then(() => own) : own;
    reading.push(inTurn);
    const review = await inTurn;
    if (!review) return [];

    const prefix = work.shards.length > 1 ? `${role}-${shard + 1}` : role;
    const claims = review.claims.map((claim, index) => ({
      ...claim,
      key: `${prefix}-${index + 1}`,
    }));
    const serious = claims.filter(
      ({ finding, grounded }) =>
        needsVerifier(finding) && !(grounded && isKnown(ledger.findings, finding)),
    );
    const others = nearestFirst(docket, serious).slice(0, MOST_OTHERS_SHOWN);
    docket.push(...claims);
    const agent = `verifier for ${agentOf(assignment, work)}`;
    const checks =
      serious.length === 0
        ? null
        : await runVerifier({ agent, shard, shared, claims: serious, others }, session);
    // A grounded finding can wait for the next run's verifier. A misquoted one would be lost.
    const done = checks !== null || serious.every(({ grounded }) => grounded);
    const checked = claims.map((claim) => checkedBy(claim, checks?.get(claim.key) ?? null));
    return [{ assignment, review, checked, done }];
  };

  const hear = async (findings: readonly RememberedFinding[]): Promise<PanelReport['heard']> => {
    const claims = findings.flatMap((finding) => {
      const argument = finding.dispute ? prepared.mask(finding.dispute.argument) : undefined;
      return claimsToVerify(finding).map((claim) => ({ ...claim, argument }));
    });
    if (claims.length === 0) return { findings: [], checks: new Map() };
    const paths = new Set(claims.map(({ finding }) => finding.path));
    const [shard = []] = shardsOf(
      prepared.pieces.filter(({ file }) => paths.has(file.path)),
      capacityFor(prepared.rules.policy.contextWindow),
    );
    const checks = await runVerifier(
      { agent: VERIFIER, shard: 0, shared: await textOf(shard), claims, others: [] },
      session,
    );
    return checks ? { findings, checks } : { findings: [], checks: new Map() };
  };

  const [carriedOut, heard] = await Promise.all([
    Promise.all(work.assignments.map(carryOut)),
    hear(work.toVerify),
  ]);
  const reports = carriedOut.flat();
  return {
    checked: reports.flatMap(({ checked }) => checked),
    heard,
    rechecks: reports.flatMap(({ review }) => review.rechecks),
    requirements:
      reports.find(({ assignment }) => assignment.judgesRequirements)?.review.requirements ?? null,
    done: reports.filter(({ done }) => done).map(({ assignment }) => assignment),
  };
}

function nearestFirst(docket: readonly KeyedClaim[], claims: readonly KeyedClaim[]): KeyedClaim[] {
  const paths = new Set(claims.map(({ finding }) => finding.path));
  const near = ({ finding }: KeyedClaim) => Number(paths.has(finding.path));
  return docket.filter(({ grounded }) => grounded).sort((a, b) => near(b) - near(a));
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
