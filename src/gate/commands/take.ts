import type { Tree } from '../../core/change/tree.js';
import { NO_TALK, type Ledger } from '../../core/ledger.js';
import type { Policy } from '../../core/policy.js';
import type { GitHub } from '../../github/client.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { readRole, type Role } from '../../github/users.js';
import type { Explanation } from '../../review/reviewers/answer.js';
import { maskFor } from '../../scan/secrets/conceal.js';
import { isOutsider, reasonToWait } from '../load/holds.js';
import { type Message } from '../threads/replies.js';
import { underBase, underRules } from './rule-change.js';
import { isOwnAgent, withRequesters } from './authors.js';
import { applyCommand } from './effects.js';
import { refusalWithTeams } from './overriders.js';
import { changesLedger, type Ask, type Command, type Mask } from './parse.js';
import { hasPendingCommands, pendingIn } from './pending.js';
import { baseDigest, type Receipt } from './receipts.js';
import { lacksNewCode, refusalToAnswer, type CommandContext } from './rules.js';
import { isOrphaned, withoutOrphans, withTaken, withTalk } from './talk.js';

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

/** Those that its thread has, and those that this run is about to give there. */
const answersIn = ({ thread }: Message, comments: readonly Message[], asked: Asked[]): number =>
  [...comments.filter(({ ours }) => ours), ...asked.map(({ message }) => message)].filter(
    (each) => thread && each.thread?.id === thread.id,
  ).length;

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

  const pending = pendingIn(sources.comments, ledger, pull, sources.mask);
  for (const { comment, commands, receipt } of pending) {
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
      if (!changesLedger(command)) {
        results.push({ command, refusal: null });
        continue;
      }
      const refusal =
        (await refusalWithTeams(github, command, context)) ??
        (await lacksNewCode(command, context));
      results.push({ command, refusal });
      if (refusal !== null) continue;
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
  let ledger = underBase(withRequesters(known.ledger, pull), pull.baseBranch);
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
