import { incompleteResult } from '../core/verdict/incomplete.js';
import type { ReviewResult } from '../core/verdict/result.js';
import { messageOf, SetupError } from '../core/setup-error.js';

/** What to tell the user of anything thrown. */
export const causeOf = (error: unknown): string =>
  error instanceof SetupError
    ? error.message
    : `Quorum stopped unexpectedly (${messageOf(error)}). Re-run the job, and report a bug if it happens again.`;

/** The same, but a cancellation explains whatever it broke. */
export const stoppedBy = ({ signal }: { signal: AbortSignal }, error: unknown): string =>
  causeOf(signal.aborted ? signal.reason : error);

/** A result that can no longer pass, for `cause`. What the review found and spent is kept. */
export function withdrawn(result: ReviewResult, cause: string): ReviewResult {
  const { verdict, complete, reasons } = incompleteResult(cause);
  const standing = result.verdict === 'APPROVED' ? [] : result.reasons;
  return {
    ...result,
    verdict,
    complete,
    reasons: [...reasons, ...standing.filter(({ message }) => !message.includes(cause))],
  };
}
