import { setTimeout as sleep } from 'node:timers/promises';
import { isMapping } from '../../../core/schema.js';
import { settingName, TrackerError, type TrackerAccess, type TrackerSetting } from '../tracker.js';

const RETRY_WAITS_MS = [500, 2000];
const LONGEST_WAIT_MS = 10_000;
const TIMEOUT_MS = 15_000;
const BAD_CERTIFICATE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;

export interface TrackerResponse {
  status: number;
  /** Empty when the body is no JSON object. */
  json: Record<string, unknown>;
}

export interface Service {
  /** Such as "Jira". */
  title: string;
  access: TrackerAccess;
  /** The setting that holds its address. */
  address: TrackerSetting;
  authorization: string;
  signal: AbortSignal | undefined;
  /** Whether an answer is a passing fault, though its status does not say so. */
  isBusy?: (answer: TrackerResponse) => boolean;
}

/** What a failed try shows of the outage, and the pause that the server asked for. */
interface Setback {
  how: string;
  waitMs: number;
}

function objectIn(text: string): TrackerResponse['json'] {
  try {
    const parsed: unknown = JSON.parse(text);
    return isMapping(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

export const unexpected = ({ title, access, address }: Service, { status }: TrackerResponse) =>
  new TrackerError(
    'setup',
    `The answer from ${title}'s address (HTTP ${status}) is not one that its API gives.`,
    `Check ${settingName(access, address)}, and that no sign-in page stands in the way.`,
  );

function unreached({ title, signal }: Service, error: unknown): Setback {
  signal?.throwIfAborted();
  // Only the code is shown, since an error's message can quote a header.
  const code = isMapping(error) && isMapping(error.cause) ? error.cause.code : undefined;
  if (typeof code !== 'string') return { how: 'no answer', waitMs: 0 };
  if (!BAD_CERTIFICATE.test(code)) return { how: code, waitMs: 0 };
  throw new TrackerError(
    'setup',
    `${title}'s certificate is not trusted (${code}).`,
    "Renew it, or name your authority's file in NODE_EXTRA_CA_CERTS.",
  );
}

async function tryOnce(
  service: Service,
  url: string,
  body?: object,
): Promise<TrackerResponse | Setback> {
  const { authorization, signal, isBusy } = service;
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      headers: { authorization, accept: 'application/json', 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      // None is followed, so the token goes to the configured address and nowhere else.
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const { status, headers } = response;
    const answer = { status, json: objectIn(await response.text()) };
    if (status < 500 && status !== 408 && status !== 429 && !isBusy?.(answer)) return answer;
    return { how: `HTTP ${status}`, waitMs: Number(headers.get('retry-after')) * 1000 || 0 };
  } catch (error) {
    return unreached(service, error);
  }
}

/** Gets `url`, or posts `body` to it. Rejects on a redirect, and on an outage that outlasts the tries. */
export async function send(service: Service, url: string, body?: object): Promise<TrackerResponse> {
  const { title, access, address, signal } = service;
  const waits = [...(access.retryWaitsMs ?? RETRY_WAITS_MS)];
  for (;;) {
    const tried = await tryOnce(service, url, body);
    if ('status' in tried) {
      if (tried.status < 300 || tried.status >= 400) return tried;
      throw new TrackerError(
        'setup',
        `${title} answered with a redirect, which Quorum does not follow with a token.`,
        `Set ${settingName(access, address)} to the final address.`,
      );
    }
    const wait = waits.shift();
    if (wait === undefined || tried.waitMs > LONGEST_WAIT_MS)
      throw new TrackerError(
        'outage',
        `${title} is down, busy or out of reach (${tried.how}).`,
        'Try again when it is back.',
      );
    await sleep(Math.max(wait, tried.waitMs), undefined, { signal });
  }
}
