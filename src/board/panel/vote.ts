import type { Finding } from '../../core/findings/finding.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { shorten } from '../../core/wording.js';
import type { VoteVerdict } from '../rules/thread.js';
import type { NewVote } from '../rules/verdict.js';

const LONGEST_NOTE = 20_000;

export const headingOf = ({ id, title }: Finding): string => `${id} ${title.replace(/\s+/g, ' ')}`;

/**
 * The panel's vote. A review that judged nothing takes back a pass and otherwise abstains, because
 * an objector cannot be removed from a quorum.
 */
export function voteFor(result: ReviewResult, standing: VoteVerdict | undefined): NewVote | null {
  const { change, complete, verdict, reasons } = result;
  const gating = result.findings.filter((finding) => finding.gating);
  if (!complete && standing !== 'pass' && (standing === 'object' || gating.length === 0))
    return null;

  const lines = [
    ...reasons.map(({ message }) => message),
    ...gating.map((finding) => `${headingOf(finding)}\nClears when: ${finding.clearsWhen}`),
    ...(complete ? [] : ['This objection stands until review_change completes on the change.']),
    ...(change
      ? [`Compared ${change.headSha.slice(0, 7)} with ${change.baseSha.slice(0, 7)}.`]
      : []),
  ];
  return {
    verdict: complete && verdict === 'APPROVED' ? 'pass' : 'object',
    note: shorten(lines.join('\n\n'), LONGEST_NOTE),
  };
}
