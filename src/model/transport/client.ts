import type { Anthropic } from '@anthropic-ai/sdk';
import type { Connection } from '../connection.js';
import { newFault, rootCause, type Fault } from '../fault.js';
import type { Route } from '../providers/route.js';
import { CHECK_KEY, CHECK_URL, faultOf, SET_WORKSPACE } from './faults.js';
import { Watch, type Timing } from './watch.js';

/** Loads the one provider that is named. No other ever takes its place. */
async function openRoute(
  connection: Connection,
  { silence: silenceMs, attempt }: Pick<Timing, 'silence' | 'attempt'>,
  signal: AbortSignal,
): Promise<Route> {
  const { provider, baseUrl } = connection;
  switch (provider?.name) {
    case undefined:
      return (await import('../providers/endpoint.js')).endpointRoute(connection, silenceMs);
    case 'federation':
      return (await import('../providers/federation.js')).federationRoute(
        provider,
        baseUrl,
        silenceMs,
        signal,
      );
    case 'bedrock':
      // It sends no pings, so a model that thinks unseen is silent for as long as it thinks.
      return (await import('../providers/bedrock.js')).bedrockRoute(
        provider.region,
        baseUrl,
        Math.max(silenceMs, attempt),
      );
    case 'vertex':
      return (await import('../providers/vertex.js')).vertexRoute(provider, baseUrl, silenceMs);
  }
}

export type Exchange =
  | { message: Anthropic.Message }
  /** `accepted`: the API may have worked on it. `partial`: what had arrived when it broke. */
  | {
      fault: Fault;
      accepted: boolean;
      partial: Anthropic.Message | undefined;
      unauthorized: boolean;
    };

/** Sends one request, once, unless a token has to be renewed for it. */
export type Send = (
  request: Anthropic.MessageStreamParams,
  onStart: () => void,
) => Promise<Exchange>;

const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT|bad port/i;

/** Why no call can work over this connection, if that is plain without trying. */
export function connectionFault({
  apiKey,
  baseUrl,
  workspaceId = '',
  provider,
}: Connection): Fault | null {
  const fault = (problem: string, fix: string) => newFault('credentials', 'session', problem, fix);
  if (baseUrl !== null && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    return fault("The model API's base URL is not an http or https address.", CHECK_URL);
  }
  if (provider) return null;
  if (baseUrl === null && !apiKey.trim())
    return fault('There is no key for the model API.', CHECK_KEY);
  if (/[^ -~]/.test(apiKey.trim())) {
    return fault(
      'The model API key holds a line break or another character that no key has.',
      CHECK_KEY,
    );
  }
  if (/[^!-~]/.test(workspaceId))
    return fault(
      'The workspace id holds a space or another character that no id has.',
      SET_WORKSPACE,
    );
  return null;
}

/** Loads the SDK, which runs that call no model never pay for. */
export async function connect(
  connection: Connection,
  timing: Pick<Timing, 'silence' | 'signIn' | 'attempt'>,
  signal: AbortSignal,
): Promise<Send> {
  const sdk = await import('@anthropic-ai/sdk');
  const { baseUrl, provider } = connection;
  let current: Promise<Route> | undefined = openRoute(connection, timing, signal);
  await current;

  async function send(...[request, onStart]: Parameters<Send>): Promise<Exchange> {
    const opening = (current ??= openRoute(connection, timing, signal));
    const route = await opening;
    const watch = new Watch(signal, timing);
    let partial: Anthropic.Message | undefined;
    try {
      const fetchOptions = { onSent: watch.onSent };
      const stream = route.stream(request, { signal: watch.signal, fetchOptions });
      stream.on('streamEvent', (event, snapshot) => {
        partial = snapshot;
        if (event.type === 'message_start') onStart();
      });
      return { message: await watch.race(stream.finalMessage()) };
    } catch (error) {
      const status: unknown = error instanceof sdk.APIError ? error.status : undefined;
      // A client holds on to its sign-in, even one that stalled, failed or was revoked.
      if (provider && current === opening && (!watch.sent || status === 401)) current = undefined;
      const turnedAway =
        !watch.sent || status !== undefined || NEVER_CONNECTED.test(rootCause(error));
      const begun = partial !== undefined;
      const fault =
        watch.fault ?? faultOf(error, { sdk, route, baseUrl, model: request.model, begun });
      return { fault, accepted: begun || !turnedAway, partial, unauthorized: status === 401 };
    } finally {
      watch.end();
    }
  }

  // A key stays rejected, but a provider's token can be had anew.
  return async (...call) => {
    const exchange = await send(...call);
    return provider && 'fault' in exchange && exchange.unauthorized ? send(...call) : exchange;
  };
}
