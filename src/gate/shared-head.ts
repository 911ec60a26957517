// A status belongs to a commit, so it speaks for every open pull request with that head.
import { messageOf } from '../core/setup-error.js';
import type { GitHub } from '../github/client.js';
import { setStatus, type Status } from '../github/statuses.js';
import type { Run } from './run.js';
import { othersAt, othersNow, type Standing } from './standings.js';
import { statusSaying, type Target } from './status.js';

const MOST_WRITES = 4;

function heldBack(success: Status, others: readonly Standing[]): Status {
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
  success: Status,
  others: Standing[],
): Promise<Status> {
  const known = others.map(({ number }) => number);
  let status = heldBack(success, others);
  for (let writes = 1; writes < MOST_WRITES; writes++) {
    await setStatus(github, target.headSha, status);
    const due = heldBack(success, await othersNow(github, target, known));
    if (due.state === status.state) return status;
    status = due;
  }
  const unsettled: Status = {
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
  success: Status,
): Promise<Status> => converge(github, target, success, await othersAt(github, target));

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
