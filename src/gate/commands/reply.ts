import { count } from '../../core/wording.js';
import type { PullRequest } from '../../github/pull-requests.js';
import { excerpt } from '../../report/markdown/finding.js';
import { tableHead, tableRow, codeSpan, link } from '../../report/markdown/syntax.js';
import { withMarker } from '../ledger/summary-comment.js';
import { USAGE } from './parse.js';
import { receiptMarker } from './receipts.js';
import type { Answer, CommandResult } from './take.js';

const help = (): string =>
  [
    tableHead('Command', 'What it does', 'Who may'),
    tableRow(USAGE.review, 'Reviews now; `full` rereads everything', 'Write access'),
    tableRow(USAGE.dispute, 'Has the finding checked again, once', 'Write access'),
    tableRow(
      USAGE.waive,
      'Accepts the finding, on the record',
      'Write access, not the author; maintain for a critical finding',
    ),
    tableRow(USAGE.override, 'Passes this commit', 'Maintain access, not the author'),
    tableRow(USAGE.budget, 'Lets this pull request spend that much more', 'Maintain access'),
    '',
    "Start a line of a new comment with the command. Name a finding by its id, such as `Q3`. Admins and the policy's `overriders` may waive and override on their own pull requests too.",
  ].join('\n');

type Pull = Pick<PullRequest, 'headSha' | 'baseBranch'>;

const MOST_PARAGRAPHS = 10;

const ONE_FINDING = 'Name one finding, such as `Q3`, on a line for each.';
const HINTS = {
  review: 'Put anything else on another line.',
  dispute: ONE_FINDING,
  waive: ONE_FINDING,
  override: 'Name the head commit by at least its first 7 digits.',
  budget: 'Give an amount above 0 and below 1000, such as `20`.',
};

function paragraphOf({ command, refusal }: CommandResult, pull: Pull): string {
  if (command.kind === 'help') return help();
  if (command.kind === 'unknown')
    return `There is no command ${codeSpan(command.word)}.\n\n${help()}`;
  if (command.kind === 'malformed')
    return `**Not understood.** Write ${USAGE[command.verb]}. ${HINTS[command.verb]}`;
  const name = codeSpan('finding' in command ? `${command.kind} ${command.finding}` : command.kind);
  if (refusal !== null) return `**Refused:** ${name}. ${refusal}`;
  if (command.kind !== 'override') return `**Accepted:** ${name}.`;
  return `**Overridden:** commit ${codeSpan(pull.headSha)} into ${codeSpan(pull.baseBranch)}. A new base, or any push but a clean rebase, ends the override. Reason: ${excerpt(command.reason, 1000)}`;
}

/** Whether a reaction would leave something unsaid. An override's record outlives the summary. */
export const needsReply = ({ results, receipt }: Answer): boolean =>
  results.length > receipt.granted.length ||
  results.some(({ command }) => command.kind === 'override');

export function replyTo({ comment, results, receipt }: Answer, pull: Pull): string {
  const paragraphs = [...new Set(results.map((ruling) => paragraphOf(ruling, pull)))];
  const left = paragraphs.length - MOST_PARAGRAPHS;
  const by = comment.author === null ? '' : ` by ${codeSpan(comment.author)}`;
  const text = [
    `In answer to ${link('the comment', comment.url)}${by}:`,
    ...paragraphs.slice(0, MOST_PARAGRAPHS),
    ...(left > 0
      ? [`Not shown: ${count(left, 'more answer')}. The summary's history lists what was accepted.`]
      : []),
  ];
  return withMarker(text.join('\n\n'), receiptMarker(receipt));
}
