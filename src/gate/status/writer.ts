// Every status that the gate sets is set here, with the stamp and the seal in its link.
import type { Ledger } from '../../core/ledger.js';
import { messageOf } from '../../core/setup-error.js';
import { withdrawn } from '../../core/verdict/incomplete.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import type { GitHub } from '../../github/client.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { readStatuses, setStatus, type CommitStatus } from '../../github/statuses.js';
import { spendSeal, withOthersSpend, type OpenedLedger } from '../ledger/open.js';
import { obstacleOf, withNote, withProblems, type Run, type RunOutcome } from '../run.js';
import { heldBack, othersAt, othersNow, type OtherPull } from './shared-head.js';
import { outdatedLayers } from './stack.js';
import { forPerson, sealsIn, stampsIn, type Seal, type Stamp } from './stamps.js';
import {
  CONTEXT,
  linkFor,
  readStamps,
  statusSaying,
  verdictStatus,
  withOutlook,
  type Target,
} from './status.js';

const MOST_WRITES = 4;

/** The ledger before a review and after it. */
export type Spent = { opened: OpenedLedger | null; ledger: Ledger };

/** What went out before the verdict. */
export interface Published {
  /** With a note, if the ledger could not be stored. */
  result: ReviewResult;
  summaryUrl: string | null;
  seal: Seal | null;
  /** The digest of the report in the latest check run; empty if that could not be created. */
  report: string;
  problems: string[];
}

export const markPending = ({ github, report }: Run, target: Target): Promise<void> =>
  setStatus(github, target.headSha, statusSaying('pending', 'Reviewing', report, target));

export const sealLedger = ({ github, report }: Run, target: Target, seal: Seal): Promise<void> =>
  setStatus(github, target.headSha, {
    ...statusSaying('pending', 'Publishing the review', report),
    url: linkFor(target, report, { seal }),
  });

/** It outlasts a cancellation, for as long as the runner waits. */
export async function writeLastStatus(
  run: Run,
  { headSha }: Pick<Target, 'headSha'>,
  status: CommitStatus,
  outcome: RunOutcome,
): Promise<RunOutcome> {
  try {
    await setStatus(run.github.until(run.graceSignal), headSha, status);
    return outcome;
  } catch (error) {
    return withProblems({ ...outcome, ending: 'failed' }, [messageOf(error)]);
  }
}

/** A review's last status. A pass is set only if no other pull request holds the commit back. */
export async function writeVerdict(
  run: Run,
  target: Target,
  { result, summaryUrl, seal, report, problems }: Published,
  waiting: string | undefined,
): Promise<RunOutcome> {
  const link = (verdict: Stamp['verdict']) =>
    withOutlook(linkFor(target, run.report, { verdict, report, seal }, summaryUrl), result);
  if (waiting !== undefined) {
    const url = target.draft ? forPerson(link('wait'), 'ready') : link('wait');
    const pending = { ...statusSaying('pending', waiting, run.report), url };
    return writeLastStatus(run, target, pending, { result, ending: 'deferred', problems });
  }

  const outcome: RunOutcome = { result, ending: 'decided', problems };
  const url = link(result.verdict === 'APPROVED' ? 'pass' : 'fail');
  const status = { ...verdictStatus(result, run.report), url };
  if (status.state !== 'success' || run.report.mode === 'advisory')
    return writeLastStatus(run, target, status, outcome);
  try {
    const github = run.github.until(run.graceSignal);
    const written = await writeSuccess(github, target, status, await othersAt(github, target));
    if (written.state === 'success') return outcome;
    return { result: withNote(result, written.description), ending: 'deferred', problems };
  } catch (error) {
    // Whether another pull request holds the commit back is unknown, so it cannot pass.
    const unsure = withdrawn(result, { ...obstacleOf(error), message: messageOf(error) });
    const failed = { ...verdictStatus(unsure, run.report), url };
    const ended = await writeLastStatus(run, target, failed, { ...outcome, result: unsure });
    // If that write is lost too, the success may stand. The job fails, and the result must agree.
    return ended.ending === 'failed' ? { ...ended, result } : ended;
  }
}

/**
 * GitHub cannot compare and set, so each write is followed by another look. Of two runs at once,
 * the one that writes last then sees what both have recorded, and corrects the status.
 */
async function writeSuccess(
  github: GitHub,
  target: Target,
  success: CommitStatus,
  others: OtherPull[],
): Promise<CommitStatus> {
  const known = others.map(({ number }) => number);
  let status = heldBack(success, others);
  for (let writes = 1; writes < MOST_WRITES; writes++) {
    await setStatus(github, target.headSha, status);
    const due = heldBack(success, await othersNow(github, target, known));
    if (due.state === status.state) return status;
    status = due;
  }
  const description = 'Pull requests with this head commit keep changing. Comment: /quorum review';
  status = { ...success, state: 'pending', description };
  await setStatus(github, target.headSha, status);
  return status;
}

/** Gives the head that `left` no longer has the status that the rest have earned. Returns problems. */
export async function leaveHead({ github, report }: Run, left: Target): Promise<string[]> {
  if (report.mode === 'advisory') return [];
  try {
    const others = await othersAt(github, left);
    if (!others[0]) return [];
    const passed = 'Every open pull request with this head commit has passed.';
    const url = `${report.repositoryUrl}/pull/${others[0].number}`;
    await writeSuccess(github, left, { ...statusSaying('success', passed, report), url }, others);
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

/** It rejects if it cannot, so that `pull` does not pass while a layer above it is wrongly green. */
export async function takeBackLayers(
  { github, report }: Run,
  pull: PullRequest,
  us: string,
): Promise<void> {
  if (report.mode === 'advisory') return;
  const why = 'Its stack was moved to a base that may have other rules. Comment: /quorum review';
  for (const { layer, stamp } of await outdatedLayers(github, pull, us)) {
    // After a push, only this commit's latest status is read, so it keeps the seal.
    const url = forPerson(linkFor(layer, report, { seal: stamp.seal }), 'moved');
    await setStatus(github, layer.headSha, { ...statusSaying('pending', why, report), url });
  }
}

/**
 * For a run that has no verdict to give, on a commit where another run may have one. If it spent
 * anything, it seals that in a pending status, which can make nothing pass. `displaced` says that
 * this may have taken the place of a verdict, which the caller must then bring back.
 */
export async function sealSpend(
  run: Run,
  target: Target,
  { opened, ledger }: Spent,
  description: string,
): Promise<{ displaced: boolean; problems: string[] }> {
  if (!opened || ledger.spentUsd <= opened.ledger.spentUsd)
    return { displaced: false, problems: [] };
  const github = run.github.until(run.graceSignal);
  const { number, headSha } = target;
  try {
    const stamps = await readStamps(github, headSha, opened.us).catch(() => []);
    const seal = spendSeal(opened, withOthersSpend(ledger, opened, sealsIn(stamps, number)));
    const url = linkFor(target, run.report, { seal });
    await setStatus(github, headSha, { ...statusSaying('pending', description, run.report), url });
    // Only a look after the write can tell what it replaced.
    const statuses = await readStatuses(github, headSha, CONTEXT);
    const others = statuses.filter((status) => status.url !== url);
    const own = stampsIn(others, opened.us).find((stamp) => stamp.number === number);
    return { displaced: others[0]?.state !== 'pending' || own?.verdict !== 'wait', problems: [] };
  } catch (error) {
    return { displaced: true, problems: [messageOf(error)] };
  }
}
