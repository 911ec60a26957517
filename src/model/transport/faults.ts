import { newFault, rootCause, type Fault } from '../fault.js';
import type { Advice, Route } from '../providers/route.js';

/** An error response, or an error event in a stream, which has no status. */
interface ApiError {
  status: number | undefined;
  type: string | null;
  code: string | null;
  /** Safe to show. */
  message: string;
  headers: Headers | undefined;
}

export const CHECK_KEY = 'Check the anthropic-api-key input or ANTHROPIC_API_KEY.';
export const CHECK_URL = 'Check the anthropic-base-url input or ANTHROPIC_BASE_URL.';
export const SET_WORKSPACE =
  "Set the anthropic-workspace-id input or ANTHROPIC_WORKSPACE_ID to the workspace's id (wrkspc_…).";

const ADD_CREDIT = "Add credit or raise the account's spend limit, then run the review again.";
const CHECK_MODEL =
  'It may be retired or misspelt: check the model, triage-model and fallback-model settings, and the base URL if you set one.';

/** Bedrock says this with status 400. */
const UNKNOWN_MODEL = /model identifier is invalid|on-demand throughput/i;
const TOO_LONG = /(prompt|input) is too long|exceeds the available context|maximum context length/i;
/** Vertex AI's default organization policy refuses strict tools under these names. */
const STRICT_FORBIDDEN = /structured[ _-]outputs?|allowedPartnerModelFeatures/i;
const BILLING = /credit balance|spend(ing)?[ _]limit|usage limit|billing/i;

function requestedWait(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after') ?? '';
  const wait = [
    parseFloat(headers?.get('retry-after-ms') ?? ''),
    parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ].find((candidate) => !Number.isNaN(candidate));
  return wait === undefined ? undefined : Math.max(0, wait);
}

function byStatus({ status, type, code, message }: ApiError, model: string, advice: Advice): Fault {
  const label = status === undefined ? 'mid-reply' : String(status);
  const said = message ? `(${label}: ${message})` : `(${label})`;
  if (status === 401) {
    const cause = `The model API rejected the ${advice.credential} (401).`;
    return newFault('credentials', 'session', cause, advice.rejected);
  }
  if ((status === 400 || status === 403) && STRICT_FORBIDDEN.test(message)) {
    const cause = `The model API does not allow strict tools for ${model} ${said}.`;
    return { ...newFault('bad-request', 'strict', cause), rejected: true };
  }
  if (
    (status === 400 && /workspace[ _-]id/i.test(message)) ||
    (status === 404 && /^workspace\b/i.test(message))
  ) {
    const cause = `The ${advice.credential} needs a workspace that it may use ${said}.`;
    return newFault('credentials', 'session', cause, SET_WORKSPACE);
  }
  const billing =
    status === 400 ? BILLING.test(message) : BILLING.test(`${type ?? ''} ${code ?? ''}`);
  if (status === 402 || billing) {
    const cause = `The model API refused the call for a billing reason ${said}.`;
    return newFault('billing', 'session', cause, ADD_CREDIT);
  }
  if (status === 403 || (status === 400 && /retention/i.test(message))) {
    const cause = `The ${advice.credential} may not use ${model} ${said}.`;
    return newFault('credentials', 'model', cause, advice.denied);
  }
  if (status === 404 || UNKNOWN_MODEL.test(message)) {
    const cause = `The model API does not know ${model} ${said}.`;
    return newFault('unknown-model', 'model', cause, advice.unknown ?? CHECK_MODEL);
  }
  if (status === 413 || TOO_LONG.test(message)) {
    const fix = `Split the change, or exclude generated files in the policy.${model.includes('claude') ? '' : ' For a small model, set context-window there too.'}`;
    return newFault('too-large', 'task', `The request is too large for ${model} ${said}.`, fix);
  }
  if (status === 429 || (status === undefined && type === 'rate_limit_error')) {
    return newFault('rate-limit', 'passing', `The model API's rate limit was reached ${said}.`);
  }
  if (status === 529 || status === 503 || type === 'overloaded_error') {
    return newFault('overloaded', 'passing', `${model} is overloaded (${label}).`);
  }
  if (status === undefined || status >= 500 || status === 408 || status === 409) {
    return newFault('outage', 'passing', `The model API failed ${said}.`);
  }
  return {
    code: 'bad-request',
    reach: /schema|grammar|\bstrict\b/i.test(message) ? 'strict' : 'task',
    rejected: true,
    cause: `The model API rejected the request to ${model} ${said}.`,
  };
}

function apiFault(error: ApiError, model: string, advice: Advice): Fault {
  const fault = { ...byStatus(error, model, advice), waitMs: requestedWait(error.headers) };
  // In a stream, the headers are those of the response that had begun well.
  const retry = error.status === undefined ? null : error.headers?.get('x-should-retry');
  if (retry === 'true' && fault.reach !== 'session') return { ...fault, reach: 'passing' };
  if (retry === 'false' && fault.reach === 'passing')
    return { ...fault, reach: 'task', rejected: true };
  return fault;
}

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
    return newFault('timeout', 'passing', 'The model API stopped answering.');
  }
  if (error instanceof sdk.APIError && !(error instanceof sdk.APIConnectionError)) {
    const { status, headers, type, errorCode } = error as InstanceType<Sdk['APIError']>;
    const message = show(messageIn(error.error));
    return apiFault({ status, headers, type, code: errorCode, message }, model, route.advice);
  }
  const detail = show(rootCause(error));
  const hint = baseUrl === null ? route.advice.unreachable : CHECK_URL;
  if (begun) return newFault('outage', 'passing', `The model's reply broke off (${detail}).`);
  return newFault('outage', 'passing', `The model API could not be reached (${detail}).`, hint);
}
