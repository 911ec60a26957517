import type { Entrant } from './duplicates.js';
import type { Candidate, Verification } from './finding.js';
import { settle, type Place } from './grounding.js';
import { atLeast, higher, type Severity } from './severity.js';

/** A finding that has been through grounding, and whether its quote was found. */
export interface Claim {
  finding: Candidate;
  grounded: boolean;
}

/** The verifier's word on one finding, with its own quote already looked up. */
export interface Check {
  outcome: Verification['outcome'];
  severity: Severity;
  reason: string;
  quote: string;
  /** Where its quote stands in the code; `brief` when it stands there; null when nowhere. */
  proof: Place | 'brief' | null;
}

export const needsVerifier = ({ finding }: Claim): boolean => atLeast(finding.severity, 'medium');

export const isSecurity = ({ sources, category }: Candidate): boolean =>
  sources.includes('security') || category.toLowerCase() === 'security';

const dismiss = (finding: Candidate, statusReason: string): Candidate => ({
  ...finding,
  status: 'dismissed',
  statusReason,
});

/** What becomes of a finding after its second look, or without one when `check` is null. */
export function applyCheck(claim: Claim, check: Check | null): Candidate {
  const finding = claim.grounded ? claim.finding : rescue(claim.finding, check);
  if (!finding) {
    const where = claim.finding.origin === 'requirement' ? 'the brief' : 'the code';
    return dismiss(claim.finding, `What it quotes is not in ${where}.`);
  }
  if (!check) return finding;

  // A refutation without proof is only a doubt.
  const outcome = check.outcome === 'refuted' && check.proof === null ? 'unsure' : check.outcome;
  const checked = {
    ...finding,
    verification: { outcome, reason: check.reason, reportedSeverity: finding.severity },
  };
  if (outcome === 'unsure') return checked;
  if (outcome === 'refuted') {
    return isSecurity(finding) && finding.severity === 'critical'
      ? checked
      : dismiss(checked, check.reason);
  }
  const holdsItsGrade = isSecurity(finding) || finding.origin === 'requirement';
  return {
    ...checked,
    severity: holdsItsGrade ? higher(finding.severity, check.severity) : check.severity,
  };
}

/** A claim as it enters the merge, after `check`. */
export function entrantOf(
  claim: Claim & { key: string },
  check: (Check & { duplicateOf: string | null }) | null,
): Entrant {
  const finding = applyCheck(claim, check);
  const proof = finding.status === 'dismissed' && check?.proof !== 'brief' ? check?.proof : null;
  return {
    key: claim.key,
    finding,
    duplicateOf: check?.duplicateOf ?? null,
    restsOn: proof ? { path: proof.path, side: proof.side, quote: proof.quote } : null,
  };
}

/** A verifier that upholds a misquoted finding can supply the quote that it lacked. */
function rescue(finding: Candidate, check: Check | null): Candidate | null {
  if (!check?.proof || check.outcome !== 'confirmed') return null;
  if (check.proof === 'brief')
    return finding.origin === 'requirement' ? { ...finding, quote: check.quote } : null;
  return finding.origin === 'requirement'
    ? null
    : settle({ ...finding, suggestion: '' }, check.proof);
}
