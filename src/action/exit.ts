import type { Outcome } from '../gate/run.js';
import type { Inputs } from '../gate/inputs.js';

/** A draft or a superseded run fails too: where the job is required, it must not be green unread. */
export function jobFails(
  { result, ending }: Outcome,
  { mode, failJob }: Pick<Inputs, 'mode' | 'failJob'>,
): boolean {
  if (ending === 'failed') return true;
  if (ending === 'ignored' || mode === 'advisory') return false;
  return failJob && (ending === 'deferred' || result.verdict !== 'APPROVED');
}
