import { isEscalated } from '../../core/verdict/rounds.js';
import { atLeast } from '../../core/findings/finding.js';
import { shownFinding } from '../../core/findings/life.js';
import type { Policy } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import { RESULT_SCHEMA_VERSION } from '../../core/verdict/result.js';
import type { PastReview } from '../../fix/findings.js';
import type { GitHub } from '../../github/client.js';
import { DISBELIEFS, recentLedgers } from '../../history/ledgers.js';
import { locatePullRequest } from '../change/pull-request-address.js';
import { askGit } from '../folders.js';
import { interruptibly } from '../interruption.js';
import { connectTo } from '../ledgers.js';
import { explainToPerson } from '../pull-request.js';

async function ledgerOf(github: GitHub, number: number, account: string | undefined) {
  for await (const each of recentLedgers(github, { since: 0, account })) {
    if (each.pull.number > number) continue;
    if (each.pull.number < number) break;
    if (each.kind === 'believed') return each.ledger;
    throw new SetupError(
      each.kind === 'none'
        ? `Quorum has not reviewed #${number}. Run quorum review --pr ${number}, then quorum fix.`
        : `The findings on #${number} cannot be used. ${DISBELIEFS[each.cause]}.`,
    );
  }
  throw new SetupError(`There is no pull request #${number}. Check the number.`);
}

/** The findings that stand on a pull request, from its sealed ledger. */
export async function reviewOnPullRequest(
  given: string,
  { policy, account }: { policy: Policy; account: string | undefined },
): Promise<PastReview> {
  const address = locatePullRequest(given, await askGit('remote', '-v'), process.env);
  const ledger = await interruptibly((signal) =>
    ledgerOf(connectTo(address, signal), address.number, account).catch(explainToPerson),
  );
  const findings = ledger.findings.map(shownFinding);
  const gating = findings.filter((finding) => finding.gating);
  const blocks = gating.some(({ severity }) => atLeast(severity, policy.blockAt));
  return {
    schemaVersion: RESULT_SCHEMA_VERSION,
    verdict: blocks ? 'BLOCKED' : gating.length > 0 ? 'CHANGES_REQUESTED' : 'APPROVED',
    escalated: isEscalated(ledger, policy),
    change: { headSha: ledger.gate.headSha },
    reasons: [],
    findings,
  };
}
