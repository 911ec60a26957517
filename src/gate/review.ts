import type { Ledger, Override } from '../core/ledger.js';
import { overrule } from '../core/verdict/arbiter.js';
import { unreviewedResult } from '../core/verdict/incomplete.js';
import type { PullComment } from '../github/conversation.js';
import type { PullRequest } from '../github/pull-requests.js';
import { review } from '../review/manager.js';
import { maskFor } from '../scan/secrets/conceal.js';
import { hasPendingCommands, takeCommands, type Answer } from './commands/take.js';
import type { Reviewed } from './conclude.js';
import type { Intake } from './load/change.js';
import { reasonToWait, isOutsider } from './load/holds.js';
import { whileCurrent } from './load/supersession.js';
import type { Run } from './run.js';

const OVERRIDDEN = 'What had not been reviewed before the override was not reviewed.';

/** What a run has to go on. */
export interface Case {
  pull: PullRequest;
  comments: PullComment[];
  ledger: Ledger;
  intake: Intake;
  /** Set for a comment's run, which leaves the status alone until it knows that a review is due. */
  markPending: (() => Promise<void>) | null;
}

export type Decision = { answers: Answer[] } & (
  | { kind: 'reviewed'; reviewed: Reviewed }
  /** The review waits for a person, and nothing has changed that needs to be stored. */
  | { kind: 'held'; hold: string }
  /** A comment asked for nothing that could be granted. */
  | { kind: 'unchanged' }
);

function standingOverride(
  { gate: { override } }: Ledger,
  pull: PullRequest,
  mergeBase: string | null,
): Override | null {
  const holds =
    override?.headSha === pull.headSha &&
    override.baseBranch === pull.baseBranch &&
    override.mergeBase === mergeBase;
  return holds ? override : null;
}

/** Advisory mode is the switch for an outage, so it holds back nothing that could be merged. */
export const keepsPending = ({ report }: Run, { draft }: PullRequest): boolean =>
  draft || report.mode === 'gating';

/** Applies the commands and reviews what is due. Its outcome is published elsewhere. */
export async function decide(
  run: Run,
  { pull, comments, intake, markPending, ...known }: Case,
): Promise<Decision> {
  const { github, record } = run;
  const { policy, mergeBase, request } = intake;
  const outsider = await isOutsider(github, pull);
  const { ledger, accepted, answers } = hasPendingCommands(comments, known.ledger)
    ? await takeCommands({
        ...{ github, pull, comments, policy, mergeBase, outsider, ledger: known.ledger },
        mask: await maskFor(comments.map(({ body }) => body)),
        now: new Date().toISOString(),
      })
    : { ledger: known.ledger, accepted: false, answers: [] };

  // A comment's run may have taken the place of a push's in the queue, and then does its work.
  const reported =
    ledger.gate.headSha === pull.headSha && ledger.gate.baseBranch === pull.baseBranch;
  if (markPending && !accepted && reported) return { kind: 'unchanged', answers };

  const override = standingOverride(ledger, pull, mergeBase);
  const hold = override
    ? null
    : reasonToWait({ pull, outsider, policy, admitted: ledger.gate.admitted });
  // A new base is stored even so, as an override is refused until a report has shown it.
  const retargeted = ![pull.baseBranch, ''].includes(ledger.gate.baseBranch);
  if (hold !== null && !accepted && !retargeted) return { kind: 'held', hold, answers };

  await markPending?.();
  const unavailable = override ? OVERRIDDEN : hold;
  const model = unavailable === null ? run.model : { unavailable };
  const { result, ledger: next } =
    'failure' in request
      ? { result: unreviewedResult([request.failure], ledger), ledger }
      : await whileCurrent(github, pull, (superseded) =>
          review({
            ...request,
            ledger,
            model,
            record,
            signal: AbortSignal.any([run.signal, superseded]),
          }),
        );
  const reviewed: Reviewed = {
    result: override ? overrule(result, override) : result,
    change: 'failure' in request ? null : request.change,
    ledger: next,
    escalation: policy.escalation,
    ...(hold !== null && keepsPending(run, pull) ? { waiting: hold } : {}),
  };
  return { kind: 'reviewed', reviewed, answers };
}
