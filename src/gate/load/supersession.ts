import { askedIn, askedInTitle } from '../../core/asked.js';
import type { Obstacle } from '../../core/verdict/result.js';
import type { GitHub } from '../../github/client.js';
import { readPullRequest, type PullRequest } from '../../github/pulls/pull-requests.js';
import { authorsWords } from '../../intake/requirements/tool-sections.js';

export const SUPERSEDED = {
  pushed: 'A newer commit superseded this review. Its own run gives the verdict.',
  retargeted:
    'The base branch changed during the review. Comment `/quorum review` if no new run has started.',
  closed: 'The pull request is closed, so Quorum left it alone.',
  edited:
    'The title or description changed during the review. Comment `/quorum review` if no new run has started.',
};

export type Supersession = keyof typeof SUPERSEDED;

export const superseded = (how: Supersession): Obstacle => ({
  message: SUPERSEDED[how],
  cause: 'superseded',
  ...(how === 'retargeted' || how === 'edited' ? { namesCommand: true } : {}),
});

const LOOK_EVERY_MS = 60_000;

const askedBy = ({ title, description }: PullRequest): string =>
  `${askedInTitle(title)}\n${askedIn(authorsWords(description))}`;

/** How a pull request has ceased to be the one under review; null when it has not. */
export function supersession(
  reviewed: PullRequest & { landing?: string | undefined },
  now: PullRequest,
): Supersession | null {
  if (now.headSha !== reviewed.headSha) return 'pushed';
  if (now.baseBranch !== reviewed.baseBranch) return 'retargeted';
  // The branch that chose its rules: for a layer of a stack, that can change while its base does not.
  if (reviewed.landing && reviewed.landing !== (now.stackBase ?? now.baseBranch))
    return 'retargeted';
  if (!now.open) return 'closed';
  return askedBy(now) === askedBy(reviewed) ? null : 'edited';
}

/** Runs `work`, and tells it to stop once its result could no longer be published. */
export async function whileCurrent<Value>(
  github: GitHub,
  pull: PullRequest,
  work: (stop: AbortSignal) => Promise<Value>,
  everyMs = LOOK_EVERY_MS,
): Promise<Value> {
  const controller = new AbortController();
  const look = async () => {
    const how = supersession(pull, await readPullRequest(github, pull.number));
    // An edit leaves the reading of the code as good as it was.
    if (how !== null && how !== 'edited') controller.abort(new Error(SUPERSEDED[how]));
  };
  // A failed look costs nothing: the one before publishing is the one that counts.
  const timer = setInterval(() => void look().catch(() => undefined), everyMs);
  try {
    return await work(controller.signal);
  } finally {
    clearInterval(timer);
  }
}
