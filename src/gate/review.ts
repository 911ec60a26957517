import type { Change } from '../core/change/change.js';
import { EMPTY_LEDGER, limitsUnder, type Ledger, type Override } from '../core/ledger.js';
import { defaultPolicy, type Policy } from '../core/policy.js';
import { overrule } from '../core/verdict/arbiter.js';
import { unreviewedResult, withCause } from '../core/verdict/incomplete.js';
import type { Obstacle, ReviewResult } from '../core/verdict/result.js';
import type { PullRequest } from '../github/pulls/pull-requests.js';
import type { ReportContext } from '../report/phrases.js';
import { review } from '../review/manager.js';
import type { AppliedCommands } from './commands/take.js';
import type { LoadedChange } from './load/change.js';
import { reasonToWait } from './load/holds.js';
import { whileCurrent } from './load/supersession.js';
import { isRebaseOf, withRebasedOverride } from './override.js';
import { withNote, type Run } from './run.js';

const OVERRIDDEN = 'What had not been reviewed before the override was not reviewed.';

export interface Reviewed {
  result: ReviewResult;
  /** Null when the run ended before the change was read. */
  change: Change | null;
  ledger: Ledger;
  escalation: Policy['escalation'];
  /** Keeps the status pending, with this description. */
  waiting?: string;
  /** From the pending status to the result. */
  seconds?: number;
}

export type NextStep =
  | { kind: 'review'; override: Override | null; hold: Obstacle | null }
  /** The review waits for a person, and nothing has changed that needs to be stored. */
  | { kind: 'held'; hold: Obstacle }
  /** A comment asked for nothing that could be granted. */
  | { kind: 'unchanged' };

export function nextStep(
  facts: LoadedChange & AppliedCommands & { pull: PullRequest; byComment: boolean },
): NextStep {
  const { pull, ledger, accepted, mergeBase, byComment } = facts;
  const { gate } = ledger;
  const isCurrent = (at: Pick<Override, 'headSha' | 'baseBranch'> | null) =>
    at?.headSha === pull.headSha && at.baseBranch === pull.baseBranch;
  // A comment's run may have taken the place of a push's in the queue, and then does its work.
  if (byComment && !accepted && isCurrent(gate)) return { kind: 'unchanged' };
  if (isCurrent(gate.override) && gate.override?.mergeBase === mergeBase)
    return { kind: 'review', override: gate.override, hold: null };

  const message = reasonToWait({ ...facts, admitted: gate.admitted });
  const hold: Obstacle | null =
    message === null ? null : { message, cause: 'hold', namesCommand: true };
  // A new base is stored even so, as an override is refused until a report has shown it.
  const retargeted = ![pull.baseBranch, ''].includes(gate.baseBranch);
  if (hold && !accepted && !retargeted) return { kind: 'held', hold };
  return { kind: 'review', override: null, hold };
}

/** Advisory mode is the switch for an outage, so it holds back nothing that could be merged. */
export const keepsPending = ({ mode }: ReportContext, { draft }: PullRequest): boolean =>
  draft || mode === 'gating';

export const notReviewed = (obstacle: Obstacle, ledger = EMPTY_LEDGER): Reviewed => ({
  result: unreviewedResult([obstacle], ledger),
  change: null,
  ledger,
  escalation: defaultPolicy().escalation,
});

/** Reviews the change, unless an earlier override turns out to hold for it. */
export async function reviewChange(
  run: Run,
  pull: PullRequest,
  loaded: LoadedChange,
  ledger: Ledger,
  step: NextStep & { kind: 'review' },
): Promise<Reviewed> {
  const { request } = loaded;
  const { override } = ledger.gate;
  if (!step.override && override && 'change' in request && (await isRebaseOf(override, request))) {
    const passed = await reviewUnder({ override, hold: null }, run, pull, loaded, ledger);
    // With no plan, the scanners may not have had their say.
    const kept = passed.result.plan && withRebasedOverride(passed.ledger, override, request);
    if (kept)
      return { ...passed, ledger: kept, result: { ...passed.result, history: kept.history } };
  }
  return reviewUnder(step, run, pull, loaded, ledger);
}

/** Under an override or a hold it calls no model, and reports what is already known. */
async function reviewUnder(
  { override, hold }: { override: Override | null; hold: Obstacle | null },
  run: Run,
  pull: PullRequest,
  { request, policy, traceOrigins }: LoadedChange,
  ledger: Ledger,
): Promise<Reviewed> {
  const held = hold ? { ...hold, unavailable: hold.message } : run.model;
  const model = override ? { unavailable: OVERRIDDEN } : held;
  const { note = null, ...origins } = override || hold ? {} : await traceOrigins(ledger);
  const { result, ...rest } =
    'failure' in request
      ? notReviewed(request.failure, ledger)
      : await whileCurrent(run.github, pull, async (superseded) => {
          const signal = AbortSignal.any([run.signal, superseded]);
          const limits = limitsUnder(ledger, policy.limits);
          const rules = { ...request.rules, policy: { ...policy, limits } };
          const ended = await review({
            ...request,
            ...origins,
            rules,
            ledger,
            model,
            record: run.record,
            signal,
          });
          const cause = signal.reason === superseded.reason ? 'superseded' : 'cancelled';
          const explained = signal.aborted ? withCause(ended.result, cause) : ended.result;
          return { ...ended, result: explained, change: request.change };
        });
  return {
    ...rest,
    result: override ? overrule(result, override) : withNote(result, note),
    escalation: policy.escalation,
    ...(hold && keepsPending(run.report, pull) ? { waiting: hold.message } : {}),
  };
}
