// An author chooses the base, and with it the rule. So nothing gained under one rule counts under another.
import {
  move,
  shownFinding,
  withPlaces,
  type RememberedFinding,
} from '../../core/findings/life.js';
import { unverified } from '../../core/findings/revisit.js';
import { forgetReading, withFinding, type Ledger } from '../../core/ledger.js';
import { giverOf } from '../../core/precedent.js';
import type { GitHub } from '../../github/client.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { readRole } from '../../github/users.js';
import { mayOverride, mayWaive } from './authority.js';
import { mayWithTeams } from './overriders.js';

interface Facts {
  github: GitHub;
  pull: PullRequest;
  overriders: readonly string[];
}

/** A rule may have chosen the verifier's model, so what it refuted or lowered is heard again. */
function unjudged(finding: RememberedFinding, revision: number): RememberedFinding {
  const { state, places, dispute } = finding;
  if (state !== 'open' && state !== 'refuted') return finding;
  const reported = places.map((place) => ({ ...unverified(place), late: false }));
  if (state === 'open') return withPlaces(finding, reported);
  const unheard = { ...finding, dispute: dispute && { ...dispute, heard: false } };
  return move(withPlaces(unheard, reported), 'open', null, revision);
}

/** Unlike a full review, it also forgets what was passed, so that no finding is excused as late. */
function unread(ledger: Ledger): Ledger {
  const { reading, findings, ...rest } = forgetReading(ledger);
  return {
    ...rest,
    opinion: null,
    reading: reading && {
      ...reading,
      roles: reading.roles.map((role) => ({ ...role, passed: '' })),
    },
    findings: findings.map((finding) => unjudged(finding, ledger.revision)),
  };
}

/** A rule may have named overriders of its own, so a decision stands only if it could be given now. */
async function withoutLapsedDecisions(known: Ledger, { github, pull, overriders }: Facts) {
  async function could(by: string | null | undefined, may: typeof mayOverride): Promise<boolean> {
    if (!by) return false;
    const who = { by, role: await readRole(github, by), pull, ledger: known };
    return mayWithTeams(github, { by, overriders }, (named) => may({ ...who, overriders: named }));
  }

  let ledger = known;
  for (const finding of known.findings.filter(({ state }) => state === 'waived')) {
    const by = giverOf(known, finding.id, 'waive')?.by;
    if (!(await could(by, (who) => mayWaive(shownFinding(finding), who))))
      ledger = withFinding(ledger, move(finding, 'open', null, ledger.revision));
  }
  return (await could(known.gate.override?.by, mayOverride))
    ? ledger
    : { ...ledger, gate: { ...ledger.gate, override: null } };
}

/** A decision was carried here for one base. After a retarget it must be carried anew, if it can be. */
export function underBase(ledger: Ledger, baseBranch: string): Ledger {
  if (ledger.gate.baseBranch === baseBranch) return ledger;
  const findings = ledger.findings.map((finding) => {
    const { carriedFrom, ...own } = finding;
    if (!carriedFrom) return finding;
    if (own.state === 'refuted') return unjudged({ ...own, dispute: null }, ledger.revision);
    const waiver = giverOf(ledger, own.id, 'waive');
    const wasGivenHere = waiver !== null && waiver.madeIn === undefined;
    return own.state === 'waived' && !wasGivenHere
      ? move(own, 'open', null, ledger.revision)
      : finding;
  });
  return { ...ledger, findings };
}

export const wasJudgedUnder = ({ gate }: Ledger, applied: readonly string[] = []): boolean =>
  JSON.stringify(gate.rules ?? []) === JSON.stringify(applied);

/** Records the rules that apply now, and starts afresh if the ledger was kept under others. */
export async function underRules(ledger: Ledger, applied: string[], facts: Facts): Promise<Ledger> {
  if (wasJudgedUnder(ledger, applied)) return ledger;
  const fresh = await withoutLapsedDecisions(unread(ledger), facts);
  const { rules: _, ...gate } = fresh.gate;
  return { ...fresh, gate: { ...gate, ...(applied.length > 0 && { rules: applied }) } };
}
