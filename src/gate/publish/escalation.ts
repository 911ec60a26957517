import type { Policy } from '../../core/policy.js';
import type { GitHub } from '../../github/client.js';
import { attemptAll } from '../../github/faults.js';
import { addLabel, type PullRequest } from '../../github/pull-requests.js';
import { requestReview } from '../../github/reviews.js';

/** Adds the policy's label and asks its people for a review. Safe to repeat. */
export function applyEscalation(
  github: GitHub,
  { number, author }: Pick<PullRequest, 'number' | 'author'>,
  { label, people }: Policy['escalation'],
): Promise<void> {
  const names = people.filter((name) => name.toLowerCase() !== author?.toLowerCase());
  return attemptAll([
    ...(label === null ? [] : [() => addLabel(github, number, label)]),
    // One at a time: GitHub refuses a whole request over one person who has left.
    ...names.map((name) => () => requestReview(github, number, name)),
  ]);
}
