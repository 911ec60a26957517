import type { Policy } from '../../core/policy.js';
import type { GitHub } from '../../github/client.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { readRole } from '../../github/users.js';

/** Whether this is a fork's pull request by someone who has no write access now. */
export async function isOutsider(
  github: GitHub,
  { fromFork, author }: PullRequest,
): Promise<boolean> {
  if (!fromFork) return false;
  return author === null || (await readRole(github, author)) === 'none';
}

interface HoldFacts {
  pull: Pick<PullRequest, 'draft' | 'byBot' | 'headSha'>;
  outsider: boolean;
  policy: Pick<Policy, 'forks' | 'bots'>;
  /** The head whose review a writer last asked for. */
  admitted: string | null;
}

/** Why the review waits and what ends the wait, short enough for a status; null if it need not. */
export function reasonToWait({ pull, outsider, policy, admitted }: HoldFacts): string | null {
  if (admitted === pull.headSha) return null;
  const command = `/quorum review ${pull.headSha.slice(0, 7)}`;
  const ask = `Someone with write access starts the review by commenting: ${command}`;
  if (outsider && policy.forks === 'on-request') return `From a fork, so it waits. ${ask}`;
  if (pull.byBot && policy.bots === 'on-request') return `From a bot, so it waits. ${ask}`;
  // Last, as marking it ready would not end the other holds.
  return pull.draft
    ? `Drafts are not reviewed. Mark it ready for review, or comment: ${command}`
    : null;
}
