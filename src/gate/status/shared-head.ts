// A status belongs to a commit, so it speaks for every open pull request with that head.
import type { GitHub } from '../../github/client.js';
import { openPullRequestsAt } from '../../github/commits.js';
import { readPullRequest } from '../../github/pulls/pull-requests.js';
import { readStatuses, type CommitStatus } from '../../github/statuses.js';
import { ourLogin } from '../../github/users.js';
import { hexDigest, stampsIn, type Stamp } from './stamps.js';
import { CONTEXT, type Target } from './status.js';

export interface OtherPull {
  number: number;
  verdict: Stamp['verdict'];
}

/** How each of the other open pull requests with this head stands, on the base that it has now. */
export async function othersAt(github: GitHub, target: Target): Promise<OtherPull[]> {
  const listed = await openPullRequestsAt(github, target.headSha);
  const others = listed.filter((number) => number !== target.number);
  return others.length === 0 ? [] : othersNow(github, target, others);
}

/**
 * The same, after a listing that gave `known`. There is no need for another: one that has come since
 * has either stamped the commit, or has yet to mark it pending.
 */
export async function othersNow(
  github: GitHub,
  { number: own, headSha }: Target,
  known: readonly number[],
): Promise<OtherPull[]> {
  const statuses = await readStatuses(github, headSha, CONTEXT);
  const byAnyone = statuses.flatMap((status) => stampsIn([status], status.creator ?? ''));
  const numbers = new Set([...known, ...byAnyone.map(({ number }) => number)]);
  numbers.delete(own);
  if (numbers.size === 0) return [];

  const stamps = stampsIn(statuses, await ourLogin(github));
  const latestOf = (number: number) => stamps.find((stamp) => stamp.number === number);
  const pulls = await Promise.all(
    [...numbers]
      .filter((number) => known.includes(number) || latestOf(number))
      .map((number) => readPullRequest(github, number)),
  );
  return pulls
    .filter((pull) => pull.open && pull.headSha === headSha)
    .map(({ number, baseBranch }) => {
      const latest = latestOf(number);
      return { number, verdict: latest?.base === hexDigest(baseBranch) ? latest.verdict : 'wait' };
    });
}

export function heldBack(success: CommitStatus, others: readonly OtherPull[]): CommitStatus {
  const failed = others.find(({ verdict }) => verdict === 'fail');
  const other = failed ?? others.find(({ verdict }) => verdict === 'wait');
  if (!other) return success;
  const shares = `#${other.number} has the same head commit and`;
  return failed
    ? {
        ...success,
        state: 'failure',
        description: `${shares} has not passed. Fix or close it, or push another commit.`,
      }
    : {
        ...success,
        state: 'pending',
        description: `${shares} has no verdict yet. Have it reviewed, or close it.`,
      };
}
