// When a command or a question is refused, and what to do instead.
import type { Tree } from '../../core/change/tree.js';
import { citesNewCode, nextDispute } from '../../core/findings/disputes.js';
import type { Finding } from '../../core/findings/finding.js';
import { shownFinding } from '../../core/findings/life.js';
import { NO_TALK } from '../../core/ledger.js';
import { hasWords } from '../../core/wording.js';
import { codeSpan } from '../../report/markdown/syntax.js';
import { lacksAuthority, type Speaker } from './authority.js';
import { sameLogin } from './authors.js';
import { USAGE, type Ask, type LedgerCommand } from './parse.js';

export interface CommandContext extends Speaker {
  edited: boolean;
  mergeBase: string | null;
  /** Null when the code could not be fetched. */
  head: Tree | null;
  /** It stands in a thread that has outlived the ledger's findings. */
  orphaned: boolean;
  /** The pull request comes from a fork, by someone without write access. */
  outsider: boolean;
}

const EDITED = 'The comment was edited. Give the command in a new comment.';
const ORPHANED =
  "This thread's record was lost, with its findings. Look at the summary comment, then give the command in a new comment on the pull request's page.";

const notTheHead = (sha: string, headSha: string): string | null =>
  headSha.startsWith(sha)
    ? null
    : `${codeSpan(sha)} is not the head of this pull request. Look at ${codeSpan(headSha)}, then repeat the command with that commit.`;

/** A commit can be crafted to share a short prefix with the one that was looked at. */
const ambiguous = (sha: string, { pull, ledger: { gate } }: CommandContext): string | null =>
  gate.headSha !== pull.headSha && gate.headSha.startsWith(sha)
    ? `${codeSpan(sha)} names both the last reported commit and a newer one. Look at ${codeSpan(pull.headSha)}, then repeat the command with the whole id.`
    : null;

const lacksReason = ({ kind, reason }: Extract<LedgerCommand, { reason: string }>): string | null =>
  hasWords(reason) ? null : `It needs a reason, for the record: ${USAGE[kind]}.`;

const otherWays = (id: string): string =>
  `Fix it, or have it accepted with \`/quorum waive ${id} <reason>\`.`;

/** What a dispute that `refusalOf` would grant still lacks, if it follows a lost one. */
export async function lacksNewCode(
  command: LedgerCommand,
  { ledger, head }: CommandContext,
): Promise<string | null> {
  if (command.kind !== 'dispute') return null;
  const { finding: id, reason } = command;
  const finding = ledger.findings.map(shownFinding).find((each) => each.id === id);
  if (!finding || nextDispute(finding) !== 'new-code') return null;
  const cites = await (head && citesNewCode(reason, finding, head).catch(() => null));
  if (cites === null) return 'Quorum could not read the code that it cites. Repeat the command.';
  return cites
    ? null
    : `${id} has had its one dispute. A further one must cite code that was not yet weighed, by a path and a line that exists in the head commit: \`/quorum dispute ${id} <path>:<line> <reason>\`. ${otherWays(id)}`;
}

function unfitFinding(
  { kind, finding: id }: Extract<LedgerCommand, { finding: string }>,
  finding: Finding | undefined,
): string | null {
  if (!finding) return `There is no finding ${id}. The summary comment lists the current ids.`;
  if (finding.status !== 'open')
    return `${id} is already ${finding.status}, so there is nothing to do.`;
  if (kind === 'waive') return null;
  const instead = otherWays(id);
  return {
    any: null,
    scanner: `${id} comes from a scanner, which weighs no arguments. ${instead}`,
    waiting: `${id} has a dispute that is not yet heard. \`/quorum review\` has it heard.`,
    spent: `${id} has had both of its disputes. ${instead}`,
    'new-code': null,
  }[nextDispute(finding)];
}

function unsettledBase({ ledger: { gate }, pull, mergeBase }: CommandContext): string | null {
  if (gate.baseBranch !== '' && gate.baseBranch !== pull.baseBranch) {
    return `The base changed from ${codeSpan(gate.baseBranch)} to ${codeSpan(pull.baseBranch)} since the last report. Look at the change again, then repeat the command.`;
  }
  return mergeBase === null
    ? 'Quorum could not find the merge base, so it cannot tell which change would pass. The job log says why. Repeat the command once that is resolved.'
    : null;
}

/** Why the command is refused and what to do instead, in Markdown; null when it is granted. */
export function refusalOf(command: LedgerCommand, context: CommandContext): string | null {
  const { edited, orphaned, ledger, pull, outsider } = context;
  // Any writer can edit a comment, and so put words in an admin's mouth.
  if (edited) return EDITED;
  if (orphaned) return ORPHANED;
  const finding =
    'finding' in command
      ? ledger.findings.map(shownFinding).find(({ id }) => id === command.finding)
      : undefined;
  const unauthorised = lacksAuthority(command, finding, context);
  if (unauthorised !== null) return unauthorised;

  switch (command.kind) {
    case 'review':
      if (command.sha !== null) return notTheHead(command.sha, pull.headSha);
      return outsider
        ? `The author has no write access, so name the commit that you have looked at: \`/quorum review ${command.full ? 'full ' : ''}${pull.headSha}\`.`
        : null;
    case 'budget':
      return null;
    case 'override':
      return (
        notTheHead(command.sha, pull.headSha) ??
        ambiguous(command.sha, context) ??
        lacksReason(command) ??
        unsettledBase(context)
      );
    default:
      return unfitFinding(command, finding) ?? lacksReason(command);
  }
}

const MOST_QUESTIONS = 30;
const MOST_ANSWERS_IN_A_THREAD = 6;

/** Why a question gets no answer from a model. `held` is whether the review waits for a writer. */
export function refusalToAnswer(
  { finding: id, reason }: Ask,
  { by, role, edited, pull, ledger }: CommandContext,
  { held, answersInThread }: { held: boolean; answersInThread: number },
): string | null {
  if (edited) return EDITED;
  if (role === 'none' && !sameLogin(by, pull.author))
    return 'Only the author and people with write access get answers.';
  if (role === 'none' && held)
    return `Answers wait until someone with write access comments \`/quorum review ${pull.headSha}\`.`;
  if (!ledger.findings.some((finding) => finding.id === id))
    return `There is no finding ${id}. The summary comment lists the current ids.`;
  if (!hasWords(reason)) return `It needs a question: ${USAGE.ask}.`;
  const { questions } = ledger.gate.talk ?? NO_TALK;
  return questions >= MOST_QUESTIONS || answersInThread >= MOST_ANSWERS_IN_A_THREAD
    ? `A thread gets ${MOST_ANSWERS_IN_A_THREAD} answers, and a pull request ${MOST_QUESTIONS}. \`/quorum dispute\` and \`/quorum waive\` still work.`
    : null;
}
