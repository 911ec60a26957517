// What came of a command that was granted, and what the person can do next.
import { nextDispute } from '../../core/findings/disputes.js';
import type { Finding } from '../../core/findings/finding.js';
import { excerpt } from '../../report/markdown/finding.js';
import { codeSpan } from '../../report/markdown/syntax.js';
import type { Explanation } from '../../review/reviewers/answer.js';

const command = (...words: string[]): string => codeSpan(['/quorum', ...words].join(' '));

function waysOn(finding: Finding): string {
  const { id, severity } = finding;
  const who = severity === 'critical' ? 'a maintainer' : 'someone with write access';
  const settle = `Fix it and push, or ask ${who}, other than the author, for ${command('waive', id, '<reason>')}.`;
  return nextDispute(finding) === 'new-code'
    ? `${settle} One further dispute is heard if it cites code that was not yet weighed: ${command('dispute', id, '<path>:<line> <reason>')}.`
    : settle;
}

/** `finding` is as the review left it. */
export function disputeOutcome(id: string, finding: Finding | undefined): string {
  if (finding && finding.status !== 'open')
    return `**${id} is ${finding.status === 'dismissed' ? 'withdrawn' : finding.status}.** ${excerpt(finding.statusReason ?? '')}`;
  if (!finding?.dispute?.heard)
    return `**The dispute of ${id} is recorded, and not yet heard.** The summary comment says why, and will give the outcome. The next review hears it: ${command('review')}.`;
  if (finding.dispute.unproven)
    return `**${id} stays open for now.** The verifier leaned your way, but quoted no code that shows it, so this dispute is not spent. Point to the lines: ${command('dispute', id, '<path>:<line> <reason>')}.`;
  const { verification, gating, severity } = finding;
  const standing =
    verification?.outcome === 'refuted'
      ? 'The verifier agrees with you, but only a person can clear a critical security finding.'
      : `It is ${severity}, and ${gating ? 'still stops' : 'does not stop'} the merge.`;
  return `**${id} stands.** ${excerpt(verification?.reason ?? '')} ${standing}\n\n${waysOn(finding)}`;
}

export function explanationOf(id: string, explanation: Explanation): string {
  if (explanation.kind === 'failed')
    return `**Not answered.** ${excerpt(explanation.cause)} Ask again with ${command('ask', id, '<question>')}, or argue with ${command('dispute', id, '<reason>')}.`;
  return (
    excerpt(explanation.answer, 2000) ||
    `No question was found in that. Write ${command('ask', id, '<question>')}.`
  );
}

export const unweighedArgument = (id: string): string =>
  `This changes nothing about ${id}. Someone with write access can have it weighed with ${command('dispute', id, '<reason>')}.`;
