import type { Anthropic, ClientOptions } from '@anthropic-ai/sdk';
import { apiFault, CHECK_KEY, CHECK_URL } from './api-faults.js';
import type { Connection } from './connection.js';
import { messageOf, stoppedBy, type Fault } from './fault.js';

type Sdk = typeof import('@anthropic-ai/sdk');

export type Exchange =
  | { message: Anthropic.Message }
  /** `accepted`: the API may have worked on it. `partial`: what had arrived when it broke. */
  | { fault: Fault; accepted: boolean; partial: Anthropic.Message | undefined };

/** Sends one request, once. */
export type Send = (
  request: Anthropic.MessageStreamParams,
  onStart: () => void,
) => Promise<Exchange>;

const MAX_DETAIL_LENGTH = 300;
const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT|bad port/i;

/** Why no call can work over this connection, if that is plain without trying. */
export function connectionFault({ apiKey, baseUrl }: Connection): string | null {
  if (baseUrl !== null && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    return `The model API's base URL is not an http or https address. ${CHECK_URL}`;
  }
  if (baseUrl === null && !apiKey.trim()) return `There is no key for the model API. ${CHECK_KEY}`;
  if (/[^ -~]/.test(apiKey.trim())) {
    return `The model API key holds a line break or another character that no key has. ${CHECK_KEY}`;
  }
  return null;
}

function rootCause(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  if ('cause' in error && error.cause) return rootCause(error.cause);
  return 'code' in error && typeof error.code === 'string' ? error.code : messageOf(error);
}

function createClient(sdk: Sdk, apiKey: string, baseUrl: string | null, silenceMs: number) {
  // Whatever is left unset here, the SDK takes from the environment or from a profile on disk.
  const client = new sdk.Anthropic({
    apiKey: apiKey || 'unused',
    baseURL: baseUrl ?? 'https://api.anthropic.com',
    webhookKey: null,
    logLevel: 'off',
    openTelemetry: false,
    maxRetries: 0,
    timeout: silenceMs,
    streamIdleTimeout: silenceMs,
  });
  // No option stops the constructor from merging in ANTHROPIC_CUSTOM_HEADERS.
  const { _options: options } = client as unknown as { _options: ClientOptions };
  options.defaultHeaders = apiKey ? {} : { Authorization: null };
  return client;
}

/** Loads the SDK, which runs that call no model never pay for. */
export async function connect(
  connection: Connection,
  silenceMs: number,
  signal: AbortSignal,
): Promise<Send> {
  const sdk = await import('@anthropic-ai/sdk');
  const apiKey = connection.apiKey.trim();
  const client = createClient(sdk, apiKey, connection.baseUrl, silenceMs);

  // A gateway may echo the key in its error.
  const showable = (text: string) =>
    Array.from((apiKey ? text.replaceAll(apiKey, '***') : text).replace(/\s+/g, ' ').trim())
      .slice(0, MAX_DETAIL_LENGTH)
      .join('');

  function faultOf(error: unknown, model: string, begun: boolean): Fault {
    if (signal.aborted) return stoppedBy(signal);
    if (error instanceof sdk.APIConnectionTimeoutError) {
      return { reach: 'passing', cause: 'The model API stopped answering.' };
    }
    if (error instanceof sdk.APIError && !(error instanceof sdk.APIConnectionError)) {
      const { status, headers, type, errorCode, apiMessage } = error as InstanceType<
        Sdk['APIError']
      >;
      const message = showable(typeof apiMessage === 'string' ? apiMessage : '');
      return apiFault({ status, headers, type, code: errorCode, message }, model);
    }
    const detail = showable(rootCause(error));
    const hint = connection.baseUrl === null ? '' : ` ${CHECK_URL}`;
    return {
      reach: 'passing',
      cause: begun
        ? `The model's reply broke off (${detail}).`
        : `The model API could not be reached (${detail}).${hint}`,
    };
  }

  return async (request, onStart) => {
    let partial: Anthropic.Message | undefined;
    try {
      const stream = client.messages.stream(request, { signal });
      stream.on('streamEvent', (event, snapshot) => {
        partial = snapshot;
        if (event.type === 'message_start') onStart();
      });
      return { message: await stream.finalMessage() };
    } catch (error) {
      const turnedAway =
        (error instanceof sdk.APIError && error.status !== undefined) ||
        NEVER_CONNECTED.test(rootCause(error));
      const begun = partial !== undefined;
      return {
        fault: faultOf(error, request.model, begun),
        accepted: begun || !turnedAway,
        partial,
      };
    }
  };
}
