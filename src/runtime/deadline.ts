import { defaultPolicy } from '../core/policy.js';
import { SetupError } from '../core/setup-error.js';
import { count } from '../core/wording.js';

/** How a run learns that it must stop. */
export interface StopSignals {
  /** Aborted when the job is cancelled, or the run's deadline passes. */
  signal: AbortSignal;
  /** Aborted a little later, just before the runner stops waiting. */
  graceSignal: AbortSignal;
  /** Moves the run's deadline to suit the policy's `timeout-minutes`. */
  setTimeLimit?: (reviewMinutes: number) => void;
}

/** For fetching and publishing. With the default policy, a run ends within a job of 20 minutes. */
const MARGIN_MINUTES = 4;
/** For the last status. */
const GRACE_MINUTES = 0.5;

/** Stops the whole of `work` as a cancellation would, a little after the review's own limit. */
export async function withDeadline<
  Run extends StopSignals & { github: { until(signal: AbortSignal): unknown } },
  Value,
>(run: Run, work: (run: Run) => Promise<Value>, minuteMs = 60_000): Promise<Value> {
  const [stop, grace] = [new AbortController(), new AbortController()];
  const startedAt = performance.now();
  let timers: NodeJS.Timeout[] = [];

  function setTimeLimit(reviewMinutes: number): void {
    const minutes = reviewMinutes + MARGIN_MINUTES;
    const late = new SetupError(
      `The run took more than ${count(minutes, 'minute')}. Re-run the job, or raise timeout-minutes in the policy.`,
    );
    const abortAt = (minute: number, controller: AbortController) =>
      setTimeout(
        () => controller.abort(late),
        Math.max(0, startedAt + minute * minuteMs - performance.now()),
      );
    timers.forEach(clearTimeout);
    timers = [abortAt(minutes, stop), abortAt(minutes + GRACE_MINUTES, grace)];
  }

  setTimeLimit(defaultPolicy().limits.timeoutMinutes);
  const signal = AbortSignal.any([run.signal, stop.signal]);
  const graceSignal = AbortSignal.any([run.graceSignal, grace.signal]);
  try {
    return await work({
      ...run,
      github: run.github.until(signal),
      signal,
      graceSignal,
      setTimeLimit,
    });
  } finally {
    timers.forEach(clearTimeout);
  }
}

/** The runner sends SIGINT, then SIGTERM after 7.5 seconds, and kills 2.5 seconds after that. */
const GRACE_MS = 6000;

export function watchCancellation(): StopSignals {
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
