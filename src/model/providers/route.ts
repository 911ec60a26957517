import type { Anthropic, ClientOptions } from '@anthropic-ai/sdk';
import type { MessageStream } from '@anthropic-ai/sdk/lib/MessageStream';
import type { Fault } from '../fault.js';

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
