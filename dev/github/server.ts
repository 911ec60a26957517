import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Contract } from './contract.js';
import { serveGit } from './git-backend.js';
import { serveGraphql } from './graphql/execute.js';
import type { Account } from './records.js';
import { found, Refusal, type Reply } from './replies.js';
import { routes } from './routes/all.js';
import { FULL_NAME, type Site } from './site.js';

export interface SeenRequest {
  method: string;
  /** Decoded, without the query or an Enterprise Server's `/api` prefix. */
  path: string;
  query: Record<string, string>;
  body: unknown;
  /** Absent while the request is unanswered, and after a drop or a stall. */
  status?: number;
}

type Failure = Reply | 'drop' | 'stall';
/** `afterApplying` lets the request take effect, and then fails in place of the answer. */
type Fault = Failure | { afterApplying: Failure };
export type Interceptor = (request: SeenRequest) => Fault | undefined | Promise<Fault | undefined>;

const GIT_PATH = new RegExp(`^/${FULL_NAME}(?:\\.git)?(/info/refs|/git-upload-pack)$`);

// Shared, so that each of its schemas is compiled once.
let contract: Contract | undefined;

/** The HTTP face of the stand-in: authenticates, dispatches, records and injects faults. */
export class Api {
  readonly requests: SeenRequest[] = [];
  readonly violations: string[] = [];
  readonly interceptors = new Set<Interceptor>();
  readonly #contract = (contract ??= new Contract());

  constructor(
    private readonly site: Site,
    private readonly tokens: Map<string, Account>,
    private readonly paths: { rest: string; graphql: string },
  ) {}

  async handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(this.site.url + (incoming.url ?? '/'));
    const raw = await buffer(incoming);
    const request: SeenRequest = {
      method: incoming.method ?? 'GET',
      path: decodeURIComponent(url.pathname).replace(/^\/api(\/v3)?(?=\/)/, ''),
      query: Object.fromEntries(url.searchParams),
      body: parseJson(raw),
    };
    this.requests.push(request);
    const report = (violation: string) => {
      this.violations.push(`${request.method} ${url.pathname}: ${violation}`);
    };
    const answer = () =>
      this.#dispatch(incoming, url, raw, request, report).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        if (error.details.violation) report(error.details.violation);
        return error.reply;
      });

    let outcome: Fault | undefined;
    for (const interceptor of this.interceptors) outcome ??= await interceptor(request);
    if (typeof outcome === 'object' && 'afterApplying' in outcome) {
      await answer();
      outcome = outcome.afterApplying;
    }
    outcome ??= await answer();
    if (outcome === 'drop') response.destroy();
    else if (outcome !== 'stall') {
      request.status = outcome.status;
      send(response, outcome);
    }
  }

  async #dispatch(
    { headers }: IncomingMessage,
    url: URL,
    raw: Buffer,
    { method, body }: SeenRequest,
    report: (violation: string) => void,
  ): Promise<Reply> {
    const { site, paths } = this;
    const [scheme = '', secret = ''] = headers.authorization?.split(' ') ?? [];
    const service = GIT_PATH.exec(url.pathname)?.[1];
    if (service) {
      const password = Buffer.from(secret, 'base64').toString().split(':')[1] ?? '';
      if (!/^basic$/i.test(scheme) || !this.tokens.has(password))
        return { status: 401, headers: { 'www-authenticate': 'Basic realm="GitHub"' } };
      if (!site.allows('contents', 'read')) throw new Refusal(404, 'Repository not found.');
      const query = url.search.slice(1);
      return serveGit(site.history.repository.dir, { method, service, query, headers, body: raw });
    }

    const viewer = /^(token|bearer)$/i.test(scheme) ? this.tokens.get(secret) : undefined;
    if (!viewer) throw new Refusal(401, 'Bad credentials');
    if (raw.length > 0 && body === undefined)
      throw new Refusal(400, 'Problems parsing JSON', { violation: 'the body is not JSON' });
    if (method === 'POST' && url.pathname === paths.graphql)
      return serveGraphql(site, viewer, body, report);

    const path = url.pathname.startsWith(paths.rest) ? url.pathname.slice(paths.rest.length) : '';
    const { operation, params } = this.#contract.match(method, path);
    const repository = params.owner ? `${params.owner}/${found(params.repo)}` : FULL_NAME;
    if (!site.isVisible(repository)) throw new Refusal(404, 'Not Found');
    for (const name of this.#contract.check(operation, url.searchParams, body))
      report(`unknown parameter ${name}`);
    const access = method === 'GET' ? 'read' : 'write';
    return found(routes[operation.id])({ site, viewer, url, repository, params, body, access });
  }
}

function parseJson(raw: Buffer): unknown {
  try {
    return JSON.parse(raw.toString());
  } catch {
    return undefined;
  }
}

function send(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers });
  if (typeof body === 'string' || Buffer.isBuffer(body)) response.end(body);
  else response.end(JSON.stringify(body ?? { message: response.statusMessage }));
}
