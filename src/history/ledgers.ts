// The ledgers of a repository's recent pull requests, weighed as the gate weighs them.
import type { Ledger } from '../core/ledger.js';
import { DOUBTS, sealsLeftOn, weighLedger, type Doubt } from '../gate/ledger/open.js';
import { blockIn, findSummary } from '../gate/ledger/summary-comment.js';
import { hexDigest, sealsIn, stampsIn, type Seal } from '../gate/status/stamps.js';
import { CONTEXT } from '../gate/status/status.js';
import type { GitHub } from '../github/client.js';
import { readRecentPulls, type RecentPull } from '../github/pulls/recent-pulls.js';

const WORKFLOW_ACCOUNT = 'github-actions[bot]';

export type Disbelief = Doubt | 'newer' | 'other-account';

export const DISBELIEFS: Record<Disbelief, string> = {
  ...DOUBTS,
  newer: 'A newer release of Quorum wrote the record. Upgrade to read it',
  'other-account': 'Another account wrote the summary. If Quorum posts as it, give it to --account',
};

export interface PullName extends Pick<RecentPull, 'number' | 'title' | 'url' | 'createdAt'> {
  /** As `owner/name`. */
  repository: string;
}

type Reading =
  | { kind: 'believed'; ledger: Ledger }
  | { kind: 'doubted'; cause: Disbelief }
  /** Quorum has stored nothing there. */
  | { kind: 'none' };

export type PullLedger = { pull: PullName } & Reading;

async function readLedger(github: GitHub, pull: RecentPull, account: string): Promise<Reading> {
  const { number, headSha, comments, latest } = pull;
  const summary = findSummary(comments);
  const digest = hexDigest((summary && blockIn(summary)) ?? '');

  // A commit's earlier statuses cost a request, so they are read only if the latest leaves a doubt.
  const sealsOn = async (sha: string): Promise<Seal[]> => {
    const statuses = latest.get(sha);
    const seals = sealsIn(stampsIn(statuses ?? [], account), number);
    const vouches = seals.some((seal) => seal.written && seal.digest === digest);
    if (!summary || statuses?.length === 0 || vouches) return seals;
    return sealsLeftOn(github, sha, number, account);
  };
  const belief = await weighLedger(summary, headSha, {
    onHead: await sealsOn(headSha),
    trail: sealsIn(stampsIn([...latest.values()].flat(), account), number),
    leftOn: sealsOn,
    isAnonymous: (sha) =>
      stampsIn(latest.get(sha) ?? [], null).some(({ seal }) => seal?.digest === digest),
  });
  if (belief.kind === 'believed') return { kind: 'believed', ledger: belief.ledger };
  if (belief.kind === 'doubted') return { kind: 'doubted', cause: belief.doubt };
  if (belief.kind === 'newer') return { kind: 'doubted', cause: 'newer' };
  return comments.some((comment) => blockIn(comment) !== null)
    ? { kind: 'doubted', cause: 'other-account' }
    : { kind: 'none' };
}

/**
 * Yields each pull request opened from `since` (in milliseconds) on, newest first, and holds only
 * a page of them. `account` is the login that Quorum posts as, which is seldom the token's.
 */
export async function* recentLedgers(
  github: GitHub,
  { since, account = WORKFLOW_ACCOUNT }: { since: number; account?: string | undefined },
): AsyncGenerator<PullLedger> {
  const repository = `${github.repository.owner}/${github.repository.repo}`;
  for await (const each of readRecentPulls(github, { since, context: CONTEXT, us: account })) {
    const { number, title, url, createdAt } = each;
    const pull = { repository, number, title, url, createdAt };
    yield { pull, ...(await readLedger(github, each, account)) };
  }
}
