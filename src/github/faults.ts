import { messageOf, SetupError } from '../core/setup-error.js';
import { shorten } from '../core/wording.js';

/** What a request is for, so that its failure can say what to change. */
export interface Purpose {
  /** Completes "Quorum could not…". */
  to: string;
  /** As a workflow's `permissions` block spells it. */
  needs: `${'contents' | 'issues' | 'pull-requests' | 'statuses' | 'checks'}: ${'read' | 'write'}`;
}

export interface GitHubFault {
  /** Null when no answer came. */
  status: number | null;
  message: string;
  /** How long GitHub asks us to wait, when this is a rate limit. */
  rateLimitMs: number | null;
}

/** A request that failed for good. */
export class GitHubError extends SetupError {
  constructor(
    message: string,
    readonly status: number | null,
  ) {
    super(message);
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

/** Reads what Octokit throws. */
export function gitHubFaultOf(error: unknown, now: number): GitHubFault {
  const { response } = error as { response?: Answer };
  const message = messageOf(error).replace(/ - https?:\S+$/, '');
  return {
    status: response?.status ?? null,
    message: shorten(message.replace(/\s+/g, ' ').trim(), 200),
    rateLimitMs: response ? rateLimitMs(response, message, now) : null,
  };
}

/** Whether the same request may succeed soon. */
export const isPassing = ({ status, rateLimitMs }: GitHubFault): boolean =>
  rateLimitMs === null ? status === null || status >= 500 : rateLimitMs <= LONGEST_WAIT_MS;

/** Whether requests of any other kind would meet it too. */
export const isGeneral = ({ status, rateLimitMs }: GitHubFault): boolean =>
  rateLimitMs !== null || status === null || status === 401 || status >= 500;

/** `restriction` says why the token is read-only, when the workflow cannot change that. */
export function explain(
  fault: GitHubFault,
  { to, needs }: Purpose,
  restriction: string | null,
): string {
  const { status, message } = fault;
  const failed = `Quorum could not ${to}`;
  if (fault.rateLimitMs !== null) {
    const minutes = Math.max(1, Math.ceil(fault.rateLimitMs / 60_000));
    return `${failed}: the token has reached GitHub's rate limit. Re-run the job in ${minutes} min.`;
  }
  if (status === null) {
    return `${failed}: GitHub did not answer (${message}). Check that the runner can reach it, then re-run the job.`;
  }
  if (status >= 500) return `${failed}: GitHub kept answering ${status}. Re-run the job later.`;

  const refused = `${failed}: GitHub answered ${status} (${message}).`;
  if (status === 401) {
    return `${refused} The \`github-token\` input is invalid or has expired. Replace it, or remove it to use the workflow's own token.`;
  }
  if (status !== 403 && status !== 404) return refused;
  if (restriction !== null && needs.endsWith('write')) return `${refused} ${restriction}`;
  const fix = `\`${needs}\` to the workflow's \`permissions\`, or grant it to the token in \`github-token\`.`;
  return status === 403 ? `${refused} Add ${fix}` : `${refused} If it still exists, add ${fix}`;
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
      if (error instanceof GitHubError && statuses.includes(error.status)) return null;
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
