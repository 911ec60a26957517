// Who may give which command.
import type { Finding } from '../../core/findings/finding.js';
import { type Ledger } from '../../core/ledger.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import type { Role } from '../../github/users.js';
import { isAuthor, sameLogin } from './authors.js';
import { type LedgerCommand } from './parse.js';

/** Whoever gives a command, and all that their rights depend on. */
export interface Speaker {
  by: string;
  role: Role;
  pull: Pick<PullRequest, 'author' | 'headSha' | 'baseBranch'>;
  ledger: Ledger;
  overriders: readonly string[];
}

/** Why this person may not give the command; null if they may. */
export function lacksAuthority(
  command: LedgerCommand,
  finding: Finding | undefined,
  { by, role, pull, overriders, ledger }: Speaker,
): string | null {
  const needsMaintain =
    command.kind === 'override' ||
    command.kind === 'budget' ||
    (command.kind === 'waive' && finding?.severity === 'critical');
  if (role === 'none') {
    return `It needs ${needsMaintain ? 'maintain' : 'write'} access to this repository. Ask a maintainer to give the command.`;
  }
  if (command.kind === 'review' || command.kind === 'dispute') return null;
  if (role === 'admin' || overriders.some((login) => sameLogin(login, by))) return null;
  // It buys a review and decides nothing, so an author may give it.
  if (command.kind === 'budget')
    return role === 'maintain' ? null : 'It needs maintain access. Ask a maintainer or an admin.';
  if (isAuthor(by, pull, ledger)) {
    const ask = `Ask someone else with ${needsMaintain ? 'maintain' : 'write'} access, or an admin.`;
    return sameLogin(by, pull.author)
      ? `You cannot ${command.kind} on your own pull request. ${ask}`
      : `You cannot ${command.kind} on a pull request that was opened for you. ${ask}`;
  }
  if (!needsMaintain || role === 'maintain') return null;
  return `${command.kind === 'waive' ? 'Waiving a critical finding' : 'An override'} needs maintain access. Ask a maintainer or an admin.`;
}

/** Whether this person could waive such a finding on this pull request. */
export const mayWaive = (finding: Finding, who: Speaker): boolean =>
  lacksAuthority({ kind: 'waive', finding: finding.id, reason: '' }, finding, who) === null;

export const mayOverride = (who: Speaker): boolean =>
  lacksAuthority({ kind: 'override', sha: '', reason: '' }, undefined, who) === null;
