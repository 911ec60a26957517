import type { Tree } from '../../core/change/tree.js';
import { NO_TALK, type Ledger } from '../../core/ledger.js';
import type { Policy } from '../../core/policy.js';
import type { GitHub } from '../../github/client.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { readRole, type Role } from '../../github/users.js';
import type { Explanation } from '../../review/reviewers/answer.js';
import { maskFor } from '../../scan/secrets/conceal.js';
import { isOutsider, reasonToWait } from '../load/holds.js';
import { isMeantForUs, type Message } from '../threads/replies.js';
import { underRules } from './afresh.js';
import { isOwnAgent, withRequesters } from './authors.js';
import { refusalWithTeams } from './overriders.js';
import { nearMissIn, parseCommands, plainReply, type Command, type Mask } from './parse.js';
import { baseDigest, receiptsIn, type Receipt } from './receipts.js';
import {
  applyCommand,
  lacksNewCode,
  refusalToAnswer,
  type Ask,
  type CommandContext,
  type LedgerCommand,
} from './rules.js';
import { isOrphaned, wasTaken, withoutOrphans, withTaken, withTalk } from './talk.js';

/** What became of one command. One that changes the ledger and has no refusal was granted. */
export interface CommandResult {
  command: Command;
  refusal: string | null;
  explanation?: Explanation;
}

/** A question that may go to a model. */
export interface Asked {
  command: Ask;
  message: Message;
  context: CommandContext;
}

/** What we owe one comment. */
export interface Answer {
  comment: Pick<Message, 'id' | 'url' | 'author' | 'thread'>;
  byWriter: boolean;
  results: CommandResult[];
  receipt: Receipt;
}

interface CommandSources {
  github: GitHub;
  pull: PullRequest;
  comments: readonly Message[];
  ledger: Ledger;
  policy: Pick<Policy, 'overriders' | 'forks' | 'bots'>;
  /** Null when it is unknown. */
  mergeBase: string | null;
  head: Tree | null;
  /** The pull request comes from a fork, by someone without write access. */
  outsider: boolean;
  mask: Mask;
  now: string;
}

const changesLedger = (command: Command): command is LedgerCommand =>
  !['ask', 'help', 'misplaced', 'malformed', 'unknown'].includes(command.kind);

function commandsIn(message: Message, mask: Mask): Command[] {
  const finding = message.thread?.finding ?? null;
  const given = parseCommands(message.body, mask, finding);
  const commands = given.length > 0 ? given : nearMissIn(message.body, mask);
  return commands.length === 0 && finding !== null && isMeantForUs(message)
    ? [plainReply(message.body, mask, finding)]
    : commands;
}

/** Those that its thread has, and those that this run is about to give there. */
const answersIn = ({ thread }: Message, comments: readonly Message[], asked: Asked[]): number =>
  [...comments.filter(({ ours }) => ours), ...asked.map(({ message }) => message)].filter(
    (each) => thread && each.thread?.id === thread.id,
  ).length;

/** Oldest first. A refusal that we have posted is final, even if the ledger never heard of it. */
function pendingIn(
  comments: readonly Message[],
  ledger: Ledger,
  pull: PullRequest,
  mask: Mask = (text) => text,
) {
  const heard = comments.filter((each) => each.ours || !each.byBot || isOwnAgent(each, pull));
  // GitHub numbers the two kinds of comment apart.
  const [onPage, inThreads] = [
    heard.filter(({ thread }) => !thread),
    heard.filter(({ thread }) => thread),
  ];
  return [
    ...pendingAmong(onPage, (id) => id <= ledger.gate.lastCommand, mask),
    ...pendingAmong(inThreads, (id) => wasTaken(ledger, id), mask),
  ];
}

function pendingAmong(comments: readonly Message[], isDone: (id: number) => boolean, mask: Mask) {
  const receipts = receiptsIn(comments);
  return comments
    .filter(({ id, ours }) => !ours && !isDone(id))
    .sort((one, other) => one.id - other.id)
    .map((comment) => {
      const receipt = receipts.get(comment.id);
      const commands = commandsIn(comment, mask)
        .map((command, place) => ({ command, place }))
        .filter(({ command }) => !comment.byBot || command.kind === 'dispute')
        .filter(({ place }) => receipt?.granted.includes(place) ?? true);
      return { comment, commands, receipt };
    })
    .filter(({ commands }) => commands.length > 0);
}

