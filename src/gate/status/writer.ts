// A status belongs to a commit, so it speaks for every open pull request with that head.
import type { Ledger } from '../../core/ledger.js';
import { messageOf } from '../../core/setup-error.js';
import type { GitHub } from '../../github/client.js';
import { setStatus, readStatuses, type CommitStatus } from '../../github/statuses.js';
import { caughtUp, type OpenedLedger } from '../ledger/open.js';
import type { Run } from '../run.js';
import { othersAt, othersNow, type OtherPull } from './shared-head.js';
import { sealOf, sealsIn, stampsIn, type Seal } from './stamps.js';
import { statusSaying, CONTEXT, linkFor, readStamps, type Target } from './status.js';

const MOST_WRITES = 4;

function heldBack(success: CommitStatus, others: readonly OtherPull[]): CommitStatus {
  const failed = others.find(({ verdict }) => verdict === 'fail');
  const other = failed ?? others.find(({ verdict }) => verdict === 'wait');
  if (!other) return success;
  const shares = `#${other.number} has the same head commit and`;
  return failed
    ? {
        ...success,
        state: 'failure',
        description: `${shares} has not passed. Fix or close it, or push another commit.`,
      }
    : {
        ...success,
        state: 'pending',
        description: `${shares} has no verdict yet. Have it reviewed, or close it.`,
      };
}

/**
 * GitHub cannot compare and set, so each write is followed by another look. Of two runs at once,
 * the one that writes last then sees what both have recorded, and corrects the status.
 */
async function converge(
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
  const unsettled: CommitStatus = {
    ...success,
    state: 'pending',
    description: 'Pull requests with this head commit keep changing. Comment: /quorum review',
  };
  await setStatus(github, target.headSha, unsettled);
  return unsettled;
}

/** Posts `success` unless another pull request holds the commit back. Gives what was posted. */
export const postSuccess = async (
  github: GitHub,
  target: Target,
  success: CommitStatus,
): Promise<CommitStatus> => converge(github, target, success, await othersAt(github, target));

/** Once `closed` no longer counts, gives its head the status that the remaining ones have earned. */
async function settleSharedHead({ github, report }: Run, closed: Target): Promise<void> {
  if (report.mode === 'advisory') return;
  const others = await othersAt(github, closed);
  const [first] = others;
  if (!first) return;
  const success = statusSaying(
    'success',
    'Every open pull request with this head commit has passed.',
    report,
  );
  await converge(
    github,
    closed,
    { ...success, url: `${report.repositoryUrl}/pull/${first.number}` },
    others,
  );
}

/** For a pull request that has closed or moved on. It gives the problems, as it decides no verdict. */
export const leaveHead = (run: Run, left: Target): Promise<string[]> =>
  settleSharedHead(run, left).then(
    () => [],
    (error: unknown) => [messageOf(error)],
  );

// A run that stores no ledger must still record what it spent, or repeating it would pass the cap.

/** It vouches for no ledger, and only carries the total. Null when nothing was ever spent. */
export const spendSeal = (opened: OpenedLedger | null, { spentUsd }: Ledger): Seal | null =>
  opened && spentUsd > 0 ? sealOf({ ...opened.ledger, spentUsd }, opened.sequence, '') : null;

/** Adds what other runs have sealed since `opened`, as each counted from the same total. */
export function withOthersSpend(ledger: Ledger, opened: OpenedLedger, seals: Seal[]): Ledger {
  const others = caughtUp(opened.ledger, seals).spentUsd - opened.ledger.spentUsd;
  return { ...ledger, spentUsd: ledger.spentUsd + others };
}

/**
 * For a run that has no verdict to give, on a commit where another run may have one. If it spent
 * anything, it seals that in a pending status, which can make nothing pass. `displaced` says that
 * this may have taken the place of a verdict, which the caller must then bring back.
 */
export async function sealSpend(
  run: Run,
  target: Target,
  { opened, ledger }: { opened: OpenedLedger | null; ledger: Ledger },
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
