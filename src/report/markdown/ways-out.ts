import { nextDispute } from '../../core/findings/disputes.js';
import type { Finding } from '../../core/findings/finding.js';
import type { IncompleteCause, ReviewResult } from '../../core/verdict/result.js';
import { idsOf } from '../phrases.js';
import { isOverridden, needsWaiver, openFindings } from '../selection.js';
import { bullets, paragraphs } from './layout.js';
import { codeSpan } from './syntax.js';

const command = (...words: string[]): string => codeSpan(['/quorum', ...words].join(' '));

const isDisputable = (finding: Finding): boolean => nextDispute(finding) === 'any';

const eachOf = (findings: Finding[]): string =>
  findings.length > 1 ? ` Likewise for ${idsOf(findings.slice(1))}.` : '';

/** Asks for a person, and says why. */
export function escalationOf(result: ReviewResult): string {
  const { gating } = openFindings(result);
  if (!result.escalated || gating.length === 0) return '';
  const why = result.reasons.some(({ code }) => code === 'blocking-finding')
    ? 'a finding is serious enough to block'
    : 'repeated reviews have not cleared the findings';
  return `**A person is needed**, because ${why}. Fixing agents should stop here.`;
}

/** For the person who was asked for: only the commands that would be accepted. */
export function waysOutOf(result: ReviewResult): string {
  const { gating } = openFindings(result);
  const [first] = gating;
  if (!result.escalated || !first) return '';
  const disputable = gating.filter(isDisputable);
  const waiver = gating.some(({ severity }) => severity === 'critical')
    ? 'write access (maintain for a critical finding)'
    : 'write access';
  const ways = [
    gating.every(needsWaiver) ? '' : '**Fix** and push. A fix is still reviewed, and still counts.',
    disputable[0]
      ? `**Dispute** a wrong finding: ${command('dispute', disputable[0].id, '<reason>')}.${eachOf(disputable)}`
      : '',
    `**Waive** a finding to accept it: ${command('waive', first.id, '<reason>')}.${eachOf(gating)} It takes someone other than the author, with ${waiver}.`,
    result.change
      ? `**Override** to pass this commit as it is: ${command('override', result.change.headSha.slice(0, 7), '<reason>')}. It takes a maintainer other than the author.`
      : '',
  ];
  return paragraphs([
    `### Ways to settle ${idsOf(gating)}`,
    bullets(ways.filter(Boolean)),
    'Give a command in a new comment. An admin may give any of them, even as the author.',
  ]);
}

/** What must happen first, where trying again at once cannot help. */
const FIRST: Partial<Record<IncompleteCause, string>> = {
  outage: 'Once the service is back',
  policy: 'Once the policy is corrected on the default branch',
  setup: 'Once the set-up is corrected',
};

/** What starts the next review, where that is not plain from the verdict. */
export function nextReviewOf(result: ReviewResult): string {
  const { brief, complete, reasons } = result;
  if (isOverridden(result))
    return 'The override holds for this change, and outlives a clean rebase. Any other push is reviewed as usual.';
  if (complete && reasons[0]?.code !== 'no-requirements') return '';
  if (complete)
    return brief.length === 0 ||
      brief.some(({ kind }) => kind === 'description' || kind === 'title')
      ? 'Saving the description starts the next review. No push is needed.'
      : `An edit to an issue starts no review, so comment ${command('review')} after it. No push is needed.`;
  const sha = result.change?.headSha.slice(0, 7) ?? '<sha>';
  const override = `To merge without a review, a maintainer other than the author comments ${command('override', sha, '<reason>')}.`;
  if (reasons.some(({ cause }) => cause === 'budget'))
    return `A maintainer can allow more for this pull request with ${command('budget', '<usd>')}. ${override}`;
  if (reasons.some(({ namesCommand }) => namesCommand)) return '';
  const [first] = reasons.flatMap(({ cause }) => (cause && FIRST[cause]) ?? []);
  if (first === undefined) return `To try again, comment ${command('review')}.`;
  return `${first}, comment ${command('review')}. ${override}`;
}

/** The one quiet line for an author who disagrees. */
export function commandHintOf(result: ReviewResult): string {
  const { gating } = openFindings(result);
  const disputable = gating.find(isDisputable);
  const example = gating.find(needsWaiver) ?? disputable ?? gating[0];
  if (!example || result.escalated || isOverridden(result)) return '';
  const dispute = disputable
    ? `If a finding is wrong, comment ${command('dispute', disputable.id, '<reason>')}. `
    : '';
  return `_${dispute}Someone else with write access can accept a finding with ${command('waive', example.id, '<reason>')}._`;
}
