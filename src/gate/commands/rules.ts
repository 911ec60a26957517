import type { Tree } from '../../core/change/tree.js';
import { citesNewCode, disputeAfter, nextDispute } from '../../core/findings/disputes.js';
import type { Finding } from '../../core/findings/finding.js';
import { shownFinding, move } from '../../core/findings/life.js';
import {
  forgetReading,
  NO_TALK,
  withFinding,
  withHistory,
  type Ledger,
} from '../../core/ledger.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import type { Role } from '../../github/users.js';
import { codeSpan } from '../../report/markdown/syntax.js';
import { objectionsIn } from '../override.js';
import { isAuthor } from './authors.js';
import { USAGE, type Command } from './parse.js';

/** A command that asks for something. */
export type LedgerCommand = Exclude<
  Command,
  { kind: 'ask' | 'help' | 'misplaced' | 'malformed' | 'unknown' }
>;

export interface CommandContext {
  by: string;
  role: Role;
  edited: boolean;
  pull: Pick<PullRequest, 'author' | 'headSha' | 'baseBranch'>;
  ledger: Ledger;
  overriders: readonly string[];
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

const sameLogin = (one: string, other: string | null): boolean =>
  one.toLowerCase() === other?.toLowerCase();

function lacksAuthority(
  order: LedgerCommand,
  finding: Finding | undefined,
  {
    by,
    role,
    pull,
    overriders,
    ledger,
  }: Pick<CommandContext, 'by' | 'role' | 'pull' | 'overriders' | 'ledger'>,
): string | null {
  const needsMaintain =
    order.kind === 'override' ||
    order.kind === 'budget' ||
    (order.kind === 'waive' && finding?.severity === 'critical');
  if (role === 'none') {
    return `It needs ${needsMaintain ? 'maintain' : 'write'} access to this repository. Ask a maintainer to give the command.`;
  }
  if (order.kind === 'review' || order.kind === 'dispute') return null;
  if (role === 'admin' || overriders.some((login) => sameLogin(login, by))) return null;
  // It buys a review and decides nothing, so an author may give it.
  if (order.kind === 'budget')
    return role === 'maintain' ? null : 'It needs maintain access. Ask a maintainer or an admin.';
  if (isAuthor(by, pull, ledger)) {
    const ask = `Ask someone else with ${needsMaintain ? 'maintain' : 'write'} access, or an admin.`;
    return sameLogin(by, pull.author)
      ? `You cannot ${order.kind} on your own pull request. ${ask}`
      : `You cannot ${order.kind} on a pull request that was opened for you. ${ask}`;
  }
  if (!needsMaintain || role === 'maintain') return null;
  return `${order.kind === 'waive' ? 'Waiving a critical finding' : 'An override'} needs maintain access. Ask a maintainer or an admin.`;
}

/** Whether this person could waive such a finding on this pull request. */
export const mayWaive = (finding: Finding, who: Parameters<typeof lacksAuthority>[2]): boolean =>
  lacksAuthority({ kind: 'waive', finding: finding.id, reason: '' }, finding, who) === null;

export const mayOverride = (who: Parameters<typeof lacksAuthority>[2]): boolean =>
  lacksAuthority({ kind: 'override', sha: '', reason: '' }, undefined, who) === null;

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
  /[\p{L}\p{N}]/u.test(reason) ? null : `It needs a reason, for the record: ${USAGE[kind]}.`;

const otherWays = (id: string): string =>
  `Fix it, or have it accepted with \`/quorum waive ${id} <reason>\`.`;

/** What a dispute that `refusalOf` would grant still lacks, if it follows a lost one. */
export async function lacksNewCode(
  order: LedgerCommand,
  { ledger, head }: CommandContext,
): Promise<string | null> {
  if (order.kind !== 'dispute') return null;
  const { finding: id, reason } = order;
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

/** Why the order is refused and what to do instead, in Markdown; null when it is granted. */
export function refusalOf(order: LedgerCommand, circumstances: CommandContext): string | null {
  const { edited, orphaned, ledger, pull, outsider } = circumstances;
  // Any writer can edit a comment, and so put words in an admin's mouth.
  if (edited) return EDITED;
  if (orphaned) return ORPHANED;
  const finding =
    'finding' in order
      ? ledger.findings.map(shownFinding).find(({ id }) => id === order.finding)
      : undefined;
  const unauthorised = lacksAuthority(order, finding, circumstances);
  if (unauthorised !== null) return unauthorised;

  switch (order.kind) {
    case 'review':
      if (order.sha !== null) return notTheHead(order.sha, pull.headSha);
      return outsider
        ? `The author has no write access, so name the commit that you have looked at: \`/quorum review ${order.full ? 'full ' : ''}${pull.headSha}\`.`
        : null;
    case 'budget':
      return null;
    case 'override':
      return (
        notTheHead(order.sha, pull.headSha) ??
        ambiguous(order.sha, circumstances) ??
        lacksReason(order) ??
        unsettledBase(circumstances)
      );
    default:
      return unfitFinding(order, finding) ?? lacksReason(order);
  }
}

export type Ask = Extract<Command, { kind: 'ask' }>;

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
  if (!/[\p{L}\p{N}]/u.test(reason)) return `It needs a question: ${USAGE.ask}.`;
  const { questions } = ledger.gate.talk ?? NO_TALK;
  return questions >= MOST_QUESTIONS || answersInThread >= MOST_ANSWERS_IN_A_THREAD
    ? `A thread gets ${MOST_ANSWERS_IN_A_THREAD} answers, and a pull request ${MOST_QUESTIONS}. \`/quorum dispute\` and \`/quorum waive\` still work.`
    : null;
}

function withEffect(order: LedgerCommand, { ledger, by, pull, mergeBase }: CommandContext): Ledger {
  const { headSha, baseBranch } = pull;
  if (order.kind === 'review') {
    return {
      ...(order.full ? forgetReading(ledger) : ledger),
      gate: { ...ledger.gate, admitted: headSha, ...(order.full && { askedForAll: true }) },
    };
  }
  if (order.kind === 'budget') {
    const budget = { usd: order.usd, spentUsd: ledger.spentUsd };
    return { ...ledger, gate: { ...ledger.gate, budget } };
  }
  const { reason } = order;
  if (order.kind === 'override') {
    if (mergeBase === null) throw new Error('An override was granted without a merge base.');
    const override = {
      headSha,
      baseBranch,
      mergeBase,
      by,
      reason,
      objections: objectionsIn(ledger),
    };
    return { ...ledger, gate: { ...ledger.gate, override } };
  }
  const finding = ledger.findings.find(({ id }) => id === order.finding);
  if (!finding) throw new Error(`A command was granted for the unknown finding ${order.finding}.`);
  if (order.kind === 'dispute') {
    return withFinding(ledger, { ...finding, dispute: disputeAfter(finding.dispute, by, reason) });
  }
  return withFinding(
    ledger,
    move(finding, 'waived', `Waived by ${by}: ${reason}`, ledger.revision),
  );
}

function detailOf(order: LedgerCommand): string {
  if (order.kind === 'budget') return `Up to $${order.usd.toFixed(2)} more.`;
  if (order.kind === 'review') return order.full ? 'A full review.' : '';
  return order.reason;
}

/** The ledger after an order that the rules have granted, with the decision in its history. */
export const applyCommand = (
  order: LedgerCommand,
  circumstances: CommandContext,
  at: string,
): Ledger =>
  withHistory(withEffect(order, circumstances), {
    at,
    kind: order.kind,
    by: circumstances.by,
    subject: 'finding' in order ? order.finding : circumstances.pull.headSha,
    detail: detailOf(order),
  });
