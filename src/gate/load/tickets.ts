// Who may be shown what a tracker holds. What is never read cannot leak, so this is decided first.
import { basename } from 'node:path';
import type { Policy } from '../../core/policy.js';
import { messageOf } from '../../core/setup-error.js';
import type { GitHub } from '../../github/client.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { readRole } from '../../github/users.js';
import { withoutComments } from '../../intake/markdown.js';
import type { Given } from '../../intake/requirements/source.js';
import { ticketReferences } from '../../intake/requirements/ticket-keys.js';
import {
  projectsIn,
  readTickets,
  unread,
  type Tickets,
} from '../../intake/requirements/tickets.js';
import { TrackerError, type TrackerAccess } from '../../intake/requirements/tracker.js';
import { readTextFile } from '../../intake/text-file.js';

const PUBLIC = 'A ticket may be private, and this review is public.';
const OUTSIDER = "Tickets are read only when the pull request's author has write access.";
const QUOTED =
  "A bot's description may quote anyone, so only its title and branch can name a ticket.";

export interface TicketSources {
  trackers?: TrackerAccess;
  /** What an earlier step wrote, and whether anyone may read it. */
  requirementsFile?: { path: string; isPublic: boolean };
}

/** Not only a fork's author: anyone who can read may open a pull request from another's branch. */
async function isInsider(github: GitHub, { author, byBot, fromFork }: PullRequest) {
  if (byBot) return !fromFork;
  return author !== null && (await readRole(github, author)) !== 'none';
}

export async function loadTickets(
  source: TicketSources & { github: GitHub; signal: AbortSignal },
  pull: PullRequest,
  given: Given,
  { tickets }: Policy,
): Promise<Tickets> {
  const { github, signal, trackers = { from: 'inputs', values: {} } } = source;
  const projects = projectsIn(tickets);
  const named = ticketReferences(given, projects);
  if (named.length === 0) return { issues: [], unreadable: [] };
  if (pull.inPublicRepository) {
    // No review here has read them, so they keep no finding open.
    const unreadable = unread(named, PUBLIC).map(({ label, reason }) => ({ label, reason }));
    return { issues: [], unreadable };
  }
  if (!(await isInsider(github, pull))) return { issues: [], unreadable: unread(named, OUTSIDER) };

  const chosen = ticketReferences(pull.byBot ? { ...given, description: '' } : given, projects);
  const isChosen = ({ key }: { key: string }) => chosen.some((each) => each.key === key);
  const read = await readTickets(named.filter(isChosen), tickets, trackers, signal);
  const quoted = named.filter((each) => !isChosen(each));
  return { ...read, unreadable: [...read.unreadable, ...unread(quoted, QUOTED)] };
}

/** The file is held to be a ticket's text, unless the workflow says that it is public. */
export async function loadRequirementsFile(
  { github, requirementsFile }: TicketSources & { github: GitHub },
  pull: PullRequest,
): Promise<Pick<Given, 'file'> & Pick<Tickets, 'unreadable'>> {
  if (!requirementsFile) return { unreadable: [] };
  const { path, isPublic } = requirementsFile;
  const name = basename(path);
  if (!isPublic && pull.inPublicRepository)
    throw new TrackerError(
      'setup',
      'This repository is public, and a review quotes the `requirements-file`.',
      'Set `requirements-file-public: true` if anyone may read that text, or remove the input.',
    );
  if (!isPublic && !(await isInsider(github, pull)))
    return { unreadable: [{ label: name, reason: OUTSIDER, hidesRulings: true }] };

  const otherwise = 'Leave the input empty for a pull request that has no ticket.';
  const content = await readTextFile('`requirements-file`', path).catch((error: unknown) => {
    throw new TrackerError('setup', messageOf(error), otherwise);
  });
  // A download that failed leaves an empty file, which must not pass for having no ticket.
  if (withoutComments(content) === '')
    throw new TrackerError('setup', `${name}, the \`requirements-file\`, has no text.`, otherwise);
  return { file: { name, content }, unreadable: [] };
}
