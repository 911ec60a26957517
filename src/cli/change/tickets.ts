import { listOf } from '../../core/wording.js';
import type { LocalRepository } from '../../git/local/local.js';
import { composeRequirements } from '../../intake/requirements/compose.js';
import { projectOf, ticketReferences } from '../../intake/requirements/ticket-keys.js';
import {
  projectsIn,
  readTickets,
  TRACKER_NAMES,
  TRACKERS,
  unread,
} from '../../intake/requirements/tickets.js';
import { accessInVariables, settingName } from '../../intake/requirements/tracker.js';
import type { PlanRequest } from '../../review/request.js';
import type { ChangeOptions } from '../options.js';

/**
 * Judges a local change by the tickets that its branch and commits name. Not everyone who clones
 * a repository has a token for its tracker, so without one they are only named.
 */
export async function withTickets(
  request: PlanRequest,
  repository: LocalRepository,
  { head }: ChangeOptions,
  signal: AbortSignal,
): Promise<PlanRequest> {
  const { tickets } = request.rules.policy;
  const isGiven = request.requirements.sources.some(({ kind }) => kind === 'file');
  if (isGiven || projectsIn(tickets).length === 0) return request;
  const commits = await repository.commitMessages(request.change.baseSha, head ?? 'HEAD');
  const branch = head ?? (await repository.currentBranch()) ?? '';
  // A ticket that is only mentioned must not take the place of what the commits say.
  const named = ticketReferences(
    { branch, description: commits.join('\n\n') },
    projectsIn(tickets),
  ).filter(({ closing }) => closing);
  if (named.length === 0) return request;

  const access = accessInVariables(process.env);
  const unsetFor = ({ key }: { key: string }) =>
    TRACKER_NAMES.filter((name) => tickets[name].includes(projectOf(key)))
      .flatMap((name) => TRACKERS[name].needs)
      .filter((setting) => !access.values[setting])
      .map((setting) => settingName(access, setting));
  const within = named.filter((each) => unsetFor(each).length === 0);
  const { issues, unreadable } = await readTickets(within, tickets, access, signal);
  const beyond = named
    .filter((each) => !within.includes(each))
    .flatMap((each) => unread([each], `Set ${listOf(unsetFor(each))} to read it.`));
  const given = { commits, issues, unreadable: [...unreadable, ...beyond] };
  return { ...request, requirements: composeRequirements(given) };
}
