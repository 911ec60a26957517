// Who counts as a pull request's author. Being named here only takes rights away, so a hint is enough.
import type { Ledger } from '../../core/ledger.js';
import type { PullComment } from '../../github/pulls/conversation.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';

const MOST_REMEMBERED = 20;
const ASKED_BY =
  /\b(?:(?:requested|started|created|opened|initiated|triggered) by|on behalf of)[*_:\s]{1,6}\[?@([a-z\d][\w-]{0,38})/gi;

/** The people for whom an agent opened it, as far as GitHub or the agent shows them now. */
export function requestersOf({
  author,
  byBot,
  assignees,
  description,
}: Pick<PullRequest, 'author' | 'byBot' | 'assignees' | 'description'>): string[] {
  if (!byBot) return [];
  // An agent is assigned beside whoever asked. A dependency bot assigns its reviewers, and not itself.
  const assigned = author !== null && assignees.includes(author) ? assignees : [];
  const named = [...description.matchAll(ASKED_BY)].flatMap(([, login]) => login ?? []);
  return [...assigned, ...named].filter((login) => login !== author);
}

/** They are remembered, since they can unassign themselves and edit the description. */
export function withRequesters(ledger: Ledger, pull: PullRequest): Ledger {
  const known = new Set([...(ledger.gate.requesters ?? []), ...requestersOf(pull)]);
  if (known.size === 0) return ledger;
  return { ...ledger, gate: { ...ledger.gate, requesters: [...known].slice(0, MOST_REMEMBERED) } };
}

export const sameLogin = (one: string, other: string | null): boolean =>
  one.toLowerCase() === other?.toLowerCase();

export const isAuthor = (
  login: string,
  { author }: Pick<PullRequest, 'author'>,
  { gate }: Ledger,
): boolean => [author, ...(gate.requesters ?? [])].some((each) => sameLogin(login, each));

/** The agent that opened the pull request from a branch here, which takes write access. */
export const isOwnAgent = (
  { author, byBot }: Pick<PullComment, 'author' | 'byBot'>,
  pull: Pick<PullRequest, 'author' | 'fromFork'>,
): boolean => byBot && author !== null && author === pull.author && !pull.fromFork;
