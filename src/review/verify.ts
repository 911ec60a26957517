// Shares claims out among verifiers: each fault once, in as few conversations as hold them.
import { groupByFault, isKnown, numberedPlaces } from '../core/findings/identity.js';
import { leadingFirst, type RememberedFinding } from '../core/findings/life.js';
import { claimOf, claimsToVerify } from '../core/findings/reverification.js';
import { isScanners } from '../core/findings/revisit.js';
import { checkedBy, needsVerifier, weakens, type Checked } from '../core/findings/verification.js';
import { capacityFor, shardsOf } from '../core/reading/shards.js';
import { VERIFIER } from '../core/reviewers/table.js';
import { sharedText } from './prompt/shared.js';
import { runVerifier, type Checks, type KeyedClaim } from './reviewers/verifier.js';
import type { Session } from './session.js';

/** A claim, with the shard that its reviewer read. That text is still cached for its verifier. */
interface ShardClaim extends KeyedClaim {
  shard: number;
  shared: string;
}

/** The remembered findings that a verifier heard, and its answers. */
export interface Heard {
  findings: readonly RememberedFinding[];
  checks: Checks;
}

/** It starts when the other verifiers have finished. */
export const VERIFIER_OF_REPEATS = `${VERIFIER} of repeats`;

const MOST = { claims: 16, others: 40 };

/** `unverified` has the keys of the claims whose verifier did not finish. */
export async function verifyClaims(
  claims: readonly ShardClaim[],
  session: Session,
): Promise<{ checked: Checked[]; unverified: Set<string> }> {
  const { findings } = session.recalled.ledger;
  const serious = claims.filter(
    ({ finding, grounded }) => needsVerifier(finding) && !(grounded && isKnown(findings, finding)),
  );
  // Reports that are plainly one are put in the leading one's words, and share its check. What
  // may clear a finding depends on its category, so only those of one category can.
  const voiceOf = ({ finding, grounded }: ShardClaim) => ({ ...finding, stands: grounded });
  const keyed = serious.map((claim) => ({ ...claim, duplicateOf: null }));
  const groups = [...new Set(serious.map(({ finding }) => finding.category))]
    .flatMap((category) =>
      groupByFault(keyed.filter(({ finding }) => finding.category === category)),
    )
    .map((group) => group.toSorted((a, b) => leadingFirst(voiceOf(a), voiceOf(b))));
  const leads = groups.flatMap(([lead]) => lead ?? []);
  const repeats = new Set(groups.flatMap((group) => group.slice(1).map(({ key }) => key)));
  const others = [
    ...rememberedClaims(findings),
    ...claims.filter(({ key, grounded }) => grounded && !repeats.has(key)),
  ];

  const hear = async (name: string, due: readonly ShardClaim[]): Promise<Checks> => {
    const batches = inBatches(due);
    const answers = await Promise.all(
      batches.map(({ shard, shared, own }, at) => {
        const agent = batches.length > 1 ? `${name} (${at + 1}/${batches.length})` : name;
        return runVerifier(
          { agent, shard, shared, claims: own, others: nearest(others, own) },
          session,
        );
      }),
    );
    return new Map(answers.flatMap((answer) => [...(answer ?? [])]));
  };

  const byLead = await hear(VERIFIER, leads);
  const checks = new Map(
    groups.flatMap((group) => group.map(({ key }) => [key, byLead.get(group[0]?.key ?? '')])),
  );
  // A like title may hide another trigger, so no claim is weakened unless its own words were read.
  const unread = groups.flatMap(([lead, ...rest]) =>
    rest.filter((claim) => {
      const check = checks.get(claim.key);
      return (
        check && claim.finding.explanation !== lead?.finding.explanation && weakens(check, claim)
      );
    }),
  );
  const byOwnWords = await hear(VERIFIER_OF_REPEATS, unread);
  for (const { key } of unread) checks.set(key, byOwnWords.get(key));
  return {
    checked: claims.map((claim) => checkedBy(claim, checks.get(claim.key) ?? null)),
    unverified: new Set([...checks].flatMap(([key, check]) => (check ? [] : key))),
  };
}

function inBatches(claims: readonly ShardClaim[]) {
  const batches: { shard: number; shared: string; own: ShardClaim[] }[] = [];
  for (const claim of claims) {
    const { shard, shared } = claim;
    const batch = batches.find((each) => each.shared === shared && each.own.length < MOST.claims);
    if (batch) batch.own.push(claim);
    else batches.push({ shard, shared, own: [claim] });
  }
  return batches;
}

const rememberedClaims = (findings: readonly RememberedFinding[]): KeyedClaim[] =>
  findings
    .filter((finding) => finding.state !== 'misquoted' && !isScanners(finding))
    .flatMap((finding) =>
      numberedPlaces(finding)
        .filter(({ lead }) => lead.stands || finding.state === 'open')
        .map(({ key, lead }) => claimOf(key, lead)),
    );

function nearest(others: readonly KeyedClaim[], own: readonly KeyedClaim[]): KeyedClaim[] {
  const paths = new Set(own.map(({ finding }) => finding.path));
  const near = ({ finding }: KeyedClaim) => Number(paths.has(finding.path));
  return others
    .filter(({ key }) => !own.some((claim) => claim.key === key))
    .sort((a, b) => near(b) - near(a))
    .slice(0, MOST.others);
}

/** For findings of the ledger that are disputed, or that no verifier has seen as they now stand. */
export async function verifyAgain(
  findings: readonly RememberedFinding[],
  session: Session,
): Promise<Heard> {
  const { prepared } = session;
  const unheard = { findings: [], checks: new Map() };
  const claims = findings.flatMap((finding) => {
    const argument = finding.dispute ? prepared.mask(finding.dispute.argument) : undefined;
    return claimsToVerify(finding).map((claim) => ({ ...claim, argument }));
  });
  if (claims.length === 0) return unheard;
  const paths = new Set(claims.map(({ finding }) => finding.path));
  const [shard = []] = shardsOf(
    prepared.pieces.filter(({ file }) => paths.has(file.path)),
    capacityFor(prepared.rules.policy.contextWindow),
  );
  const shared = await sharedText(shard, prepared);
  const agent = `${VERIFIER} of earlier findings`;
  const checks = await runVerifier({ agent, shard: 0, shared, claims, others: [] }, session);
  return checks ? { findings, checks } : unheard;
}
