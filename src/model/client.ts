import type { Anthropic } from '@anthropic-ai/sdk';
import { apiFault, CHECK_KEY, CHECK_URL } from './api-faults.js';
import type { Connection } from './connection.js';
import { rootCause, stoppedBy, type Fault } from './fault.js';
import { openRoute } from './providers/open.js';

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
export function connectionFault({ apiKey, baseUrl, provider }: Connection): string | null {
  if (baseUrl !== null && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    return `The model API's base URL is not an http or https address. ${CHECK_URL}`;
  }
  if (provider) return null;
  if (baseUrl === null && !apiKey.trim()) return `There is no key for the model API. ${CHECK_KEY}`;
  if (/[^ -~]/.test(apiKey.trim())) {
    return `The model API key holds a line break or another character that no key has. ${CHECK_KEY}`;
  }
  return null;
}

/** Anthropic and Vertex AI put it under `error`, the latter in a list. Bedrock has it on top. */
function messageIn(body: unknown): string {
  if (typeof body !== 'object' || body === null) return '';
  if (Array.isArray(body)) return messageIn(body[0]);
  if ('error' in body) return typeof body.error === 'string' ? body.error : messageIn(body.error);
  return 'message' in body && typeof body.message === 'string' ? body.message : '';
}

/** Loads the SDK, which runs that call no model never pay for. */
export async function connect(
  connection: Connection,
  silenceMs: number,
  signal: AbortSignal,
): Promise<Send> {
  const sdk = await import('@anthropic-ai/sdk');
  const route = await openRoute(connection, silenceMs, signal);

  // A gateway may echo the key in its error.
  const showable = (text: string) =>
    Array.from(
      route.secrets
        .reduce((masked, secret) => masked.replaceAll(secret, '***'), text)
        .replace(/\s+/g, ' ')
        .trim(),
    )
      .slice(0, MAX_DETAIL_LENGTH)
      .join('');

  function faultOf(error: unknown, model: string, begun: boolean): Fault {
    if (signal.aborted) return stoppedBy(signal);
    if (error instanceof sdk.APIConnectionTimeoutError) {
      return { reach: 'passing', cause: 'The model API stopped answering.' };
    }
    if (error instanceof sdk.APIError && !(error instanceof sdk.APIConnectionError)) {
      const {
        status,
        headers,
        type,
        errorCode,
        error: body,
      } = error as InstanceType<Sdk['APIError']>;
      const message = showable(messageIn(body));
      return apiFault({ status, headers, type, code: errorCode, message }, model, route.advice);
    }
    const detail = showable(rootCause(error));
    const hint = connection.baseUrl === null ? (route.advice.unreachable ?? '') : CHECK_URL;
    return {
      reach: 'passing',
      cause: begun
        ? `The model's reply broke off (${detail}).`
        : `The model API could not be reached (${detail}). ${hint}`.trim(),
    };
  }

  return async (request, onStart) => {
    let partial: Anthropic.Message | undefined;
    try {
      const stream = route.stream(request, signal);
      stream.on('streamEvent', (event, snapshot) => {
        partial = snapshot;
        if (event.type === 'message_start') onStart();
      });
      return { message: await stream.finalMessage() };
    } catch (error) {
      const signInFault = signal.aborted ? undefined : route.signInFault?.(error, showable);
      if (signInFault) return { fault: signInFault, accepted: false, partial };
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
