import { newFault, rootCause, type Fault } from '../fault.js';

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
