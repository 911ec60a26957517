import { SetupError } from '../core/setup-error.js';
import type { Run } from '../gate/run.js';

/** The runner sends SIGINT, then SIGTERM after 7.5 seconds, and kills 2.5 seconds after that. */
const GRACE_MS = 6000;

export function watchCancellation(): Pick<Run, 'signal' | 'graceSignal'> {
  const [run, grace] = [new AbortController(), new AbortController()];
  function cancel(): void {
    run.abort(new SetupError('The job was cancelled or ran out of time. Re-run it.'));
    const late = new SetupError(
      'The job was cancelled, and GitHub did not take the status in time.',
    );
    setTimeout(() => grace.abort(late), GRACE_MS).unref();
  }
  process.on('SIGINT', cancel).on('SIGTERM', cancel);
  return { signal: run.signal, graceSignal: grace.signal };
}
