import { messageOf, SetupError } from '../core/setup-error.js';
import { shorten } from '../core/wording.js';

/** What a request is for, so that its failure can say what to change. */
export interface Purpose {
  /** Completes "Quorum could not…". */
  to: string;
  /** As a workflow's `permissions` block spells it. */
  needs: `${'actions' | 'contents' | 'issues' | 'pull-requests' | 'statuses' | 'checks'}: ${'read' | 'write'}`;
}

type FaultCode =
  | 'rate-limit'
  | 'no-answer'
  | 'server'
  | 'no-data'
  | 'bad-token'
  | 'no-access'
  | 'refused';

export interface GitHubFault {
  code: FaultCode;
  /** Null when no answer came. */
  status: number | null;
  message: string;
  /** How long GitHub asks us to wait, when this is a rate limit. */
  rateLimitMs: number | null;
}

/** The words that depend on where Quorum runs. */
export interface FaultAdvice {
  rerun: 'job' | 'command';
  host: 'runner' | 'machine';
  badToken: string;
  noAccess: (purpose: Purpose, status: number | null) => string;
}

/** A request that failed for good. */
export class GitHubError extends SetupError {
  readonly status: number | null;

  constructor(
    readonly fault: GitHubFault,
    readonly purpose: Purpose,
    restriction: string | null = null,
  ) {
    super(describeGitHubFault(fault, purpose, workflowAdvice(restriction)));
    this.status = fault.status;
  }
}

interface Answer {
  status: number;
  headers: Record<string, string | undefined>;
}

const DEFAULT_RATE_LIMIT_MS = 60_000;
const LONGEST_WAIT_MS = 60_000;

function rateLimitMs({ status, headers }: Answer, message: string, now: number): number | null {
  if (status !== 403 && status !== 429) return null;
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;
  const reset = Number(headers['x-ratelimit-reset']);
  if (headers['x-ratelimit-remaining'] === '0' && reset > 0) return Math.max(0, reset * 1000 - now);
  return status === 429 || /rate limit/i.test(message) ? DEFAULT_RATE_LIMIT_MS : null;
}

function codeOf(status: number | null): FaultCode {
  if (status === null) return 'no-answer';
  if (status >= 500) return 'server';
  if (status === 401) return 'bad-token';
  return status === 403 || status === 404 ? 'no-access' : 'refused';
}

/** Reads what Octokit throws. */
export function gitHubFaultOf(error: unknown, now: number): GitHubFault {
  const { response } = error as { response?: Answer };
  const message = messageOf(error).replace(/ - https?:\S+$/, '');
  const status = response?.status ?? null;
  const wait = response ? rateLimitMs(response, message, now) : null;
  return {
    code: wait === null ? codeOf(status) : 'rate-limit',
    status,
    message: shorten(message.replace(/\s+/g, ' ').trim(), 200),
    rateLimitMs: wait,
  };
}

export const isOutage = ({ code }: GitHubFault): boolean =>
  code === 'rate-limit' || code === 'no-answer' || code === 'server';

/** Whether the same request may succeed soon. */
export const isPassing = (fault: GitHubFault): boolean =>
  isOutage(fault) && (fault.rateLimitMs ?? 0) <= LONGEST_WAIT_MS;

/** Whether requests of any other kind would meet it too. */
export const isGeneral = (fault: GitHubFault): boolean =>
  isOutage(fault) || fault.code === 'bad-token';

/** `restriction` says why the token is read-only, when the workflow cannot change that. */
const workflowAdvice = (restriction: string | null): FaultAdvice => ({
  rerun: 'job',
  host: 'runner',
  badToken:
    "The `github-token` input is invalid or has expired. Replace it, or remove it to use the workflow's own token.",
  noAccess: ({ needs }, status) =>
    restriction !== null && needs.endsWith('write')
      ? restriction
      : `${status === 403 ? 'Add' : 'If it still exists, add'} \`${needs}\` to the workflow's \`permissions\`, or grant it to the token in \`github-token\`.`,
});

export function describeGitHubFault(
  fault: GitHubFault,
  purpose: Purpose,
  advice: FaultAdvice,
): string {
  const { code, status, message } = fault;
  const { rerun, host } = advice;
  const minutes = Math.max(1, Math.ceil((fault.rateLimitMs ?? 0) / 60_000));
  const refused = `GitHub answered ${status} (${message}).`;
  const words: Record<FaultCode, string> = {
    'rate-limit': `the token has reached GitHub's rate limit. Re-run the ${rerun} in ${minutes} min.`,
    'no-answer': `GitHub did not answer (${message}). Check that the ${host} can reach it, then re-run the ${rerun}.`,
    server: `GitHub kept answering ${status}. Re-run the ${rerun} later.`,
    'no-data': `GitHub answered "${message}". Re-run the ${rerun} later.`,
    'bad-token': `${refused} ${advice.badToken}`,
    'no-access': `${refused} ${advice.noAccess(purpose, status)}`,
    refused,
  };
  return `Quorum could not ${purpose.to}: ${words[code]}`;
}

/**
 * Null when GitHub answers with one of `statuses` twice. It also does so in passing, and what
 * follows from an absence, such as a refusal or a fresh ledger, cannot be taken back.
 */
export async function unlessAbsent<Value>(
  read: () => Promise<Value>,
  statuses: readonly (number | null)[] = [404],
): Promise<Value | null> {
  const look = () =>
    read().catch((error: unknown) => {
      // A rate limit is a 403 too, and says nothing of what is there.
      if (!(error instanceof GitHubError) || isOutage(error.fault)) throw error;
      if (statuses.includes(error.status)) return null;
      throw error;
    });
  return (await look()) ?? look();
}

/** Makes every write in turn, so that one that fails stops no other, then throws the first error. */
export async function attemptAll(writes: (() => Promise<void>)[]): Promise<void> {
  const errors: unknown[] = [];
  for (const write of writes) await write().catch((error: unknown) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}
