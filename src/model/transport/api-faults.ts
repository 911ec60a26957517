import type { Fault } from '../fault.js';

/** An error response, or an error event in a stream, which has no status. */
export interface ApiError {
  status: number | undefined;
  type: string | null;
  code: string | null;
  /** Safe to show. */
  message: string;
  headers: Headers | undefined;
}

/** What differs between providers in the wording of a fault. All but the first are sentences. */
export interface Advice {
  /** What calls are made with, such as "key". */
  credential: string;
  rejected: string;
  denied: string;
  unknown?: string;
  unreachable?: string;
}

export const CHECK_KEY = 'Check the anthropic-api-key input or ANTHROPIC_API_KEY.';
export const CHECK_URL = 'Check the anthropic-base-url input or ANTHROPIC_BASE_URL.';

const CHECK_MODEL =
  'It may be retired or misspelt: check the model, triage-model and fallback-model settings, and the base URL if you set one.';

/** Bedrock says this with status 400. */
const UNKNOWN_MODEL = /model identifier is invalid|on-demand throughput/i;
const TOO_LONG = /(prompt|input) is too long|exceeds the available context|maximum context length/i;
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
    return {
      code: 'credentials',
      reach: 'session',
      cause: `The model API rejected the ${advice.credential} (401). ${advice.rejected}`,
    };
  }
  const billing =
    status === 400 ? BILLING.test(message) : BILLING.test(`${type ?? ''} ${code ?? ''}`);
  if (status === 402 || billing) {
    return {
      code: 'billing',
      reach: 'session',
      cause: `The model API refused the call for a billing reason ${said}. Add credit or raise the account's spend limit, then run the review again.`,
    };
  }
  if (status === 403 || (status === 400 && /retention/i.test(message))) {
    return {
      code: 'credentials',
      reach: 'model',
      cause: `The ${advice.credential} may not use ${model} ${said}. ${advice.denied}`,
    };
  }
  if (status === 404 || UNKNOWN_MODEL.test(message)) {
    return {
      code: 'unknown-model',
      reach: 'model',
      cause: `The model API does not know ${model} ${said}. ${advice.unknown ?? CHECK_MODEL}`,
    };
  }
  if (status === 413 || TOO_LONG.test(message)) {
    return {
      code: 'too-large',
      reach: 'task',
      cause: `The request is too large for ${model} ${said}. Split the change, or exclude generated files in the policy.${model.includes('claude') ? '' : ' For a small model, set context-window there too.'}`,
    };
  }
  if (status === 429) {
    return {
      code: 'rate-limit',
      reach: 'passing',
      cause: `The model API's rate limit was reached ${said}.`,
    };
  }
  if (status === 529 || status === 503 || type === 'overloaded_error') {
    return { code: 'overloaded', reach: 'passing', cause: `${model} is overloaded (${label}).` };
  }
  if (status === undefined || status >= 500 || status === 408 || status === 409) {
    return { code: 'outage', reach: 'passing', cause: `The model API failed ${said}.` };
  }
  return {
    code: 'bad-request',
    reach: /schema|grammar|\bstrict\b/i.test(message) ? 'strict' : 'task',
    rejected: true,
    cause: `The model API rejected the request to ${model} ${said}.`,
  };
}

export function apiFault(error: ApiError, model: string, advice: Advice): Fault {
  const fault = { ...byStatus(error, model, advice), waitMs: requestedWait(error.headers) };
  // In a stream, the headers are those of the response that had begun well.
  const retry = error.status === undefined ? null : error.headers?.get('x-should-retry');
  if (retry === 'true' && fault.reach !== 'session') return { ...fault, reach: 'passing' };
  if (retry === 'false' && fault.reach === 'passing')
    return { ...fault, reach: 'task', rejected: true };
  return fault;
}
