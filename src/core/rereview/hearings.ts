import type { Entrant } from '../duplicates.js';
import { withFinding, withStatus, type Ledger, type RememberedFinding } from '../ledger.js';
import { atLeast } from '../severity.js';

/** The open findings that are owed a verifier: disputed ones, and those whose verifier failed. */
export const dueForHearing = ({ findings }: Ledger): RememberedFinding[] =>
  findings.filter(
    ({ status, origin, severity, verification, dispute }) =>
      status === 'open' &&
      origin !== 'scanner' &&
      (dispute?.heard === false || (verification === null && atLeast(severity, 'medium'))),
  );

/** Records what the verifier made of a remembered finding, whose id is the entrant's key. */
export function applyHearing(ledger: Ledger, { key, finding: heard, restsOn }: Entrant): Ledger {
  const finding = ledger.findings.find(({ id }) => id === key);
  if (!finding) return ledger;
  const { severity, verification, status } = heard;
  const dispute = finding.dispute && { ...finding.dispute, heard: true };
  const checked = { ...finding, severity, verification, dispute };
  if (status === 'open') return withFinding(ledger, checked);
  return withFinding(
    ledger,
    withStatus({ ...checked, memory: { ...finding.memory, restsOn } }, heard, ledger.revision),
  );
}
