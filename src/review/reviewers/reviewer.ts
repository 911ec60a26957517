import { asData, inline, section } from '../../agent/data.js';
import type { Claim } from '../../core/findings/verification.js';
import type { Assignment } from '../../core/reading/assignments.js';
import {
  capacityFor,
  groupByPath,
  sizeOfPieces,
  SHARD_CHARACTERS,
  type Shard,
} from '../../core/reading/shards.js';
import { reviewerNamed } from '../../core/reviewers/table.js';
import { count, listOf } from '../../core/wording.js';
import type { Work } from '../planner.js';
import { renderDiff } from '../prompt/diff.js';
import { earlierRounds } from '../prompt/earlier.js';
import type { Session } from '../session.js';
import { requirementsMandate, roleBlock } from './prompts.js';
import { checkReview, withEarlierClaims, type Review } from './report-check.js';
import { REPORT_REVIEW, type ReviewReport } from './reports.js';

/** "code", or "code (2/3)" where a role has a conversation for each shard. */
const agentOf = ({ role, shard }: Assignment, { shards }: Work): string =>
  shards.length > 1 && !reviewerNamed(role)?.judgesOnly
    ? `${role} (${shard + 1}/${shards.length})`
    : role;

/** One reviewer's reading of one shard. Null when it did not finish. */
export async function runReviewer(
  assignment: Assignment,
  shared: string,
  work: Work,
  session: Session,
): Promise<Review | null> {
  const { role, judgesRequirements, rechecks } = assignment;
  const sensitive = sensitiveFiles(assignment, work);
  const others = work.seats.map(({ name }) => name).filter((name) => name !== role);
  const sections = [
    judgesRequirements ? requirementsMandate() : '',
    reviewerNamed(role)?.judgesOnly ? await furtherDiff(work.shards, session) : '',
    sensitive.length === 0
      ? ''
      : section(
          'Code that your acknowledgement must cover',
          asData(sensitive.map((path) => `- ${inline(path)}`).join('\n')),
        ),
    ...earlierRounds(assignment, session.recalled),
    others.length === 0 ? 'You are the only reviewer.' : `Also seated: ${listOf(others)}.`,
    `Finish by calling \`${REPORT_REVIEW.name}\`.`,
  ];
  const duties = { role, judgesRequirements, rechecks, mustAcknowledge: sensitive.length > 0 };
  let claims: Claim[] = [];
  return session.hold<Review>(
    assignment,
    {
      agent: agentOf(assignment, work),
      shared,
      roleBlock: roleBlock(role, session.prepared.rules.policy, sections),
      reportTool: REPORT_REVIEW.name,
      async checkReport(input) {
        const check = await checkReview(input as ReviewReport, duties, session);
        claims = withEarlierClaims(check.claims, claims);
        return check.valid ? { ...check, report: { ...check.report, claims } } : check;
      },
    },
    (review) => ({ ...review, outcome: count(review.claims.length, 'finding') }),
  );
}

function sensitiveFiles({ role, pieces }: Assignment, { plan }: Work): string[] {
  const own = groupByPath(pieces);
  const signals = plan.riskSignals.filter(({ area }) =>
    reviewerNamed(role)?.acknowledges?.includes(area),
  );
  return [...new Set(signals.map(({ path }) => path))].filter((path) => own.has(path));
}

async function furtherDiff(shards: readonly Shard[], { prepared }: Session): Promise<string> {
  // Half a shard more, unless the window is small. Its tools reach the rest.
  let room = capacityFor(prepared.rules.policy.contextWindow) - SHARD_CHARACTERS / 2;
  const fitting = [...groupByPath(shards.slice(1).flat()).values()].filter((pieces) => {
    const size = sizeOfPieces(pieces);
    if (size > room) return false;
    room -= size;
    return true;
  });
  if (fitting.length === 0) return '';
  return section(
    'More of the diff',
    asData(await renderDiff(fitting.flat(), prepared, { surroundings: false })),
  );
}
