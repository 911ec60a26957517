import { withdrawn } from '../core/verdict/incomplete.js';
import type { Obstacle } from '../core/verdict/result.js';
import type { PullRequest } from '../github/pulls/pull-requests.js';
import type { CommitStatus } from '../github/statuses.js';
import type { ReportContext } from '../report/phrases.js';
import type { Answer } from './commands/take.js';
import { spendSeal, type OpenedLedger } from './ledger/open.js';
import { SUPERSEDED, superseded, type Supersession } from './load/supersession.js';
import { keepsPending, notReviewed, type Reviewed } from './review.js';
import { endedBy, type RunOutcome } from './run.js';
import { forPerson } from './status/stamps.js';
import { linkFor, statusSaying, type Target } from './status/status.js';
import type { Spent } from './status/writer.js';

interface Known {
  pull: PullRequest & Pick<Target, 'landing'>;
  opened: OpenedLedger | null;
  answers: Answer[];
}

/** What one pass found. */
export type GateState =
  /** `headSha` is null when no status is this run's to set. */
  | { kind: 'failed'; number: number; headSha: string | null; obstacle: Obstacle }
  | { kind: 'closed'; pull: PullRequest }
  | (Known & ({ kind: 'unchanged' } | { kind: 'held'; hold: Obstacle }))
  /** `since` is how the pull request changed during the review, or why that is unknown. */
  | (Known & { kind: 'reviewed'; reviewed: Reviewed; since: Supersession | Obstacle | null });

/** What to write. The `replies` to commands go last. */
export type WritePlan = { replies?: Pick<Known, 'pull' | 'answers'> } & (
  | { kind: 'no-status'; outcome: RunOutcome }
  | { kind: 'leave-head'; target: Target; outcome: RunOutcome }
  | { kind: 'status'; target: Target; status: CommitStatus; outcome: RunOutcome }
  | { kind: 'spend'; target: Target; spent: Spent; why: string; outcome: RunOutcome }
  | { kind: 'report'; target: Target; opened: Known['opened']; reviewed: Reviewed; next?: 'repeat' }
);

export function planWrites(state: GateState, report: ReportContext): WritePlan {
  switch (state.kind) {
    case 'failed': {
      const { number, headSha, obstacle } = state;
      if (headSha === null) return { kind: 'no-status', outcome: endedBy(obstacle, 'failed') };
      const reviewed = notReviewed(obstacle);
      return { kind: 'report', target: { number, headSha }, opened: null, reviewed };
    }
    case 'closed':
      return {
        kind: 'leave-head',
        target: state.pull,
        outcome: endedBy(superseded('closed'), 'ignored'),
      };
    case 'unchanged':
      return {
        kind: 'no-status',
        outcome: endedBy('The comment changed nothing.', 'ignored'),
        replies: state,
      };
    case 'held': {
      const { pull, opened, hold } = state;
      const saying = keepsPending(report, pull)
        ? statusSaying('pending', hold.message, report)
        : statusSaying('success', `Advisory, not reviewed. ${hold.message}`, report);
      // After a push, only this commit's latest status is read.
      const seal = opened && spendSeal(opened, opened.ledger);
      const url = forPerson(linkFor(pull, report, { seal }), pull.draft ? 'ready' : 'else');
      const outcome = endedBy(hold, 'deferred');
      return { kind: 'status', target: pull, status: { ...saying, url }, outcome, replies: state };
    }
    case 'reviewed':
      return planReviewed(state, report);
  }
}

/** A verdict is published only while the pull request is still the one that was reviewed. */
function planReviewed(state: GateState & { kind: 'reviewed' }, report: ReportContext): WritePlan {
  const { pull: target, opened, reviewed, since } = state;
  const publishing = { kind: 'report', target, opened, replies: state } as const;
  if (since === null) return { ...publishing, reviewed };
  const result = withdrawn(reviewed.result, typeof since === 'string' ? superseded(since) : since);
  if (typeof since !== 'string') return { ...publishing, reviewed: { ...reviewed, result } };

  const why = SUPERSEDED[since];
  // An edit made by a workflow starts no run of its own.
  if (since === 'edited')
    return {
      ...publishing,
      reviewed: { ...reviewed, result, waiting: why },
      next: 'repeat',
    };
  const { ledger } = reviewed;
  const outcome: RunOutcome = { result, ending: 'deferred', problems: [] };
  if (since !== 'pushed') return { kind: 'spend', target, spent: { opened, ledger }, why, outcome };
  const url = linkFor(target, report, { seal: spendSeal(opened, ledger) });
  const status = { ...statusSaying('error', why, report), url };
  return { kind: 'status', target, status, outcome };
}
