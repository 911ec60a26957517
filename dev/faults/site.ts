import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { eventMakers } from '../github/events.js';
import { peopleActions } from '../github/people.js';
import { Api } from '../github/server.js';
import { FULL_NAME, Site, WORKFLOW_BOT } from '../github/site.js';

export const TOKEN = 'stand-in-workflow-token';

const copyOf = (record: object): object =>
  Object.fromEntries(
    Object.entries(record).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.slice() : value,
    ]),
  );

/** The stand-in GitHub, able to go back to an earlier state, so that one serves a whole story. */
export async function startSite() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const site = new Site(url, url, {
    actions: 'none',
    contents: 'write',
    issues: 'read',
    'pull-requests': 'write',
    statuses: 'write',
    checks: 'write',
  });
  site.repositories.set(FULL_NAME, 'public');
  site.roles.set('author', 'write').set('maintainer', 'maintain');
  const tokens = new Map([[TOKEN, site.account(WORKFLOW_BOT)]]);
  const api = new Api(site, tokens, { rest: '', graphql: '/graphql' });
  server.on('request', (request, response) => {
    api.handle(request, response).catch(() => response.destroy());
  });
  const { repository } = site.history;

  /** Gives the way back to now. Nothing may be pushed afterwards: git's answers are remembered. */
  function checkpoint(): () => void {
    const git = repository.git.bind(repository);
    const answers = new Map<string, string>();
    repository.git = (...args) => {
      const answer = answers.get(args.join(' ')) ?? git(...args);
      answers.set(args.join(' '), answer);
      return answer;
    };
    const { comments, statuses, checkRuns, reviews, reviewComments } = site;
    const lists: object[][] = [comments, statuses, checkRuns, reviews, reviewComments];
    const saved = lists.map((list) => ({ list, records: list.map(copyOf) }));
    return () => {
      for (const { list, records } of saved) list.splice(0, Infinity, ...records.map(copyOf));
      api.requests.length = 0;
    };
  }

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
    repository.remove();
  }

  return { site, api, repository, checkpoint, close, ...peopleActions(site), ...eventMakers(site) };
}

export type RewindableSite = Awaited<ReturnType<typeof startSite>>;
