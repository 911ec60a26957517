import { overlap, sayTheSame } from '../core/duplicates.js';
import type { Candidate, ReportedFinding, Requirement } from '../core/finding.js';
import { ground, settle, type Source } from '../core/grounding.js';
import type { RememberedFinding } from '../core/ledger.js';
import { proveFix, type Recheck } from '../core/rereview/rechecks.js';
import { isUnmet, judgeRequirements, locationsIn, quoteBrief } from '../core/requirements.js';
import { splitLines } from '../core/tree.js';
import type { Claim } from '../core/verification.js';
import { shorten } from '../core/wording.js';
import type { ReportCheck } from '../model/task.js';
import type { ReviewReport } from './reports.js';
import type { Sitting } from './sitting.js';

/** A reviewer's report, with its quotes looked up. */
export interface Review {
  summary: string;
  acknowledgement: string;
  claims: Claim[];
  requirements: Requirement[];
  rechecks: Recheck[];
}

/** What this reviewer's report must hold. */
export interface Duties {
  role: string;
  judgesRequirements: boolean;
  mustAcknowledge: boolean;
  rechecks: readonly RememberedFinding[];
}

/** What the schema cannot check: that the report does its duties, and that its quotes are real. */
export async function checkReview(
  report: ReviewReport,
  duties: Duties,
  sitting: Sitting,
): Promise<ReportCheck<Review>> {
  const errors = omissions(report, duties);
  if (errors.length > 0) return { valid: false, errors };

  const { material, ledger } = sitting;
  const { source } = material;
  const claims = await Promise.all(
    report.findings.map((finding) => claimOf(finding, duties, sitting)),
  );
  const doubts = claims
    .filter(({ grounded }) => !grounded)
    .map(
      ({ finding }) =>
        `The quote of ${JSON.stringify(finding.title)} is not in ${JSON.stringify(finding.path)} at the ${finding.side}. ` +
        'Copy the lines exactly, or drop the finding. A removed line needs side "base", and only if removing it is the fault.',
    );

  const reported = duties.judgesRequirements ? report.requirements : [];
  const located = await Promise.all(
    reported.map(async (each) => ({ ...each, location: await locate(each.evidence, source) })),
  );
  const { requirements, findings } = judgeRequirements(located, material.brief, duties.role);
  const inBrief = (text: string) => quoteBrief(text, material.brief) !== null;
  for (const { text } of requirements.filter((each) => isUnmet(each) && !inBrief(each.text))) {
    doubts.push(
      `The brief does not say ${JSON.stringify(shorten(text, 200))}. Copy its own words, or drop the requirement.`,
    );
  }
  claims.push(...findings.map((finding) => ({ finding, grounded: inBrief(finding.quote) })));

  const rechecks: Recheck[] = [];
  for (const finding of duties.rechecks) {
    const { id } = finding;
    const answer = report.rechecks.find((each) => each.id === id);
    const proof = answer?.fixed ? await proveFix(finding, answer, { ...material, ledger }) : null;
    if (answer?.fixed && proof === null) {
      doubts.push(
        `The quote that fixes ${id} is not in lines that changed after it was raised. Copy such lines exactly, or answer that it is not fixed.`,
      );
    }
    rechecks.push({ id, reason: answer?.reason ?? '', proof });
  }
  const { summary, acknowledgement } = report;
  return {
    valid: true,
    report: { summary, acknowledgement, claims, requirements, rechecks },
    doubts,
  };
}

/** A report goes back for its bad quotes alone, so what it had grounded is not lost on the way. */
export function withEarlierClaims(review: Review, earlier: readonly Claim[]): Review {
  const repeated = ({ finding }: Claim) =>
    review.claims.some(
      (claim) =>
        claim.grounded && overlap(claim.finding, finding) && sayTheSame(claim.finding, finding),
    );
  const dropped = earlier.filter((claim) => claim.grounded && !repeated(claim));
  return { ...review, claims: [...review.claims, ...dropped] };
}

function omissions(
  report: ReviewReport,
  { judgesRequirements, mustAcknowledge, rechecks }: Duties,
): string[] {
  const errors = report.findings.flatMap((finding, index) =>
    (['title', 'explanation', 'clearsWhen'] as const)
      .filter((field) => finding[field].trim() === '')
      .map((field) => `findings[${index}].${field} is empty.`),
  );
  for (const { id } of rechecks) {
    if (report.rechecks.filter((each) => each.id === id).length !== 1)
      errors.push(`rechecks must hold exactly one entry with the id "${id}".`);
  }
  if (judgesRequirements && report.requirements.length === 0) {
    errors.push('requirements is empty. List each thing that the brief asks for, with its status.');
  }
  if (mustAcknowledge && report.acknowledgement.trim() === '') {
    errors.push(
      'acknowledgement is empty. Say what you checked in the authentication or cryptography code.',
    );
  }
  return errors;
}

async function claimOf(
  reported: ReportedFinding,
  { role, judgesRequirements }: Duties,
  { material }: Sitting,
): Promise<Claim> {
  const finding: Candidate = {
    ...reported,
    category: reported.category.trim().toLowerCase(),
    origin: 'reviewer',
    sources: [role],
    line: Math.max(0, reported.line),
    endLine: Math.max(0, reported.line),
    status: 'open',
    statusReason: null,
    verification: null,
  };
  const place = await ground(reported, material.source);
  if (place) return { finding: settle(finding, place), grounded: true };

  // "The wrong thing was built" has no line to quote, only the brief.
  const ofBrief = judgesRequirements ? quoteBrief(reported.quote, material.brief) : null;
  if (ofBrief) {
    const placeless = { path: '', line: 0, endLine: 0, suggestion: '', quote: ofBrief.quote };
    return { finding: { ...finding, ...placeless, origin: 'requirement' }, grounded: true };
  }
  return { finding, grounded: false };
}

async function locate(evidence: string, { trees }: Source): Promise<Requirement['location']> {
  for (const { path, line } of locationsIn(evidence)) {
    const text = await trees.head.read(path);
    if (text !== null && line >= 1 && line <= splitLines(text).length) return { path, line };
  }
  return null;
}
