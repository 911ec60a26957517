import { defaultPolicy } from '../core/policy.js';
import { SetupError } from '../core/setup-error.js';
import { count } from '../core/wording.js';
import type { Run } from './run.js';

/** For fetching and publishing. With the default policy, a run ends within a job of 20 minutes. */
const MARGIN_MINUTES = 4;
/** For the last status. */
const GRACE_MINUTES = 0.5;

/** Stops the whole of `work` as a cancellation would, a little after the review's own limit. */
export async function withDeadline<Value>(
  run: Run,
  work: (run: Run) => Promise<Value>,
  minuteMs = 60_000,
): Promise<Value> {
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
