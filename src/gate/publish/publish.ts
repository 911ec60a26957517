import type { Change } from '../../core/change/change.js';
import type { Ledger } from '../../core/ledger.js';
import type { Policy } from '../../core/policy.js';
import { messageOf } from '../../core/setup-error.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { createCheckRun } from '../../github/check-runs.js';
import { writeComment } from '../../github/comments.js';
import { setStatus } from '../../github/statuses.js';
import { encodeLedger } from '../ledger/codec.js';
import type { OpenedLedger } from '../ledger/open.js';
import type { Run } from '../run.js';
import { sealOf, type Seal } from '../status/stamps.js';
import { linkFor, statusSaying, type Target } from '../status/status.js';
import { publishThreads } from '../threads/threads.js';
import { applyEscalation } from './escalation.js';
import { planCheckRun, planSummary, reportDigest } from './report.js';

export interface Reviewed {
  result: ReviewResult;
  /** Null when the run ended before the change was read. */
  change: Change | null;
  ledger: Ledger;
  escalation: Policy['escalation'];
  /** Keeps the status pending, with this description. */
  waiting?: string;
}

export interface Published {
  /** With a note, if the ledger could not be stored. */
  result: ReviewResult;
  summaryUrl: string | null;
  seal: Seal | null;
  /** The digest of the report in the latest check run; empty if that could not be created. */
  report: string;
  problems: string[];
}

/** Gives null for a write that fails, and notes the problem. */
type Attempt = <Value>(write: Promise<Value>) => Promise<{ value: Value } | null>;

const TOO_LARGE =
  'The open findings and waivers are too many to store in this comment, so the earlier record was kept. The next run repeats this review and its commands. Fix some findings, or split the pull request.';

export const withNote = (result: ReviewResult, note: string | null): ReviewResult =>
  note === null || result.notes.includes(note)
    ? result
    : { ...result, notes: [note, ...result.notes] };

/** Seals the ledger and then writes the comment, so that a crash leaves one that is believed. */
async function store(
  { github, report }: Run,
  target: Target,
  opened: OpenedLedger,
  reviewed: Reviewed,
  attempt: Attempt,
): Promise<Pick<Published, 'result' | 'summaryUrl' | 'seal'>> {
  const { gate } = reviewed.ledger;
  const escalates = reviewed.result.escalated && !gate.escalationApplied;
  const applied =
    escalates &&
    (await attempt(applyEscalation(github, { author: null, ...target }, reviewed.escalation))) !==
      null;
  const { headSha, baseBranch = gate.baseBranch } = target;
  const escalationApplied = gate.escalationApplied || applied;
  const ledger = { ...reviewed.ledger, gate: { ...gate, headSha, baseBranch, escalationApplied } };

  const sequence = opened.sequence + 1;
  const block = encodeLedger(ledger, sequence);
  const result = withNote(reviewed.result, block === null ? TOO_LARGE : null);
  const seal = block === null ? null : sealOf(ledger, sequence, block);
  const sealing = {
    ...statusSaying('pending', 'Publishing the review', report),
    url: linkFor(target, report, { seal }),
  };
  const sealed = seal !== null && (await attempt(setStatus(github, headSha, sealing))) !== null;

  const body = planSummary(result, report, sealed ? block : opened.block);
  const comment = await attempt(writeComment(github, target.number, opened.comment, body));
  return {
    result,
    summaryUrl: comment?.value.url ?? null,
    seal: sealed ? { ...seal, written: comment !== null } : null,
  };
}

/**
 * Writes the report. A write that fails is named in `problems` and stops no other.
 * `lastReport` is the digest of the latest check run's report, if that is known.
 */
export async function publish(
  run: Run,
  target: Target,
  opened: OpenedLedger | null,
  reviewed: Reviewed,
  lastReport: string | undefined,
): Promise<Published> {
  const { github, report: context } = run;
  const problems = new Set<string>();
  const attempt: Attempt = (write) =>
    write.then(
      (value) => ({ value }),
      (error: unknown) => {
        problems.add(messageOf(run.signal.aborted ? run.signal.reason : error));
        return null;
      },
    );

  const stored = opened?.writable
    ? await store(run, target, opened, reviewed, attempt)
    : { result: reviewed.result, summaryUrl: null, seal: null };
  const { result } = stored;

  const report = reportDigest(target.number, result, context);
  const shown =
    (report === lastReport && result.usage.calls === 0) ||
    (await attempt(createCheckRun(github, target.headSha, planCheckRun(result, context)))) !== null;

  // Without the ledger, a finding's id may be one that an existing thread has for another.
  if (opened?.writable) {
    await attempt(publishThreads(github, target, result, reviewed.change, context));
  }
  return { ...stored, report: shown ? report : '', problems: [...problems] };
}
