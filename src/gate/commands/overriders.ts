// The teams among the policy's `overriders`. They are looked up only when that could change an answer.
import { listOf } from '../../core/wording.js';
import type { GitHub } from '../../github/client.js';
import { readMembership } from '../../github/teams.js';
import { codeSpan } from '../../report/markdown/syntax.js';
import type { LedgerCommand } from './parse.js';
import { refusalOf, type CommandContext } from './rules.js';

interface Standing {
  isMember: boolean;
  /** The teams that the token could not see. */
  unseen: string[];
}

async function standingInTeams(
  github: GitHub,
  overriders: readonly string[],
  login: string,
): Promise<Standing> {
  const unseen: string[] = [];
  for (const team of overriders.filter((name) => name.includes('/'))) {
    const membership = await readMembership(github, team, login);
    if (membership === 'member') return { isMember: true, unseen: [] };
    if (membership === 'unseen') unseen.push(team);
  }
  return { isMember: false, unseen };
}

/** Whether `by` may do a thing, given who may under a list of overriders, with teams counted. */
export async function mayWithTeams(
  github: GitHub,
  { by, overriders }: Pick<CommandContext, 'by' | 'overriders'>,
  may: (overriders: readonly string[]) => boolean,
): Promise<boolean> {
  return may(overriders) || (may([by]) && (await standingInTeams(github, overriders, by)).isMember);
}

/** `refusalOf`, with the members of a listed team counted as overriders. */
export async function refusalWithTeams(
  github: GitHub,
  command: LedgerCommand,
  context: CommandContext,
): Promise<string | null> {
  const refusal = refusalOf(command, context);
  const asMember = refusalOf(command, { ...context, overriders: [context.by] });
  if (refusal === null || refusal === asMember) return refusal;
  const { isMember, unseen } = await standingInTeams(github, context.overriders, context.by);
  if (isMember) return asMember;
  if (unseen.length === 0) return refusal;
  return `${refusal} Quorum cannot see ${listOf(unseen.map((team) => codeSpan(team)))}, so it cannot tell whether you are in it. Check the name in \`overriders\`, and give \`github-token\` a token that can read the organisation's members.`;
}
