import type { Ledger } from '../../core/ledger.js';
import type { Policy } from '../../core/policy.js';
import type { GitHub } from '../../github/client.js';
import type { PullComment } from '../../github/conversation.js';
import type { PullRequest } from '../../github/pull-requests.js';
import { readRole, type Role } from '../../github/users.js';
import { maskFor } from '../../scan/secrets/conceal.js';
import { isOutsider } from '../load/holds.js';
import { isOwnAgent, withRequesters } from './authors.js';
import { parseCommands, type Command, type Mask } from './parse.js';
import { baseDigest, receiptsIn, type Receipt } from './receipts.js';
import { applyCommand, refusalOf, type LedgerCommand } from './rules.js';

/** What became of one command. One that changes the ledger and has no refusal was granted. */
export interface CommandResult {
  command: Command;
  refusal: string | null;
}

/** What we owe one comment. */
export interface Answer {
  comment: Pick<PullComment, 'id' | 'url' | 'author'>;
  byWriter: boolean;
  results: CommandResult[];
  receipt: Receipt;
}

interface CommandSources {
  github: GitHub;
  pull: PullRequest;
  comments: readonly PullComment[];
  ledger: Ledger;
  policy: Pick<Policy, 'overriders'>;
  /** Null when it is unknown. */
  mergeBase: string | null;
  /** The pull request comes from a fork, by someone without write access. */
  outsider: boolean;
  mask: Mask;
  now: string;
}

const changesLedger = (command: Command): command is LedgerCommand =>
  command.kind !== 'help' && command.kind !== 'malformed' && command.kind !== 'unknown';

/** Oldest first. A refusal that we have posted is final, even if the ledger never heard of it. */
function pendingIn(
  comments: readonly PullComment[],
  { gate }: Ledger,
  pull: PullRequest,
  mask?: Mask,
) {
  const receipts = receiptsIn(comments);
  return comments
    .filter(({ id, ours }) => id > gate.lastCommand && !ours)
    .filter((comment) => !comment.byBot || isOwnAgent(comment, pull))
    .sort((one, other) => one.id - other.id)
    .map((comment) => {
      const receipt = receipts.get(comment.id);
      const commands = parseCommands(comment.body, mask)
        .map((command, place) => ({ command, place }))
        .filter(({ command }) => !comment.byBot || command.kind === 'dispute')
        .filter(({ place }) => receipt?.granted.includes(place) ?? true);
      return { comment, commands, receipt };
    })
    .filter(({ commands }) => commands.length > 0);
}

export const hasPendingCommands = (
  comments: readonly PullComment[],
  ledger: Ledger,
  pull: PullRequest,
): boolean => pendingIn(comments, ledger, pull).length > 0;

/** Applies every command not yet dealt with. It writes nothing, and throws if a role is unknown. */
export async function takeCommands(
  sources: CommandSources,
): Promise<{ ledger: Ledger; accepted: boolean; answers: Answer[] }> {
  const { github, pull, policy, mergeBase, outsider, now } = sources;
  const { overriders } = policy;
  const base = baseDigest(pull.baseBranch, mergeBase);
  const roles = new Map<string, Role>();
  const answers: Answer[] = [];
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
    const asks = commands.some(({ command }) => changesLedger(command));
    const role = isOwnAgent(comment, pull) ? 'write' : await roleOf(asks ? comment.author : null);
    const speaker = { by: comment.author ?? '', role, edited: comment.edited !== 'never' };
    const results: CommandResult[] = [];
    const granted: number[] = [];
    for (const { command, place } of commands) {
      // Losing the ledger must not carry an override over to another base.
      if (command.kind === 'override' && receipt && receipt.base !== base) continue;
      const context = { ...speaker, pull, ledger, overriders, mergeBase, outsider };
      const refusal = changesLedger(command) ? refusalOf(command, context) : null;
      results.push({ command, refusal });
      if (!changesLedger(command) || refusal !== null) continue;
      ledger = applyCommand(command, context, now);
      granted.push(place);
    }
    ledger = { ...ledger, gate: { ...ledger.gate, lastCommand: comment.id } };
    answers.push({
      comment,
      byWriter: role !== 'none',
      results,
      receipt: { commentId: comment.id, granted, base },
    });
  }
  return { ledger, accepted: answers.some(({ receipt }) => receipt.granted.length > 0), answers };
}

export type AppliedCommands = Awaited<ReturnType<typeof takeCommands>> & { outsider: boolean };

/** Looks up what commands and holds depend on, and applies the commands that are pending. */
export async function applyCommands(
  known: Omit<CommandSources, 'outsider' | 'mask' | 'now'>,
): Promise<AppliedCommands> {
  const { github, pull, comments } = known;
  const ledger = withRequesters(known.ledger, pull);
  const outsider = await isOutsider(github, pull);
  if (!hasPendingCommands(comments, ledger, pull))
    return { ledger, accepted: false, answers: [], outsider };
  const mask = await maskFor(comments.map(({ body }) => body));
  const now = new Date().toISOString();
  return { ...(await takeCommands({ ...known, ledger, outsider, mask, now })), outsider };
}
