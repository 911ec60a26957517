import { isProsePath } from '../exemptions/documentation.js';
import { byStrictReviewer } from '../reviewers/table.js';
import { atLeast, higher, type Candidate, type Verification, type Severity } from './finding.js';
import { placedAt, type Place } from './location/grounding.js';

/** A finding that has been through grounding, and whether its quote was found. */
export interface Claim {
  finding: Candidate;
  grounded: boolean;
}

/** The verifier's word on one finding, with its own quote already looked up. */
export interface VerifierCheck {
  outcome: Verification['outcome'];
  severity: Severity;
  reason: string;
  quote: string;
  /** Where its quote stands in the code; `requirements` when it stands there; null when nowhere. */
  proof: Place | 'requirements' | null;
  /** The key of the finding that it took this one to repeat. */
  duplicateOf: string | null;
}

/** A claim after its second look, under the key by which verifiers knew it. */
export interface Checked {
  key: string;
  finding: Candidate;
  duplicateOf: string | null;
  /** The code that refuted it, or lowered its grade. */
  restsOn: Place | null;
}

export const needsVerifier = ({ severity }: Pick<Candidate, 'severity'>): boolean =>
  atLeast(severity, 'medium');

export const isSecurity = ({
  sources,
  category,
}: Pick<Candidate, 'sources' | 'category'>): boolean =>
  byStrictReviewer({ sources }) || category.toLowerCase() === 'security';

export const isBeyondVerifiers = (
  finding: Pick<Candidate, 'sources' | 'category' | 'severity'>,
): boolean => isSecurity(finding) && finding.severity === 'critical';

/** A break of what worked before is the author's to declare. A vulnerability or a loss of data is not. */
export const canBeDeclared = (
  finding: Pick<Candidate, 'sources' | 'category' | 'severity'>,
): boolean =>
  finding.category === 'compatibility' && !isSecurity(finding) && finding.severity !== 'critical';

/** Wherever it stands, prose or not. A bare `changelog/` may hold a database's migrations. */
const CHANGELOG =
  /(?:^|\/)(?:(?:changelog|changes|news|history)(?:\.(?:mdx?|rst|txt|adoc))?$|(?:change(?:log|s)\.d|changelogs\/(?:fragments|unreleased)|news(?:\.d|fragments)|releasenotes\/notes|\.change(?:s|set))\/)/i;

/** Whether words in this file may count against the finding. With no path, they are a declaration. */
export function mayRestOn(
  finding: Pick<Candidate, 'path' | 'sources' | 'category' | 'severity' | 'origin'>,
  path: string,
): boolean {
  if (path === '') return canBeDeclared(finding);
  const takesCode =
    isSecurity(finding) ||
    /data.?loss/.test(finding.category) ||
    (finding.severity === 'critical' && finding.origin === 'reviewer');
  return !takesCode || path === finding.path || !(isProsePath(path) || CHANGELOG.test(path));
}

/** The author's declaration, as a place. It is in no file. */
export const declaration = (quote: string): Place => {
  return { path: '', line: 0, endLine: 0, side: 'head', quote, whole: false, indent: '' };
};

const dismiss = (finding: Candidate, statusReason: string): Candidate => ({
  ...finding,
  status: 'dismissed',
  statusReason,
});

/** What becomes of a finding after its second look, or without one when `check` is null. */
export function applyCheck(claim: Claim, check: VerifierCheck | null): Candidate {
  if (!claim.grounded && check?.outcome !== 'confirmed') {
    const where = claim.finding.origin === 'requirement' ? 'the requirements' : 'the code';
    return dismiss(claim.finding, `What it quotes is not in ${where}.`);
  }
  if (!check) return claim.finding;
  const finding = claim.grounded ? claim.finding : rescue(claim.finding, check);

  // Without a quote that is found, the verifier's word never helps the change.
  // One check can serve several reports, and a declaration answers only some kinds.
  const { reason } = check;
  const isBeside =
    check.proof !== null && check.proof !== 'requirements' && !mayRestOn(finding, check.proof.path);
  const proof = isBeside ? null : check.proof;
  const outcome = check.outcome === 'refuted' && proof === null ? 'unsure' : check.outcome;
  const earlier = finding.verification;
  const reportedSeverity = earlier?.reportedSeverity ?? finding.severity;
  if (outcome === 'unsure' && earlier?.outcome === 'confirmed')
    return { ...finding, verification: { ...earlier, reason } };
  const checked = { ...finding, verification: { outcome, reason, reportedSeverity } };
  if (outcome === 'unsure') return checked;
  if (outcome === 'refuted') return isBeyondVerifiers(finding) ? checked : dismiss(checked, reason);
  const holdsItsGrade = proof === null || isSecurity(finding) || finding.origin === 'requirement';
  return {
    ...checked,
    severity: holdsItsGrade ? higher(finding.severity, check.severity) : check.severity,
  };
}

const isEased = (checked: Candidate, { finding }: Claim): boolean =>
  checked.status === 'dismissed' || !atLeast(checked.severity, finding.severity);

/** Whether the check would leave the claim with less weight than a confirmation. */
export function weakens(check: VerifierCheck, claim: Claim): boolean {
  const checked = applyCheck(claim, check);
  return (
    isEased(checked, claim) || (checked.severity === 'medium' && check.outcome !== 'confirmed')
  );
}

export function checkedBy(claim: Claim & { key: string }, check: VerifierCheck | null): Checked {
  const finding = applyCheck(claim, check);
  const eased = isEased(finding, claim);
  return {
    key: claim.key,
    finding,
    duplicateOf: check?.duplicateOf ?? null,
    restsOn: eased && check?.proof !== 'requirements' ? (check?.proof ?? null) : null,
  };
}

/** A verifier that upholds a misquoted finding can supply its quote. Without one it stands on no line. */
function rescue(finding: Candidate, { proof, quote }: VerifierCheck): Candidate {
  if (finding.origin === 'requirement')
    return proof === 'requirements' ? { ...finding, quote } : finding;
  const bare = { ...finding, suggestion: '' };
  return proof === null || proof === 'requirements'
    ? { ...bare, line: 0, endLine: 0 }
    : placedAt(bare, proof);
}
