import { messageOf } from '../core/setup-error.js';

type FaultCode =
  | 'rate-limit'
  | 'overloaded'
  | 'outage'
  | 'credentials'
  | 'billing'
  | 'unknown-model'
  | 'bad-request'
  | 'too-large'
  | 'budget'
  | 'timeout'
  | 'cancelled'
  | 'refusal'
  | 'bad-report'
  | 'internal';

/** Why an agent did not finish. Code goes by `code`, and never by the wording of `cause`. */
export interface AgentFailure {
  code: FaultCode;
  /** Whole sentences for the user: what happened and, if known, what to change. */
  cause: string;
}

/** A `cause`, with its two halves for whoever shows them apart. */
export interface ExplainedCause {
  cause: string;
  halves?: { problem: string; fix: string };
}

export const explained = (problem: string, fix?: string): ExplainedCause =>
  fix ? { cause: `${problem} ${fix}`, halves: { problem, fix } } : { cause: problem };

/** Why a call gave no reply. */
export interface Fault extends AgentFailure, ExplainedCause {
  /**
   * What else it dooms: nothing if it is `passing`, this `task`, every call with `strict` tools,
   * every call to this `model`, or the whole `session`.
   */
  reach: 'passing' | 'task' | 'strict' | 'model' | 'session';
  /** The API turned the request away, and may do the same to every other. */
  rejected?: boolean;
  /** The wait that the API asked for. */
  waitMs?: number | undefined;
}

export function newFault(
  code: FaultCode,
  reach: Fault['reach'],
  cause: string,
  fix?: string,
): Fault {
  return { code, reach, ...explained(cause, fix) };
}

export function rootCause(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  if ('cause' in error && error.cause) return rootCause(error.cause);
  return 'code' in error && typeof error.code === 'string' ? error.code : messageOf(error);
}

export const sentence = (text: string): string => text.trim().replace(/(?<![.!?…])$/, '.');

/** A deadline aborts with a `TimeoutError`, as `AbortSignal.timeout` does. */
export const abortFault = (signal: AbortSignal): Fault => ({
  code: (signal.reason as Partial<Error> | null)?.name === 'TimeoutError' ? 'timeout' : 'cancelled',
  cause: sentence(messageOf(signal.reason)),
  reach: 'task',
});
