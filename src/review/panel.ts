import type { Assignment } from '../core/assignments.js';
import { mergeDuplicates, type Entrant } from '../core/duplicates.js';
import type { Requirement } from '../core/finding.js';
import type { RememberedFinding } from '../core/ledger.js';
import { isSettled } from '../core/rereview/identity.js';
import type { Recheck } from '../core/rereview/rechecks.js';
import { capacityFor, shardsOf, type Shard } from '../core/shards.js';
import { entrantOf, needsVerifier } from '../core/verification.js';
import type { Agenda } from './planner.js';
import { sharedText } from './prompt/shared.js';
import { agentOf, runReviewer } from './reviewer.js';
import type { Sitting } from './sitting.js';
import { runVerifier, type Docketed } from './verifier.js';

export interface PanelReport {
  /** This run's findings, with their duplicates merged. */
  entrants: Entrant[];
  /** Remembered findings after their hearing, by id. */
  heard: Entrant[];
  rechecks: Recheck[];
  /** Null when nobody judged them in this run. */
  requirements: Requirement[] | null;
  /** The assignments that need not be carried out again. */
  done: Assignment[];
}

const MOST_OTHERS_SHOWN = 40;

const docketed = (finding: RememberedFinding): Docketed => ({
  key: finding.id,
  finding,
  grounded: true,
});

/** Runs every reviewer at once, each followed by its own verifier without waiting for the rest. */
export async function runPanel(agenda: Agenda, sitting: Sitting): Promise<PanelReport> {
  const { material, ledger } = sitting;
  const related = await material.findRelated();
  const textOf = (shard: Shard) => sharedText(shard, material, related);
  const texts = await Promise.all(agenda.shards.map(textOf));
  const docket = ledger.findings
    .filter(({ status, origin }) => status !== 'fixed' && origin !== 'scanner')
    .map(docketed);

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
      (claim) => needsVerifier(claim) && !(claim.grounded && isSettled(ledger, claim.finding)),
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
    const entrants = claims.map((claim) => entrantOf(claim, checks?.get(claim.key) ?? null));
    return [{ assignment, review, entrants, done }];
  };

  const hear = async (findings: readonly RememberedFinding[]) => {
    if (findings.length === 0) return [];
    const [shard = []] = shardsOf(
      material.pieces.filter(({ file }) => findings.some(({ path }) => path === file.path)),
      capacityFor(material.rules.policy.contextWindow),
    );
    const claims = findings.map((finding) => ({
      ...docketed(finding),
      argument: finding.dispute ? material.mask(finding.dispute.argument) : undefined,
    }));
    const checks = await runVerifier(
      { agent: 'verifier', shard: 0, shared: await textOf(shard), claims, others: [] },
      sitting,
    );
    return checks ? claims.map((claim) => entrantOf(claim, checks.get(claim.key) ?? null)) : [];
  };

  const [carriedOut, heard] = await Promise.all([
    Promise.all(agenda.assignments.map(carryOut)),
    hear(agenda.hearings),
  ]);
  const reports = carriedOut.flat();
  return {
    entrants: mergeDuplicates(reports.flatMap(({ entrants }) => entrants)),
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
