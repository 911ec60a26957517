// Jira's REST API, version 2, as far as Quorum uses it. Written from the documentation.
import { startServer, type Reply, type TrackerRequest } from './server.js';

interface JiraTicket {
  summary: string;
  description?: string | null;
  /** The value of the site's field "Acceptance Criteria". */
  criteria?: unknown;
  /** Keys that it had before it was moved. */
  formerly?: string[];
  /** The account may not see it. */
  restricted?: boolean;
}

const USER = 'reviews@example.com';
const TOKEN = 'stand-in-jira-token';
const NAMES = {
  summary: 'Summary',
  description: 'Description',
  customfield_10035: 'Acceptance Criteria',
  customfield_10040: 'Customer',
};

const error = (status: number, message: string): Reply => ({
  status,
  body: { errorMessages: [message], errors: {} },
});

export const JIRA_RATE_LIMIT: Reply = {
  ...error(429, 'Rate limit exceeded.'),
  headers: { 'retry-after': '60', 'ratelimit-reason': 'jira-burst-based' },
};

/** `tickets` may be changed between runs. Data Center is served under a context path. */
export async function startJira(tickets: Record<string, JiraTicket>, { dataCenter = false } = {}) {
  const context = dataCenter ? '/jira' : '';
  const expected = dataCenter ? `Bearer ${TOKEN}` : `Basic ${btoa(`${USER}:${TOKEN}`)}`;
  const signIn: Reply = { status: 401, body: 'Client must be authenticated.' };

  function issue(asked: string, query: URLSearchParams, isKnown: boolean): Reply {
    // A former key, or one in the wrong case, is answered without a redirect.
    const [key, ticket] =
      Object.entries(tickets).find(([own, { formerly = [] }]) =>
        [own, ...formerly].includes(asked.toUpperCase()),
      ) ?? [];
    if (ticket?.restricted && dataCenter)
      return error(403, 'You do not have the permission to see the specified issue.');
    if (!ticket || ticket.restricted || !isKnown)
      return error(404, 'Issue does not exist or you do not have permission to see it.');
    const { summary, description = null, criteria = null } = ticket;
    const all = { summary, description, customfield_10035: criteria, customfield_10040: 'Initech' };
    const wanted = (query.get('fields') ?? '*all').split(',');
    const fields = Object.fromEntries(
      Object.entries(all).filter(([id]) => wanted.includes('*all') || wanted.includes(id)),
    );
    const names = query.get('expand')?.split(',').includes('names') ? NAMES : undefined;
    return { status: 200, body: { id: '10001', key, names, fields } };
  }

  function answer({ method, url, headers }: TrackerRequest): Reply {
    const route = new RegExp(`^${context}/rest/api/2/(issue|project|myself)(?:/([\\w-]+))?$`);
    const [, resource, id = ''] = route.exec(url.pathname) ?? [];
    if (method !== 'GET' || !resource) return { status: 404, body: '<h1>Page not found</h1>' };
    const isKnown = headers.authorization === expected;
    // Cloud takes a bad token for an anonymous visitor, who sees nothing.
    if (!isKnown && (dataCenter || resource === 'myself')) return signIn;
    if (resource === 'myself')
      return { status: 200, body: dataCenter ? { name: 'reviews' } : { accountId: '5b10a' } };
    if (resource === 'issue') return issue(id, url.searchParams, isKnown);
    return isKnown && Object.keys(tickets).some((key) => key.startsWith(`${id}-`))
      ? { status: 200, body: { id: '10000', key: id } }
      : error(404, `No project could be found with key '${id}'.`);
  }

  const server = await startServer(answer);
  const inputs = {
    'jira-url': server.origin + context,
    'jira-user': dataCenter ? '' : USER,
    'jira-token': TOKEN,
  };
  return { ...server, tickets, inputs };
}
