import type { Assignment } from '../core/reading/assignments.js';
import type { Requirement } from '../core/finding.js';
import { claimOf, claimsToHear } from '../core/findings/hearings.js';
import { isKnown, numberedPlaces } from '../core/findings/identity.js';
import type { RememberedFinding } from '../core/findings/life.js';
import type { Recheck } from '../core/findings/rechecks.js';
import { isScanners } from '../core/findings/standing.js';
import { capacityFor, shardsOf, type Shard } from '../core/reading/shards.js';
import { checkedBy, needsVerifier, type Checked } from '../core/findings/verification.js';
import type { Agenda } from './planner.js';
import { sharedText } from './prompt/shared.js';
import { agentOf, runReviewer } from './reviewer.js';
import type { Sitting } from './sitting.js';
import { runVerifier, type Checks, type Docketed } from './verifier.js';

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
export async function runPanel(agenda: Agenda, sitting: Sitting): Promise<PanelReport> {
  const { material } = sitting;
  const { ledger } = sitting.recalled;
  const related = await material.findRelated();
  const textOf = (shard: Shard) => sharedText(shard, material, related);
  const texts = await Promise.all(agenda.shards.map(textOf));
  const docket = ledger.findings
    .filter((finding) => finding.state !== 'misquoted' && !isScanners(finding))
    .flatMap((finding) =>
      numberedPlaces(finding)
        .filter(({ lead }) => lead.stands || finding.state === 'open')
        .map(({ key, lead }) => claimOf(key, lead)),
    );

  const carryOut = async (assignment: Assignment) => {
    const { role, shard } = assignment;
    const shared = texts[shard] ?? '';
    const review = await runReviewer(assignment, shared, agenda, sitting);
    if (!review) return [];

    const prefix = agenda.shards.length > 1 ? `${role}-${shard + 1}` : role;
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
    const agent = `verifier for ${agentOf(assignment, agenda)}`;
    const checks =
      serious.length === 0
        ? null
        : await runVerifier({ agent, shard, shared, claims: serious, others }, sitting);
    // A grounded finding can wait for the next run's verifier. A misquoted one would be lost.
    const done = checks !== null || serious.every(({ grounded }) => grounded);
    const checked = claims.map((claim) => checkedBy(claim, checks?.get(claim.key) ?? null));
    return [{ assignment, review, checked, done }];
  };

  const hear = async (findings: readonly RememberedFinding[]): Promise<PanelReport['heard']> => {
    const claims = findings.flatMap((finding) => {
      const argument = finding.dispute ? material.mask(finding.dispute.argument) : undefined;
      return claimsToHear(finding).map((claim) => ({ ...claim, argument }));
    });
    if (claims.length === 0) return { findings: [], checks: new Map() };
    const paths = new Set(claims.map(({ finding }) => finding.path));
    const [shard = []] = shardsOf(
      material.pieces.filter(({ file }) => paths.has(file.path)),
      capacityFor(material.rules.policy.contextWindow),
    );
    const checks = await runVerifier(
      { agent: 'verifier', shard: 0, shared: await textOf(shard), claims, others: [] },
      sitting,
    );
    return checks ? { findings, checks } : { findings: [], checks: new Map() };
  };

  const [carriedOut, heard] = await Promise.all([
    Promise.all(agenda.assignments.map(carryOut)),
    hear(agenda.hearings),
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

function nearestFirst(docket: readonly Docketed[], claims: readonly Docketed[]): Docketed[] {
  const paths = new Set(claims.map(({ finding }) => finding.path));
  const near = ({ finding }: Docketed) => Number(paths.has(finding.path));
  return docket.filter(({ grounded }) => grounded).sort((a, b) => near(b) - near(a));
}
