/** Why a call gave no reply. */
export interface Fault {
  /** Whole sentences for the user. */
  cause: string;
  /**
   * What else it dooms: nothing if it is `passing`, this `task`, every call with `strict` tools,
   * every call to this `model`, or the whole `session`.
   */
  reach: 'passing' | 'task' | 'strict' | 'model' | 'session';
  /** Another model may have room. */
  overloaded?: boolean;
  /** The API turned the request away, and may do the same to every other. */
  rejected?: boolean;
  /** The wait that the API asked for. */
  waitMs?: number | undefined;
}

export const messageOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);

export function rootCause(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  if ('cause' in error && error.cause) return rootCause(error.cause);
  return 'code' in error && typeof error.code === 'string' ? error.code : messageOf(error);
}

export const sentence = (text: string): string => text.trim().replace(/(?<![.!?…])$/, '.');

export const stoppedBy = (signal: AbortSignal): Fault => ({
  cause: sentence(messageOf(signal.reason)),
  reach: 'task',
});
