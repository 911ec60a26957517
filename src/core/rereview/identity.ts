import { overlap, sayTheSame, type Entrant } from '../duplicates.js';
import type { Candidate } from '../finding.js';
import type { Ledger, RememberedFinding } from '../ledger.js';
import { findQuote } from '../quotes.js';
import { atLeast } from '../severity.js';
import { isSecurity } from '../verification.js';

const quotesOverlap = (a: Candidate, b: Candidate): boolean =>
  findQuote(a.quote, [b.quote]).length > 0 || findQuote(b.quote, [a.quote]).length > 0;

/** Whether a fresh report is about a remembered problem, through moved lines and new wording. */
function isAbout(
  known: RememberedFinding,
  { finding, duplicateOf }: Pick<Entrant, 'finding' | 'duplicateOf'>,
): boolean {
  if (known.origin === 'scanner') return false;
  // A finding that is open, or was waived as it stood, outlives its quote. A closed one does not.
  if (!known.memory.stands && known.status !== 'open' && known.status !== 'waived') return false;
  if (duplicateOf === known.id) return true;
  if (known.origin !== finding.origin || known.path !== finding.path) {
    return (
      known.origin === 'requirement' &&
      finding.origin === 'requirement' &&
      quotesOverlap(known, finding)
    );
  }
  if (known.origin === 'requirement') return quotesOverlap(known, finding);
  if (!known.memory.stands) return sayTheSame(known, finding);
  if (!overlap(known, finding)) return false;
  if (sayTheSame(known, finding)) return true;
  // In other words and about further lines, it may be another fault: only a verifier can tell.
  if (finding.line < known.line || finding.endLine > known.endLine) return false;
  return (
    isSecurity(known) === isSecurity(finding) &&
    (known.category === finding.category || known.quote === finding.quote)
  );
}

/** Whether a waiver or a refutation answers a fresh report of the same problem. */
export function answers(known: RememberedFinding, finding: Candidate): boolean {
  if (!atLeast(known.severity, finding.severity)) return false;
  if (known.status === 'waived') return true;
  const beyondVerifiers = isSecurity(finding) && finding.severity === 'critical';
  return (
    known.status === 'dismissed' && known.verification?.outcome === 'refuted' && !beyondVerifiers
  );
}

/** The remembered finding that a fresh report repeats: an open one first, then one that answers it. */
export function recognise(
  { findings }: Pick<Ledger, 'findings'>,
  entrant: Pick<Entrant, 'finding' | 'duplicateOf'>,
): RememberedFinding | undefined {
  const same = findings.filter((known) => isAbout(known, entrant));
  return (
    same.find(({ status }) => status === 'open') ??
    same.find((known) => answers(known, entrant.finding)) ??
    same.find(({ status }) => status !== 'waived')
  );
}

/** Whether the ledger already holds all that a verifier could say of this report. */
export function isSettled(ledger: Ledger, finding: Candidate): boolean {
  const known = recognise(ledger, { finding, duplicateOf: null });
  if (!known) return false;
  return known.status === 'open'
    ? atLeast(known.severity, finding.severity) && isSecurity(known) === isSecurity(finding)
    : answers(known, finding);
}
