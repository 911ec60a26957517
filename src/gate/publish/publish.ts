import type { Policy } from '../../core/policy.js';
import { messageOf } from '../../core/setup-error.js';
import { withdrawn } from '../../core/verdict/incomplete.js';
import type { Obstacle } from '../../core/verdict/result.js';
import { listOf } from '../../core/wording.js';
import { createCheckRun } from '../../github/check-runs.js';
import type { GitHub } from '../../github/client.js';
import { writeComment } from '../../github/pulls/comments.js';
import { attemptAll, GitHubError } from '../../github/faults.js';
import { addLabel, type PullRequest } from '../../github/pulls/pull-requests.js';
import { requestReview } from '../../github/pulls/reviews.js';
import { encodeLedger } from '../ledger/codec.js';
import {
  spendSeal,
  stampsUnlessOvertaken,
  withOthersSpend,
  type OpenedLedger,
} from '../ledger/open.js';
import { countRun } from '../ledger/runs.js';
import type { Reviewed } from '../review.js';
import { obstacleIn, withNote, type Run, type RunOutcome } from '../run.js';
import { sealOf, sealsIn } from '../status/stamps.js';
import type { Target } from '../status/status.js';
import { sealLedger, writeVerdict, type Published } from '../status/writer.js';
import { publishThreads } from '../threads/threads.js';
import { planCheckRun, planSummary, reportDigest } from './report.js';

/** Gives null for a write that fails, and notes the problem. */
type Attempt = <Value>(write: Promise<Value>) => Promise<{ value: Value } | null>;

const TOO_LARGE =
  'The open findings and waivers are too many to store in this comment, so the earlier record was kept. The next run repeats this review and its commands. Fix some findings, or split the pull request.';

export const OVERTAKEN: Obstacle = {
  message:
    'Another run published its review of this pull request first, so this one published none. Comment `/quorum review` if the status stays pending.',
  cause: 'overtaken',
  namesCommand: true,
};

/**
 * Stores the ledger, publishes the report, and then sets the status. A run that is cancelled
 * before that has time only for the status; once the report is going out, its verdict stands.
 */
export async function publishReview(
  run: Run,
  target: Target,
  opened: OpenedLedger | null,
  reviewed: Reviewed,
): Promise<RunOutcome> {
  const result = withNote(reviewed.result, opened?.note ?? null);
  let { ledger } = reviewed;
  let published: Published;
  try {
    const stamps = opened?.writable ? await stampsUnlessOvertaken(run.github, target, opened) : [];
    if (stamps === null)
      return { result: withdrawn(result, OVERTAKEN), ending: 'deferred', problems: [] };
    if (opened) ledger = withOthersSpend(ledger, opened, sealsIn(stamps, target.number));
    run.signal.throwIfAborted();
    const lastReport = stamps.find(({ report }) => report !== '')?.report;
    published = await writeReport(run, target, opened, { ...reviewed, result, ledger }, lastReport);
  } catch (error) {
    const unpublished = withdrawn(result, obstacleIn(run, error));
    published = { result: unpublished, summaryUrl: null, seal: null, report: '', problems: [] };
  }
  const seal = published.seal ?? spendSeal(opened, ledger);
  return writeVerdict(run, target, { ...published, seal }, reviewed.waiting);
}

/** Seals the ledger and then writes the comment, so that a crash leaves one that is believed. */
async function store(
  run: Run,
  target: Target,
  opened: OpenedLedger,
  reviewed: Reviewed,
  attempt: Attempt,
): Promise<Pick<Published, 'result' | 'summaryUrl' | 'seal'>> {
  const { github, report } = run;
  const { gate } = reviewed.ledger;
  const escalates = reviewed.result.escalated && !gate.escalationApplied;
  const applied = escalates
    ? await attempt(applyEscalation(github, { author: null, ...target }, reviewed.escalation))
    : null;
  const { headSha, baseBranch = gate.baseBranch } = target;
  const escalationApplied = gate.escalationApplied || applied !== null;
  const ledger = {
    ...reviewed.ledger,
    gate: { ...gate, headSha, baseBranch, escalationApplied },
    runs: countRun(opened.ledger, reviewed),
  };

  const sequence = opened.sequence + 1;
  const block = encodeLedger(ledger, sequence);
  const explained = withNote(reviewed.result, applied?.value ?? null);
  const result = withNote(explained, block === null ? TOO_LARGE : null);
  const seal = block === null ? null : sealOf(ledger, sequence, block);
  const sealed = seal !== null && (await attempt(sealLedger(run, target, seal))) !== null;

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
async function writeReport(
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

/**
 * Adds the policy's label and asks its people for a review. Safe to repeat. Gives a note on the
 * teams that the token cannot see, since asking them again would not help.
 */
export async function applyEscalation(
  github: GitHub,
  { number, author }: Pick<PullRequest, 'number' | 'author'>,
  { label, people }: Policy['escalation'],
): Promise<string | null> {
  const names = people.filter((name) => name.toLowerCase() !== author?.toLowerCase());
  const unseen: string[] = [];
  const ask = (name: string) =>
    requestReview(github, number, name).catch((error: unknown) => {
      if (!(name.includes('/') && error instanceof GitHubError && error.status === 422))
        throw error;
      unseen.push(name);
    });
  await attemptAll([
    ...(label === null ? [] : [() => addLabel(github, number, label)]),
    // One at a time: GitHub refuses a whole request over one person who has left.
    ...names.map((name) => () => ask(name)),
  ]);
  return unseen.length === 0
    ? null
    : `GitHub refused to ask ${listOf(unseen)} for a review, so ask by hand. A team needs access to the repository, and the token needs the organization permission "Members: read", which a workflow's own token cannot have. Use an App's token with that permission, or name people in the policy.`;
}
