import type { ReviewResult } from '../../core/verdict/result.js';
import { count } from '../../core/wording.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { headline } from '../../report/headline.js';
import { excerpt } from '../../report/markdown/finding.js';
import { tableHead, tableRow, codeSpan, fence, link } from '../../report/markdown/syntax.js';
import { withMarker } from '../ledger/summary-comment.js';
import { disputeOutcome, explanationOf, unweighedArgument } from './outcomes.js';
import { USAGE } from './parse.js';
import { receiptMarker } from './receipts.js';
import type { Answer, CommandResult } from './take.js';

const help = (): string =>
  [
    tableHead('Command', 'What it does', 'Who may'),
    tableRow(USAGE.review, 'Reviews now; `full` rereads everything', 'Write access'),
    tableRow(USAGE.ask, 'Explains the finding', 'The author, or write access'),
    tableRow(USAGE.dispute, 'Has the finding checked again', 'Write access'),
    tableRow(
      USAGE.waive,
      'Accepts the finding, on the record',
      'Write access, not the author; maintain for a critical finding',
    ),
    tableRow(USAGE.override, 'Passes this commit', 'Maintain access, not the author'),
    tableRow(USAGE.budget, 'Lets this pull request spend that much more', 'Maintain access'),
    '',
    "Start a line of a new comment with the command. Name a finding by its id, such as `Q3`, except in its own thread. Admins and the policy's `overriders` may waive and override on their own pull requests too.",
  ].join('\n');

type Pull = Pick<PullRequest, 'headSha' | 'baseBranch'>;

const MOST_PARAGRAPHS = 10;

const ONE_FINDING = 'Name one finding, such as `Q3`, on a line for each.';
const HINTS = {
  review: 'Put anything else on another line.',
  ask: ONE_FINDING,
  dispute: ONE_FINDING,
  waive: ONE_FINDING,
  override: 'Name the head commit by at least its first 7 digits.',
  budget: 'Give an amount above 0 and below 1000, such as `20`.',
};

function didYouMean(word: string): string {
  const meant = Object.entries(USAGE).find(([verb]) =>
    verb.startsWith(word.toLowerCase().slice(0, 2)),
  );
  return meant ? ` Did you mean ${meant[1]}?` : '';
}

/** `result` is null when no review followed. */
function paragraphOf(
  { command, refusal, explanation }: CommandResult,
  pull: Pull,
  result: ReviewResult | null,
): string {
  if (command.kind === 'misplaced')
    return `**Nothing was done.** A command must start its line, with no backticks around it. To give it, paste this into a new comment:\n\n${fence(command.line, 'text')}`;
  if (explanation && 'finding' in command) {
    const unweighed = explanation.kind === 'argument' ? unweighedArgument(command.finding) : '';
    return [explanationOf(command.finding, explanation), refusal ?? unweighed]
      .filter(Boolean)
      .join('\n\n');
  }
  if (command.kind === 'help') return help();
  if (command.kind === 'unknown')
    return `There is no command ${codeSpan(command.word)}.${didYouMean(command.word)}\n\n${help()}`;
  if (command.kind === 'malformed')
    return `**Not understood.** Write ${USAGE[command.verb]}. ${HINTS[command.verb]}${command.verb === 'override' ? ` For this one: ${codeSpan(`/quorum override ${pull.headSha} <reason>`)}.` : ''}`;
  const name = codeSpan('finding' in command ? `${command.kind} ${command.finding}` : command.kind);
  if (refusal !== null) return `**Refused:** ${name}. ${refusal}`;
  if (command.kind === 'dispute')
    return disputeOutcome(
      command.finding,
      result?.findings.find(({ id }) => id === command.finding),
    );
  if (command.kind !== 'override')
    return `**Accepted:** ${name}.${result ? ` The review now says: ${excerpt(headline(result))}` : ''}`;
  return `**Overridden:** commit ${codeSpan(pull.headSha)} into ${codeSpan(pull.baseBranch)}. A new base, or any push but a clean rebase, ends the override. Reason: ${excerpt(command.reason, 1000)}`;
}

export function replyTo(
  { comment, results, receipt }: Answer,
  pull: Pull,
  result: ReviewResult | null,
): string {
  const paragraphs = [...new Set(results.map((each) => paragraphOf(each, pull, result)))];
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
