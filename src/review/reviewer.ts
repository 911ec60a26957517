import type { Assignment } from '../core/reading/assignments.js';
import {
  capacityFor,
  groupByPath,
  sizeOfPieces,
  SHARD_CHARACTERS,
  type Shard,
} from '../core/reading/shards.js';
import type { Claim } from '../core/findings/verification.js';
import { count, listOf } from '../core/wording.js';
import type { Agenda } from './planner.js';
import { renderDiff } from './prompt/diff.js';
import { earlierRounds } from './prompt/earlier.js';
import { fence, inline, section } from './prompt/fence.js';
import { checkReview, withEarlierClaims, type Review } from './review-check.js';
import { REPORT_REVIEW, type ReviewReport } from './reports.js';
import { requirementsMandate, roleBlock } from './roles.js';
import type { Sitting } from './sitting.js';

/** "code", or "code (2/3)" where a role has a conversation for each shard. */
export const agentOf = ({ role, shard }: Assignment, { shards }: Agenda): string =>
  shards.length > 1 && role !== 'requirements' ? `${role} (${shard + 1}/${shards.length})` : role;

/** One reviewer's reading of one shard. Null when it did not finish. */
export async function runReviewer(
  assignment: Assignment,
  shared: string,
  agenda: Agenda,
  sitting: Sitting,
): Promise<Review | null> {
  const { role, judgesRequirements, rechecks } = assignment;
  const sensitive = role === 'security' ? sensitiveFiles(assignment.pieces, agenda) : [];
  const others = agenda.seats.map(({ name }) => name).filter((name) => name !== role);
  const sections = [
    judgesRequirements ? requirementsMandate() : '',
    role === 'requirements' ? await furtherDiff(agenda.shards, sitting) : '',
    sensitive.length === 0
      ? ''
      : section(
          'Code that your acknowledgement must cover',
          fence(sensitive.map((path) => `- ${inline(path)}`).join('\n')),
        ),
    ...earlierRounds(assignment, sitting.recalled),
    others.length === 0 ? 'You are the only reviewer.' : `Also seated: ${listOf(others)}.`,
    `Finish by calling \`${REPORT_REVIEW.name}\`.`,
  ];
  const duties = { role, judgesRequirements, rechecks, mustAcknowledge: sensitive.length > 0 };
  let claims: Claim[] = [];
  return sitting.hold<Review>(
    assignment,
    {
      agent: agentOf(assignment, agenda),
      shared,
      roleBlock: roleBlock(role, sitting.material.rules.policy, sections),
      reportTool: REPORT_REVIEW.name,
      async checkReport(input) {
        const check = await checkReview(input as ReviewReport, duties, sitting);
        claims = withEarlierClaims(check.claims, claims);
        return check.valid ? { ...check, report: { ...check.report, claims } } : check;
      },
    },
    (review) => ({ ...review, outcome: count(review.claims.length, 'finding') }),
  );
}

function sensitiveFiles(shard: Shard, { plan }: Agenda): string[] {
  const own = groupByPath(shard);
  const signals = plan.riskSignals.filter(
    ({ area }) => area === 'authentication' || area === 'cryptography',
  );
  return [...new Set(signals.map(({ path }) => path))].filter((path) => own.has(path));
}

async function furtherDiff(shards: readonly Shard[], { material }: Sitting): Promise<string> {
  // Half a shard more, unless the window is small. Its tools reach the rest.
  let room = capacityFor(material.rules.policy.contextWindow) - SHARD_CHARACTERS / 2;
  const fitting = [...groupByPath(shards.slice(1).flat()).values()].filter((pieces) => {
    const size = sizeOfPieces(pieces);
    if (size > room) return false;
    room -= size;
    return true;
  });
  if (fitting.length === 0) return '';
  return section(
    'More of the diff',
    fence(await renderDiff(fitting.flat(), material, { surroundings: false })),
  );
}
