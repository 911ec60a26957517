import type { Interceptor } from '../github/server.js';
import * as reply from '../model/replies.js';

export type Service = 'github' | 'git' | 'model';

/** One way for a call to fail. */
export interface Fault {
  name: string;
  /** Met once, it must go unnoticed. */
  transient: boolean;
  graphqlOnly?: true;
  /** For GitHub, and for git unless that has its own. */
  http: Awaited<ReturnType<Interceptor>>;
  git?: Fault['http'];
  model: reply.Reply;
}

const status = (name: string, transient: boolean, headers: Record<string, string> = {}): Fault => ({
  name,
  transient,
  http: { status: parseInt(name), headers },
  model: reply.httpError(parseInt(name), { headers }),
});

export const STALL: Fault = {
  name: 'a stall',
  transient: true,
  http: 'stall',
  model: reply.stalled(),
};

const GIT_CONTENT = { 'content-type': 'application/x-git-upload-pack-advertisement' };

const FAULTS: Fault[] = [
  ...['401', '403', '404', '422'].map((name) => status(name, false)),
  status('429 with a short wait', true, { 'retry-after': '0' }),
  status('429 with a long wait', false, { 'retry-after': '3600' }),
  status('500', true),
  { ...status('502 after applying', true), http: { afterApplying: { status: 502 } } },
  status('529', true),
  { name: 'a dropped connection', transient: true, http: 'drop', model: reply.dropped() },
  STALL,
  {
    name: 'a mid-stream error',
    transient: true,
    http: { afterApplying: { status: 200, body: '{"data":' } },
    git: { status: 200, headers: GIT_CONTENT, body: '001e# serv' },
    model: reply.midStreamError(),
  },
];

const inGraphql = (
  name: string,
  transient: boolean,
  error: object,
  headers: Record<string, string> = {},
): Fault => ({
  ...status('500', transient),
  name,
  graphqlOnly: true,
  http: { status: 200, headers, body: { data: { repository: null }, errors: [error] } },
});

const RATE_LIMITED = { type: 'RATE_LIMITED', message: 'API rate limit exceeded.' };

const GRAPHQL_FAULTS = [
  inGraphql('a rate limit with a short wait', true, RATE_LIMITED, { 'retry-after': '0' }),
  inGraphql('a rate limit with a long wait', false, RATE_LIMITED, { 'retry-after': '3600' }),
  inGraphql('an internal error', true, { message: 'Something went wrong.' }),
  inGraphql('a hidden repository', false, { type: 'NOT_FOUND', message: 'Could not resolve.' }),
];

/** A call of a run. `name` counts repeats, so it is the same whatever order parallel calls take. */
export interface Call {
  service: Service;
  name: string;
}

export interface Injection {
  call: Call;
  fault: Fault;
  /** `lasting` fails every later call to the service too. `cancelled` also stops the run. */
  manner: 'once' | 'lasting' | 'cancelled';
}

export const injectionsAt = (call: Call): Injection[] => [
  ...[...FAULTS, ...(call.name.includes('/graphql') ? GRAPHQL_FAULTS : [])].flatMap((fault) =>
    (['once', 'lasting'] as const).map((manner) => ({ call, fault, manner })),
  ),
  { call, fault: { ...STALL, http: { afterApplying: 'stall' } }, manner: 'cancelled' },
];
