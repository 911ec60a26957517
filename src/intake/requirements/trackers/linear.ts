import { isMapping } from '../../../core/schema.js';
import {
  settingName,
  TrackerError,
  valueOf,
  type Tracker,
  type TrackerAccess,
} from '../tracker.js';
import { send, unexpected, type TrackerResponse, type Service } from './request.js';

const DEFAULT_URL = 'https://api.linear.app/graphql';
const ISSUE = 'query ($key: String!) { issue(id: $key) { identifier url title description } }';
const TEAM = 'query ($key: String!) { teams(filter: { key: { eq: $key } }) { nodes { key } } }';

const errorsIn = ({ json }: TrackerResponse): Record<string, unknown>[] =>
  Array.isArray(json.errors) ? json.errors.filter(isMapping) : [];

const hasCode = (answer: TrackerResponse, ...codes: unknown[]): boolean =>
  errorsIn(answer).some(
    ({ extensions }) => isMapping(extensions) && codes.includes(extensions.code),
  );

/** Its code is that of any bad input, so only the message tells. */
const isNotFound = ({ message }: Record<string, unknown>): boolean =>
  typeof message === 'string' && message.startsWith('Entity not found');

export function linear(access: TrackerAccess, signal?: AbortSignal): Tracker {
  const address = valueOf(access, 'linear-url', DEFAULT_URL);
  const token = valueOf(access, 'linear-api-key');
  const service: Service = {
    title: 'Linear',
    access,
    address: 'linear-url',
    // An API key is refused with the word, and an OAuth token without it.
    authorization: token.startsWith('lin_oauth_') ? `Bearer ${token}` : token,
    signal,
    isBusy: (answer) => hasCode(answer, 'RATELIMITED', 'INTERNAL_ERROR', 'INTERNAL_SERVER_ERROR'),
  };

  /** The query's one field, or null when there is no such thing. */
  async function ask(query: string, key: string, field: string) {
    const answer = await send(service, address, { query, variables: { key } });
    if ([401, 403].includes(answer.status) || hasCode(answer, 'AUTHENTICATION_ERROR', 'FORBIDDEN'))
      throw new TrackerError(
        'setup',
        'Linear refused the key.',
        `Set ${settingName(access, 'linear-api-key')} to a key that may read issues.`,
      );
    const errors = errorsIn(answer);
    if (errors.length > 0 && errors.every(isNotFound)) return null;
    const found = isMapping(answer.json.data) ? answer.json.data[field] : undefined;
    // Data that comes with an error may lack the description.
    if (errors.length > 0 || !isMapping(found)) throw unexpected(service, answer);
    return { answer, found };
  }

  return {
    async sees(team) {
      const nodes = (await ask(TEAM, team, 'teams'))?.found.nodes;
      return Array.isArray(nodes) && nodes.length > 0;
    },
    async read(asked) {
      const reply = await ask(ISSUE, asked, 'issue');
      if (reply === null) return null;
      const { identifier: key, url, title, description } = reply.found;
      const body = description === null ? '' : description;
      if (typeof key !== 'string' || typeof title !== 'string' || typeof body !== 'string')
        throw unexpected(service, reply.answer);
      return { key, title, body, url: typeof url === 'string' && /^https:/.test(url) ? url : null };
    },
  };
}
