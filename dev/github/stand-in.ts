import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Files } from '../scratch-repository.js';
import { eventMakers } from './events.js';
import { peopleActions } from './people.js';
import type { Permissions } from './records.js';
import { Api, type Interceptor } from './server.js';
import { FULL_NAME, onNumber, OWNER, REPO, Site, WORKFLOW_BOT } from './site.js';

interface Options {
  /** The first commit on `main`. */
  files?: Files;
  private?: boolean;
  /** Laid over `DEFAULT_PERMISSIONS`; `'none'` takes one away. */
  permissions?: Partial<Permissions>;
  /** Serves the APIs at a GitHub Enterprise Server's addresses. */
  enterprise?: boolean;
}

const DEFAULT_PERMISSIONS: Permissions = {
  actions: 'none',
  contents: 'read',
  issues: 'read',
  'pull-requests': 'write',
  statuses: 'write',
  checks: 'write',
};
const TOKEN = 'stand-in-workflow-token';
const APP_TOKEN = 'stand-in-app-token';

export type StandInGitHub = Awaited<ReturnType<typeof startGitHub>>;

/** A GitHub on loopback with one repository, where `author` may write and `maintainer` maintain. */
export async function startGitHub(options: Options = {}) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const paths = options.enterprise
    ? { rest: '/api/v3', graphql: '/api/graphql' }
    : { rest: '', graphql: '/graphql' };
  const site = new Site(url, url + paths.rest, { ...DEFAULT_PERMISSIONS, ...options.permissions });
  site.repositories.set(FULL_NAME, options.private ? 'private' : 'public');
  site.roles.set('author', 'write').set('maintainer', 'maintain').set('admin', 'admin');
  const { repository } = site.history;
  repository.commit(options.files ?? {}, 'Start the project');

  const tokens = new Map([
    [TOKEN, site.account(WORKFLOW_BOT)],
    [APP_TOKEN, site.account('review-app[bot]')],
  ]);
  const api = new Api(site, tokens, paths);
  server.on('request', (request, response) => {
    api.handle(request, response).catch((error: unknown) => {
      // A client that hangs up halfway through its request has broken no rule.
      if (request.complete) api.violations.push(`The stand-in failed: ${String(error)}`);
      response.destroy();
    });
  });
  const tempDir = mkdtempSync(join(tmpdir(), 'quorum-runner-'));

  return {
    url,
    apiUrl: site.apiUrl,
    graphqlUrl: url + paths.graphql,
    token: TOKEN,
    /** Acts as `review-app[bot]`, with the same permissions. */
    appToken: APP_TOKEN,
    owner: OWNER,
    repo: REPO,
    repository,
    /** Holds the files of workflow runs until `close`. */
    tempDir,
    /** May be changed between runs. */
    permissions: site.permissions,
    settings: site.settings,
    ...peopleActions(site),
    ...eventMakers(site),

    pullRequest: (number: number) => site.pullRequest(number),
    /** Oldest first, like the other lists. */
    statuses: (sha: string) => site.statusesOf(sha),
    checkRuns: (sha: string) => site.checkRuns.filter((run) => run.head_sha === sha),
    comments: (number: number) => onNumber(site.comments, number),
    reviews: (number: number) => onNumber(site.reviews, number),
    reviewComments: (number: number) => onNumber(site.reviewComments, number),
    /** The workflow runs that were asked for. */
    dispatches: site.dispatches,
    requests: api.requests,
    /** Unknown routes, invalid queries, and requests that break a schema or a size limit. */
    violations: api.violations,

    /** Sees each request first, git's too, and may fail it. Returns the way to stop. */
    intercept: (interceptor: Interceptor) => {
      api.interceptors.add(interceptor);
      return () => void api.interceptors.delete(interceptor);
    },

    close: async () => {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
      repository.remove();
      rmSync(tempDir, { recursive: true, force: true });
    },
  };
}
