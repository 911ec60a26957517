import type { Assignment } from '../core/assignments.js';
import { mergeDuplicates, type Entrant } from '../core/duplicates.js';
import type { Candidate, Requirement } from '../core/finding.js';
import { afterDismissals } from '../core/requirements.js';
import { applyCheck, needsVerifier } from '../core/verification.js';
import type { Agenda } from './planner.js';
import { sharedText } from './prompt/shared.js';
import { agentOf, runReviewer } from './reviewer.js';
import type { Sitting } from './sitting.js';
import { runVerifier, type Checks, type Docketed } from './verifier.js';

export interface PanelReport {
  findings: Candidate[];
  requirements: Requirement[];
  /** The assignments whose reviewer finished. */
  done: Assignment[];
}

const MOST_OTHERS_SHOWN = 40;

/** Runs every reviewer at once, each followed by its own verifier without waiting for the rest. */
export async function runPanel(agenda: Agenda, sitting: Sitting): Promise<PanelReport> {
  const related = await sitting.material.findRelated();
  const texts = await Promise.all(
    agenda.shards.map((shard) => sharedText(shard, sitting.material, related)),
  );
  const docket: Docketed[] = [];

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
    const serious = claims.filter(needsVerifier);
    const others = nearestFirst(docket, serious).slice(0, MOST_OTHERS_SHOWN);
    docket.push(...claims);
    const agent = `verifier for ${agentOf(assignment, agenda)}`;
    const checks =
      serious.length === 0
        ? null
        : await runVerifier({ agent, shard, shared, claims: serious, others }, sitting);
    return [
      {
        assignment,
        requirements: review.requirements,
        entrants: claims.map((claim) => entrantOf(claim, checks)),
      },
    ];
  };

  const reports = (await Promise.all(agenda.assignments.map(carryOut))).flat();
  const findings = mergeDuplicates(reports.flatMap(({ entrants }) => entrants));
  const reported = reports.flatMap(({ requirements }) => requirements);
  return {
    findings,
    requirements: afterDismissals(reported, findings),
    done: reports.map(({ assignment }) => assignment),
  };
}

function nearestFirst(docket: readonly Docketed[], claims: readonly Docketed[]): Docketed[] {
  const paths = new Set(claims.map(({ finding }) => finding.path));
  const near = ({ finding }: Docketed) => Number(paths.has(finding.path));
  return docket.filter(({ grounded }) => grounded).sort((a, b) => near(b) - near(a));
}

function entrantOf(claim: Docketed, checks: Checks | null): Entrant {
  const check = checks?.get(claim.key) ?? null;
  return {
    key: claim.key,
    finding: applyCheck(claim, check),
    duplicateOf: check?.duplicateOf ?? null,
  };
}
