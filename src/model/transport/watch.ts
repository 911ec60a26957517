import { abortFault, newFault, type Fault } from '../fault.js';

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
  /** How long a rate limit may let nothing through, and the longest wait that the API may ask for. */
  patience: number;
}

export const DEFAULT_TIMING: Timing = {
  // The API may take 180 seconds to compile a strict schema that it has not seen.
  silence: 200_000,
  signIn: 30_000,
  attempt: 600_000,
  follow: 30_000,
  backoff: 500,
  // Some quotas are by the minute, and other runs draw on them too.
  patience: 180_000,
};

const NO_SIGN_IN = newFault(
  'timeout',
  'passing',
  "Signing in to the model's provider got no answer.",
);

const TOO_SLOW = newFault(
  'timeout',
  'passing',
  'The model did not finish its reply in time.',
  'If it is a slow one, raise timeout-minutes.',
);

/**
 * Bounds one attempt. The SDKs await credentials outside their own signal and time limits, and
 * take a ping for a sign of life.
 */
export class Watch {
  /** Whether the request has left, and so may be billed. */
  sent = false;
  /** Why the attempt was cut short, if it was. */
  fault: Fault | undefined;
  readonly #cut = new AbortController();
  readonly #signInTimer: NodeJS.Timeout;
  readonly #attemptTimer: NodeJS.Timeout;

  constructor(
    private readonly stop: AbortSignal,
    { signIn, attempt }: Pick<Timing, 'signIn' | 'attempt'>,
  ) {
    this.#signInTimer = setTimeout(() => this.#cutShort(NO_SIGN_IN), signIn);
    this.#attemptTimer = setTimeout(() => this.#cutShort(TOO_SLOW), attempt);
    stop.addEventListener('abort', this.#onStop);
    if (stop.aborted) this.#onStop();
  }

  get signal(): AbortSignal {
    return this.#cut.signal;
  }

  onSent = (): void => {
    this.sent = true;
    clearTimeout(this.#signInTimer);
  };

  /** Rejects as soon as the attempt is cut short, whether or not `work` heeds the signal. */
  race<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new Error(this.fault?.cause));
      work.then(resolve, reject);
      this.signal.addEventListener('abort', giveUp);
      if (this.signal.aborted) giveUp();
    });
  }

  end(): void {
    clearTimeout(this.#signInTimer);
    clearTimeout(this.#attemptTimer);
    this.stop.removeEventListener('abort', this.#onStop);
  }

  readonly #onStop = (): void => this.#cutShort(abortFault(this.stop));

  #cutShort(fault: Fault): void {
    this.fault ??= fault;
    this.#cut.abort();
  }
}
