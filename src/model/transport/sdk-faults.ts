import { apiFault, CHECK_URL } from './api-faults.js';
import { rootCause, type Fault } from '../fault.js';
import type { Route } from '../providers/route.js';

type Sdk = typeof import('@anthropic-ai/sdk');

const MAX_DETAIL_LENGTH = 300;

/** Anthropic and Vertex AI put it under `error`, the latter in a list. Bedrock has it on top. */
function messageIn(body: unknown): string {
  if (typeof body !== 'object' || body === null) return '';
  if (Array.isArray(body)) return messageIn(body[0]);
  if ('error' in body) return typeof body.error === 'string' ? body.error : messageIn(body.error);
  return 'message' in body && typeof body.message === 'string' ? body.message : '';
}

/** A gateway may echo the key in its error. */
const showable = (text: string, { secrets }: Route): string =>
  Array.from(
    secrets
      .reduce((masked, secret) => masked.replaceAll(secret, '***'), text)
      .replace(/\s+/g, ' ')
      .trim(),
  )
    .slice(0, MAX_DETAIL_LENGTH)
    .join('');

interface Circumstances {
  sdk: Sdk;
  route: Route;
  baseUrl: string | null;
  model: string;
  /** Whether any of the reply had arrived. */
  begun: boolean;
}

/** Reads what an SDK throws. */
export function faultOf(
  error: unknown,
  { sdk, route, baseUrl, model, begun }: Circumstances,
): Fault {
  const show = (text: string) => showable(text, route);
  const signInFault = route.signInFault?.(error, show);
  if (signInFault) return signInFault;
  if (error instanceof sdk.APIConnectionTimeoutError) {
    return { code: 'timeout', reach: 'passing', cause: 'The model API stopped answering.' };
  }
  if (error instanceof sdk.APIError && !(error instanceof sdk.APIConnectionError)) {
    const {
      status,
      headers,
      type,
      errorCode,
      error: body,
    } = error as InstanceType<Sdk['APIError']>;
    const message = show(messageIn(body));
    return apiFault({ status, headers, type, code: errorCode, message }, model, route.advice);
  }
  const detail = show(rootCause(error));
  const hint = baseUrl === null ? (route.advice.unreachable ?? '') : CHECK_URL;
  return {
    code: 'outage',
    reach: 'passing',
    cause: begun
      ? `The model's reply broke off (${detail}).`
      : `The model API could not be reached (${detail}). ${hint}`.trim(),
  };
}
