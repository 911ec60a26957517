import type { Policy } from '../../core/policy.js';
import { count } from '../../core/wording.js';
import { failed, okUnless, skipped, type Outcome } from './check.js';
import { placeOf, type Gate } from './gates.js';

/** A job that ends first cancels a review that still had time. */
export function checkTimeLimit(reviews: Gate[], policy: Policy | null): Outcome[] {
  if (reviews.length === 0) return [skipped('No job reviews pull requests.')];
  if (policy === null) return [skipped('The policy sets the limit, and it is invalid.')];
  const { timeoutMinutes } = policy.limits;
  const found = reviews.flatMap((gate) => {
    const ofJob = gate.job.timeoutMinutes;
    if (ofJob === null) return skipped(`${placeOf(gate)} gives its limit as no plain number.`);
    if (ofJob > timeoutMinutes) return [];
    return failed(
      `${placeOf(gate)} ends after ${count(ofJob, 'minute')}, and a review may take ${timeoutMinutes}.`,
      `Set the job's \`timeout-minutes\` to ${Math.ceil(timeoutMinutes) + 5}, or lower the policy's.`,
    );
  });
  return okUnless(found, 'The job outlasts the longest review.');
}
