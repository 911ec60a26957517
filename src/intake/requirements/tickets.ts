// Tickets become linked issues, so every rule about an issue holds for them too.
import type { Policy } from '../../core/policy.js';
import type { Requirements } from '../../core/requirements.js';
import { listOf } from '../../core/wording.js';
import type { LinkedIssue } from './source.js';
import { projectOf, type TicketReference } from './ticket-keys.js';
import type { Tracker, TrackerAccess, TrackerName } from './tracker.js';
import { jira } from './trackers/jira.js';
import { linear } from './trackers/linear.js';

export const TRACKERS = {
  jira: { title: 'Jira', connect: jira, needs: ['jira-url', 'jira-token'] },
  linear: { title: 'Linear', connect: linear, needs: ['linear-api-key'] },
} as const satisfies Record<TrackerName, unknown>;

export const TRACKER_NAMES = Object.keys(TRACKERS) as TrackerName[];

const MAX_TICKETS = 10;
const NOT_FOUND = "The ticket does not exist, or the tracker's token cannot see it.";
const MOVED = "The ticket has moved to a project that the policy's `tickets` does not list.";
const TOO_MANY = `Quorum reads the first ${MAX_TICKETS} tickets that a change names.`;

export interface Tickets {
  issues: LinkedIssue[];
  unreadable: Requirements['unreadable'];
}

export const projectsIn = (tickets: Policy['tickets']): string[] => Object.values(tickets).flat();

/** An earlier review may have read them, so what they asked for is not taken as dropped. */
export function unread(
  references: readonly TicketReference[],
  reason: string,
): Tickets['unreadable'] {
  const keys = references.map(({ key }) => key);
  return keys.length === 0
    ? []
    : [{ label: listOf(keys, MAX_TICKETS), reason, hidesRulings: true }];
}

/** Rejects with a `TrackerError` when a tracker cannot say whether a ticket exists. */
export async function readTickets(
  references: readonly TicketReference[],
  projects: Policy['tickets'],
  access: TrackerAccess,
  signal?: AbortSignal,
): Promise<Tickets> {
  const connected: Partial<Record<TrackerName, Tracker>> = {};
  const issues = new Map<string, LinkedIssue>();
  const unreadable: Tickets['unreadable'] = [];
  // One at a time: a bad token is tried once, and locks no account.
  for (const reference of references.slice(0, MAX_TICKETS)) {
    const lists = (name: TrackerName, key: string) => projects[name].includes(projectOf(key));
    let reason: string | null = NOT_FOUND;
    for (const name of TRACKER_NAMES.filter((each) => lists(each, reference.key))) {
      const tracker = (connected[name] ??= TRACKERS[name].connect(access, signal));
      const ticket = await tracker.read(reference.key);
      if (ticket === null) continue;
      if (!lists(name, ticket.key)) {
        reason &&= MOVED;
        continue;
      }
      reason = null;
      const { key: label, url, title, body } = ticket;
      const relation = reference.closing ? 'closing' : 'referred';
      const id = `${name} ${label}`;
      if (!issues.has(id)) issues.set(id, { label, url, title, body, relation, verbatim: true });
    }
    if (reason !== null) unreadable.push(...unread([reference], reason));
  }
  unreadable.push(...unread(references.slice(MAX_TICKETS), TOO_MANY));
  return { issues: [...issues.values()], unreadable };
}
