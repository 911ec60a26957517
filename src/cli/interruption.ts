import { SetupError } from '../core/setup-error.js';

export const INTERRUPTED = 'The work was interrupted. Run it again.';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** npm and other launchers pass on the Ctrl-C that the terminal has already sent us. */
const ECHO_MS = 1000;

/** Aborts on the first Ctrl-C. A later one ends the process as usual. */
export async function interruptibly<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  const release = (): void => SIGNALS.forEach((name) => process.off(name, abort));
  const abort = (): void => {
    controller.abort(new SetupError(INTERRUPTED));
    setTimeout(release, ECHO_MS).unref();
  };
  SIGNALS.forEach((name) => process.on(name, abort));
  try {
    return await work(controller.signal);
  } finally {
    if (!controller.signal.aborted) release();
  }
}
