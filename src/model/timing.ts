/** All in milliseconds. */
export interface Timing {
  /** How long the API may send nothing. */
  silence: number;
  /** How long the search for a credential may take, before a request is sent. */
  signIn: number;
  /** How long one attempt may take in all, however lively its stream. */
  attempt: number;
  /** How long tasks wait for the first of their prefix to be answered. */
  follow: number;
  /** The wait before the first retry; it doubles each time. */
  backoff: number;
  /** A longer wait that the API asks for is a lasting fault. */
  longestWait: number;
}

export const DEFAULT_TIMING: Timing = {
  // The API may take 180 seconds to compile a strict schema that it has not seen.
  silence: 200_000,
  signIn: 30_000,
  attempt: 600_000,
  follow: 30_000,
  backoff: 500,
  longestWait: 90_000,
};
