// A second look at a finding that is already in the ledger.
import { withFinding, type Ledger } from '../ledger.js';
import type { CurrentChange } from './dependencies.js';
import { append, evidenceOf } from './entries.js';
import { numberedPlaces } from './identity.js';
import { move, withPlaces, type RememberedFinding, type RememberedPlace } from './life.js';
import { isScanners } from './revisit.js';
import { checkedBy, needsVerifier, type VerifierCheck, type Claim } from './verification.js';

const isDue = ({ dispute }: RememberedFinding, place: RememberedPlace): boolean =>
  dispute?.heard === false || (place.verification === null && needsVerifier(place));

/** The open findings that are owed a verifier: disputed ones, and those with a place it has not seen. */
export const dueForVerifier = ({ findings }: Ledger): RememberedFinding[] =>
  findings.filter(
    (finding) =>
      finding.state === 'open' &&
      !isScanners(finding) &&
      finding.places.some((place) => isDue(finding, place)),
  );

export const claimOf = (key: string, place: RememberedPlace): Claim & { key: string } => ({
  key,
  finding: { ...place, status: 'open', statusReason: null },
  grounded: true,
});

/** One claim for each place, since a refutation of one says nothing of another. */
export const claimsToVerify = (finding: RememberedFinding): (Claim & { key: string })[] =>
  numberedPlaces(finding).flatMap(({ key, all }) => {
    const place = all.find((each) => isDue(finding, each));
    return place ? claimOf(key, place) : [];
  });

/** Records the verifier's checks. Places that it refuted, of a finding that stays open, become their own. */
export async function applyChecks(
  ledger: Ledger,
  finding: RememberedFinding,
  checks: ReadonlyMap<string, VerifierCheck>,
  now: CurrentChange,
): Promise<Ledger> {
  const [kept, refuted]: [RememberedPlace[], RememberedPlace[]] = [[], []];
  let unproven = false;
  for (const { key, all } of numberedPlaces(finding)) {
    for (const place of all) {
      const check = isDue(finding, place) ? (checks.get(key) ?? null) : null;
      // Agreement without a quote settles nothing, so it neither spends a dispute nor rewords the finding.
      const agreesOnly =
        finding.dispute?.heard === false && check?.outcome === 'refuted' && check.proof === null;
      unproven ||= agreesOnly;
      const checked = checkedBy(
        claimOf(key, place),
        agreesOnly && place.verification ? null : check,
      );
      const { severity, verification, status } = checked.finding;
      const restsOn = (await evidenceOf(checked, now)) ?? place.restsOn;
      (status === 'open' ? kept : refuted).push({ ...place, severity, verification, restsOn });
    }
  }
  const dispute = finding.dispute && {
    ...finding.dispute,
    heard: true,
    ...(unproven && { unproven }),
  };
  const [first, ...rest] = refuted;
  const reason = first?.verification?.reason ?? null;
  if (kept.length === 0) {
    const heard = withPlaces({ ...finding, dispute }, refuted);
    return withFinding(ledger, move(heard, 'refuted', reason, ledger.revision));
  }
  return append(
    withFinding(ledger, withPlaces({ ...finding, dispute }, kept)),
    first ? [{ state: 'refuted', reason, dispute, places: [first, ...rest] }] : [],
  );
}
