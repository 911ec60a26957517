import type { Anthropic, ClientOptions } from '@anthropic-ai/sdk';
import type { MessageStream } from '@anthropic-ai/sdk/lib/MessageStream';
import { newFault, rootCause, type Fault } from '../fault.js';

/** What differs between providers in the wording of a fault. All but the first are sentences. */
export interface Advice {
  /** What calls are made with, such as "key". */
  credential: string;
  rejected: string;
  denied: string;
  unknown?: string;
  unreachable?: string;
}

/** What goes with one request. */
interface Sending {
  signal: AbortSignal;
  /** Reaches our `fetch`, which runs once the credential has been found. */
  fetchOptions: NonNullable<ClientOptions['fetchOptions']> & { onSent: () => void };
}

/** One provider's way to a model. */
export interface Route {
  stream: (request: Anthropic.MessageStreamParams, sending: Sending) => MessageStream;
  advice: Advice;
  /** What an error must not show. */
  secrets: readonly string[];
  /** The fault, if this error means that no credential could be had. */
  signInFault?: (error: unknown, show: (text: string) => string) => Fault | undefined;
}

/** Whatever is left unset, the SDK takes from the environment or from a profile on disk. */
export const commonOptions = (silenceMs: number) =>
  ({
    webhookKey: null,
    logLevel: 'off',
    openTelemetry: false,
    maxRetries: 0,
    timeout: silenceMs,
    streamIdleTimeout: silenceMs,
    fetch(url, init?: RequestInit & { onSent?: () => void }) {
      init?.onSent?.();
      return fetch(url, init);
    },
  }) satisfies ClientOptions;

/** No option stops a client's constructor from merging in ANTHROPIC_CUSTOM_HEADERS. */
export function resetHeaders(client: object, headers: ClientOptions['defaultHeaders'] = {}): void {
  (client as { _options: ClientOptions })._options.defaultHeaders = headers;
}

/** The SDK adds /v1/messages, and servers' manuals often give their address with some of that. */
export const apiRoot = (baseUrl: string | null): string =>
  baseUrl?.replace(/(\/v1(\/messages)?)?\/*$/, '') ?? 'https://api.anthropic.com';

const NETWORK_TROUBLE = /^(ECONN|ETIMEDOUT|EAI_AGAIN|EPIPE|UND_ERR_)/;

export const isPassingStatus = (status: number): boolean =>
  status >= 500 || status === 408 || status === 429;

/** Google's library has the status on the error, and AWS's in its metadata. */
function statusIn(error: unknown): number | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  const { status, $metadata, cause } = error as {
    status?: unknown;
    $metadata?: { httpStatusCode?: number };
    cause?: unknown;
  };
  return typeof status === 'number' ? status : ($metadata?.httpStatusCode ?? statusIn(cause));
}

/** Tells a cloud's token service that is in trouble from a credential that is missing or refused. */
export function cloudSignInFault(error: unknown, lacking: string, fix: string): Fault {
  const status = statusIn(error);
  const passing =
    status === undefined ? NETWORK_TROUBLE.test(rootCause(error)) : isPassingStatus(status);
  if (!passing) return newFault('credentials', 'session', lacking, fix);
  const cause = `The cloud's sign-in service failed (${status ?? rootCause(error)}).`;
  return newFault('outage', 'passing', cause);
}
