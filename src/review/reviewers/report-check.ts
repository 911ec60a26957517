import type { Commits } from '../../core/change/change.js';
import { splitLines } from '../../core/change/tree.js';
import {
  atLeast,
  type Candidate,
  type ReportedFinding,
  type Requirement,
} from '../../core/findings/finding.js';
import {
  ground,
  groundLeniently,
  placedAt,
  withSoundSuggestion,
  type ReviewedCode,
} from '../../core/findings/location/grounding.js';
import { echoes, samePlace, sayTheSame } from '../../core/findings/identity.js';
import type { RememberedFinding } from '../../core/findings/life.js';
import { judgeRecheck, type Recheck } from '../../core/findings/rechecks.js';
import { canBeDeclared, needsVerifier, type Claim } from '../../core/findings/verification.js';
import { quoteRequirements } from '../../core/requirements.js';
import { isUnmet, judgeRequirements, locationsIn } from '../../core/verdict/requirements-table.js';
import { shorten } from '../../core/wording.js';
import type { ReportCheck } from '../../model/task.js';
import type { Session } from '../session.js';
import type { ReviewReport } from './reports.js';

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

const OR_DECLARED =
  ' If the break is meant, saying so in the description or the changelog clears this too.';
const WORDING = ['title', 'explanation', 'clearsWhen'] as const;

/** What the schema cannot check: that the report does its duties, and that its quotes are real. */
export async function checkReview(
  report: ReviewReport,
  duties: Duties,
  session: Session,
): Promise<ReportCheck<Omit<Review, 'claims'>> & Pick<Review, 'claims'>> {
  const { prepared, recalled } = session;
  const { source } = prepared;
  const worded = report.findings.filter((each) =>
    WORDING.every((field) => each[field].trim() !== ''),
  );
  const claims = (await Promise.all(worded.map((each) => claimOf(each, duties, session)))).flat();
  const errors = omissions(report, duties);
  if (errors.length > 0) return { valid: false, errors, claims };

  const doubts = claims
    .filter(({ grounded }) => !grounded)
    .map(
      ({ finding }) =>
        `The quote of ${JSON.stringify(finding.title)} is not in ${JSON.stringify(finding.path)} at the ${finding.side}. ` +
        'Copy the lines exactly.',
    );

  const reported = duties.judgesRequirements ? report.requirements : [];
  const located = await Promise.all(
    reported.map(async (each) => ({ ...each, location: await locate(each.evidence, source) })),
  );
  const { table, findings } = judgeRequirements(located, prepared.requirements, duties.role);
  const isAsked = (text: string) => quoteRequirements(text, prepared.requirements) !== null;
  for (const { text } of table.filter((each) => isUnmet(each) && !isAsked(each.text))) {
    doubts.push(
      `The requirements do not say ${JSON.stringify(shorten(text, 200))}. Copy their own words, or drop this one.`,
    );
  }
  claims.push(...findings.map((finding) => ({ finding, grounded: isAsked(finding.quote) })));

  const sourceAt = async (commits: Commits | null) =>
    (await prepared.earlier(commits))?.source ?? null;
  const rechecks: Recheck[] = [];
  for (const finding of duties.rechecks) {
    const recheck = await judgeRecheck(finding, report.rechecks, {
      ...prepared,
      ...recalled,
      sourceAt,
    });
    for (const id of recheck.outcome === 'open' ? recheck.unproved : []) {
      doubts.push(
        `Nothing shows ${id} to be fixed. Give it an entry under that id that quotes lines which changed after it was raised, or answer that it is not fixed.`,
      );
    }
    rechecks.push(recheck);
  }
  const { summary, acknowledgement } = report;
  return {
    valid: true,
    report: { summary, acknowledgement, requirements: table, rechecks },
    doubts,
    claims,
  };
}

/** A report goes back for its form alone, so what it claimed is not lost, or softened, on the way. */
export function withEarlierClaims(claims: readonly Claim[], earlier: readonly Claim[]): Claim[] {
  const isRestated = ({ finding, grounded }: Claim) =>
    claims.some(
      (claim) =>
        sayTheSame(claim.finding, finding) &&
        atLeast(claim.finding.severity, finding.severity) &&
        (!grounded || (claim.grounded && samePlace(claim.finding, finding))),
    );
  // A requirement that the requirements do not hold is the reviewer's to take back.
  const matters = ({ finding, grounded }: Claim) =>
    grounded || (finding.origin === 'reviewer' && needsVerifier(finding));
  return [...claims, ...earlier.filter((claim) => matters(claim) && !isRestated(claim))];
}

function omissions(
  report: ReviewReport,
  { judgesRequirements, mustAcknowledge, rechecks }: Duties,
): string[] {
  const errors = report.findings.flatMap((finding, index) =>
    WORDING.filter((field) => finding[field].trim() === '').map(
      (field) => `findings[${index}].${field} is empty.`,
    ),
  );
  for (const { id } of rechecks) {
    if (report.rechecks.filter((each) => each.id === id).length !== 1)
      errors.push(`rechecks must hold exactly one entry with the id "${id}".`);
  }
  if (judgesRequirements && report.requirements.length === 0) {
    errors.push(
      'requirements is empty. List each thing that the requirements ask for, with its status.',
    );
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
  { prepared, recalled: { ledger, reading } }: Session,
): Promise<Claim | []> {
  const category = reported.category.trim().toLowerCase();
  const orDeclared = canBeDeclared({ ...reported, category, sources: [role] }) ? OR_DECLARED : '';
  const finding: Candidate = {
    ...reported,
    category,
    clearsWhen: reported.clearsWhen + orDeclared,
    origin: 'reviewer',
    sources: [role],
    line: Math.max(0, reported.line),
    endLine: Math.max(0, reported.line),
    status: 'open',
    statusReason: null,
    verification: null,
  };
  // A push shows the faulty line that it removes, and a reviewer may take it for one that stands.
  if (echoes(ledger.findings, finding) && !(await ground(reported, prepared.source))) return [];
  const earlier = new Set(reading.takenBack.map(({ file }) => file));
  const place = await groundLeniently(reported, prepared.source, [...earlier]);
  if (place) {
    const placed = await withSoundSuggestion(placedAt(finding, place), prepared.source);
    return { finding: placed, grounded: true };
  }

  // "The wrong thing was built" has no line to quote, only the requirements.
  const asked = judgesRequirements
    ? quoteRequirements(reported.quote, prepared.requirements)
    : null;
  if (asked) {
    const placeless = { path: '', line: 0, endLine: 0, suggestion: '', quote: asked.quote };
    return { finding: { ...finding, ...placeless, origin: 'requirement' }, grounded: true };
  }
  return { finding, grounded: false };
}

async function locate(evidence: string, { trees }: ReviewedCode): Promise<Requirement['location']> {
  for (const { path, line } of locationsIn(evidence)) {
    const text = await trees.head.read(path);
    if (text !== null && line >= 1 && line <= splitLines(text).length) return { path, line };
  }
  return null;
}
