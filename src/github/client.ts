import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/rest';
import {
  gitHubFaultOf,
  GitHubError,
  isGeneral,
  isPassing,
  type GitHubFault,
  type Purpose,
} from './faults.js';

export interface RepositoryName {
  owner: string;
  repo: string;
}

export interface ClientOptions {
  token: string;
  apiUrl: string;
  graphqlUrl: string;
  repository: RepositoryName;
  /** Why the token is read-only whatever the workflow asks for, and what to do; else null. */
  restriction: string | null;
  signal: AbortSignal;
  timeoutMs?: number;
  /** One wait for each retry. */
  retryWaitsMs?: readonly number[];
  /** How long requests fail unsent once GitHub is out. By default, as long as the retries wait. */
  restMs?: number;
}

/** GraphQL answers in part: a field that failed is null, and has an entry in `errors`. */
export interface GraphqlAnswer<Data> {
  data?: Data | null;
  errors?: { type?: string; message: string; path?: (string | number)[] }[];
}

/** One page of a GraphQL connection. */
export interface GraphqlPage<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

type Call<Value> = (octokit: Octokit) => Promise<Value>;

const API_VERSION = '2022-11-28';
const TIMEOUT_MS = 30_000;
const RETRY_WAITS_MS = [300, 1500, 4000];

/** One kind of request may be down alone. Two in a row show that GitHub is. */
const MOST_FAILURES = 2;

/** GraphQL reports what REST would call a 5xx with status 200. */
const isServerTrouble = ({ type = '', message }: { type?: string; message: string }): boolean =>
  ['INTERNAL', 'SERVICE_UNAVAILABLE'].includes(type) || /^Something went wrong/i.test(message);

const ignore = (): void => undefined;

/** The time limit covers the body too. */
const fetchWithin =
  (timeoutMs: number, signal: AbortSignal) =>
  async (url: string, init: RequestInit): Promise<Response> => {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(url, { ...init, signal: AbortSignal.any([signal, timeout]) });
      const body = await response.arrayBuffer();
      const whole = new Response(body.byteLength === 0 ? null : body, response);
      // A copy has no address, which Octokit needs to page through a list that has a count.
      return Object.defineProperty(whole, 'url', { value: response.url });
    } catch (error) {
      throw timeout.aborted ? new Error(`timed out after ${timeoutMs / 1000} s`) : error;
    }
  };

/** One repository on GitHub. Requests have a time limit, and fail with a GitHubError. */
export class GitHub {
  readonly repository: RepositoryName;
  readonly #options: ClientOptions;
  readonly #octokit: Octokit;
  /** How many requests have ended with a general fault since the last that worked. */
  #failures = 0;
  #outage: { fault: GitHubFault; until: number } | undefined;

  constructor(options: ClientOptions) {
    this.repository = options.repository;
    this.#options = options;
    this.#octokit = new Octokit({
      auth: options.token,
      baseUrl: options.apiUrl.replace(/\/+$/, ''),
      userAgent: 'quorum-review',
      log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
      request: { fetch: fetchWithin(options.timeoutMs ?? TIMEOUT_MS, options.signal) },
    });
    this.#octokit.hook.before('request', ({ headers }) => {
      headers['x-github-api-version'] = API_VERSION;
    });
    // Octokit hands back JSON that broke off as text, with no error.
    this.#octokit.hook.after('request', ({ status, data }) => {
      if (status !== 204 && typeof data === 'string') throw new Error('the answer broke off');
    });
  }

  /** The same client, stopped by another signal, and willing to try GitHub again. */
  until(signal: AbortSignal): GitHub {
    const { retryWaitsMs: usual = RETRY_WAITS_MS } = this.#options;
    // An outage has had its retries, so one more is enough to learn whether it is over.
    const retryWaitsMs = this.#failures >= MOST_FAILURES ? usual.slice(-1) : usual;
    return new GitHub({ ...this.#options, signal, retryWaitsMs });
  }

  /** For reads, and writes that are safe to repeat. */
  send<Value>(purpose: Purpose, call: Call<Value>): Promise<Value> {
    return this.create(purpose, call, () => Promise.resolve(undefined));
  }

  /** A create may have worked although its answer was lost, so `find` looks before each repeat. */
  async create<Value>(
    purpose: Purpose,
    call: Call<Value>,
    find: () => Promise<Value | undefined>,
  ): Promise<Value> {
    const { signal, restriction, retryWaitsMs = RETRY_WAITS_MS } = this.#options;
    const failure = (fault: GitHubFault) => new GitHubError(fault, purpose, restriction);
    if (this.#outage && performance.now() < this.#outage.until) throw failure(this.#outage.fault);
    for (let attempt = 0; ; attempt++) {
      try {
        const value = await call(this.#octokit);
        this.#failures = 0;
        return value;
      } catch (error) {
        signal.throwIfAborted();
        const fault = gitHubFaultOf(error, Date.now());
        const wait = retryWaitsMs[attempt];
        if (wait === undefined || !isPassing(fault)) {
          if (isGeneral(fault) && ++this.#failures >= MOST_FAILURES) {
            const { restMs = retryWaitsMs.reduce((sum, each) => sum + each, 0) } = this.#options;
            this.#outage = { fault, until: performance.now() + restMs };
          }
          throw failure(fault);
        }
        await sleep(fault.rateLimitMs ?? wait, undefined, { signal });
      }
      const found = await find();
      if (found !== undefined) return found;
    }
  }

  query<Data>(
    purpose: Purpose,
    query: string,
    variables: Record<string, string | number> = {},
  ): Promise<GraphqlAnswer<Data>> {
    return this.send(purpose, async (octokit) => {
      const url = this.#options.graphqlUrl;
      const response = await octokit.request({ method: 'POST', url, data: { query, variables } });
      const answer = response.data as GraphqlAnswer<Data>;
      const limit = answer.errors?.find(({ type = '' }) => type.startsWith('RATE_LIMIT'));
      // It comes with status 200, and with the same headers as REST's.
      if (limit)
        throw Object.assign(new Error(limit.message), { response: { ...response, status: 429 } });
      const trouble = answer.errors?.find(isServerTrouble);
      if (trouble) throw new Error(trouble.message);
      return answer;
    });
  }
}

/** The error for a query that gave none of what was asked. */
export function unanswered(purpose: Purpose, { errors }: GraphqlAnswer<unknown>): GitHubError {
  const message = errors?.[0]?.message ?? 'nothing';
  return new GitHubError({ code: 'no-data', status: 200, message, rateLimitMs: null }, purpose);
}