export const hasPendingCommands = (
  comments: readonly Message[],
  ledger: Ledger,
  pull: PullRequest,
): boolean => pendingIn(comments, ledger, pull).length > 0;

/** Applies every command not yet dealt with. It writes nothing, and throws if a role is unknown. */
export async function takeCommands(
  sources: CommandSources,
): Promise<{ ledger: Ledger; accepted: boolean; answers: Answer[]; asked: Asked[] }> {
  const { github, pull, policy, mergeBase, head, outsider, now } = sources;
  const { overriders } = policy;
  const base = baseDigest(pull.baseBranch, mergeBase);
  const roles = new Map<string, Role>();
  const answers: Answer[] = [];
  const asked: Asked[] = [];
  let { ledger } = sources;

  async function roleOf(login: string | null): Promise<Role> {
    if (login === null) return 'none';
    const role = roles.get(login) ?? (await readRole(github, login));
    roles.set(login, role);
    return role;
  }

  for (const { comment, commands, receipt } of pendingIn(
    sources.comments,
    ledger,
    pull,
    sources.mask,
  )) {
    const asks = commands.some(({ command }) => changesLedger(command) || command.kind === 'ask');
    const role = isOwnAgent(comment, pull) ? 'write' : await roleOf(asks ? comment.author : null);
    const speaker = { by: comment.author ?? '', role, edited: comment.edited !== 'never' };
    const orphaned = isOrphaned(comment, ledger);
    const results: CommandResult[] = [];
    const granted: number[] = [];
    for (const { command, place } of commands) {
      // Losing the ledger must not carry an override over to another base.
      if (command.kind === 'override' && receipt && receipt.base !== base) continue;
      const context = { ...speaker, pull, ledger, overriders, mergeBase, head, outsider, orphaned };
      if (command.kind === 'ask') {
        const { admitted, talk = NO_TALK } = ledger.gate;
        const held = reasonToWait({ pull, outsider, policy, admitted }) !== null;
        const answersInThread = answersIn(comment, sources.comments, asked);
        const refusal = refusalToAnswer(command, context, { held, answersInThread });
        // Nobody called on us in a plain reply, so one that we will not answer gets silence.
        if (refusal === null || !command.plain) results.push({ command, refusal });
        if (refusal !== null) continue;
        asked.push({ command, message: comment, context });
        ledger = withTalk(ledger, { questions: talk.questions + 1 });
        continue;
      }
      const refusal = changesLedger(command)
        ? ((await refusalWithTeams(github, command, context)) ??
          (await lacksNewCode(command, context)))
        : null;
      results.push({ command, refusal });
      if (!changesLedger(command) || refusal !== null) continue;
      ledger = applyCommand(command, context, now);
      granted.push(place);
    }
    ledger = comment.thread
      ? withTaken(ledger, comment.id)
      : { ...ledger, gate: { ...ledger.gate, lastCommand: comment.id } };
    answers.push({
      comment,
      byWriter: role !== 'none',
      results,
      receipt: { commentId: comment.id, granted, base },
    });
  }
  // A question is stored like a granted command, since it is counted and paid for.
  const accepted = asked.length > 0 || answers.some(({ receipt }) => receipt.granted.length > 0);
  return { ledger, accepted, answers, asked };
}

export type AppliedCommands = Awaited<ReturnType<typeof takeCommands>> &
  Pick<CommandSources, 'outsider' | 'mask'>;

/** Looks up what commands and holds depend on, and applies the commands that are pending. */
export async function applyCommands(
  known: Omit<CommandSources, 'outsider' | 'mask' | 'now'> & {
    appliedRules?: string[] | undefined;
  },
): Promise<AppliedCommands> {
  const { github, pull, comments, policy, appliedRules } = known;
  let ledger = withRequesters(known.ledger, pull);
  if (appliedRules)
    ledger = await underRules(ledger, appliedRules, {
      github,
      pull,
      overriders: policy.overriders,
    });
  const outsider = await isOutsider(github, pull);
  const mask = hasPendingCommands(comments, ledger, pull)
    ? await maskFor(comments.map(({ body }) => body))
    : (text: string) => text;
  const now = new Date().toISOString();
  const taken = await takeCommands({ ...known, ledger, outsider, mask, now });
  return { ...taken, ledger: withoutOrphans(taken.ledger, comments), outsider, mask };
}
