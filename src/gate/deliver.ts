import { readPullRequest, type PullRequest } from '../github/pull-requests.js';
import { conclude, endWith, OVERTAKEN, type Reviewed } from './conclude.js';
import type { OpenedLedger } from './ledger/open.js';
import { SUPERSEDED, supersession } from './load/supersession.js';
import { stoppedBy, withdrawn, type RunOutcome, type Run } from './run.js';
import { linkFor, statusSaying } from './status/status.js';
import { sealSpend, spendSeal } from './status/writer.js';

interface Delivery {
  outcome: RunOutcome;
  /** Whether the ledger was handed over to be stored. */
  stored: boolean;
  /** Whether this run must go round again, as no other is sure to. */
  again: boolean;
}

/** Publishes a verdict only while the pull request is still the one that was reviewed. */
export async function deliver(
  run: Run,
  pull: PullRequest,
  opened: OpenedLedger | null,
  reviewed: Reviewed,
): Promise<Delivery> {
  const { ledger } = reviewed;
  const withdraw = (cause: string): Reviewed => ({
    ...reviewed,
    result: withdrawn(reviewed.result, cause),
  });
  const publish = async (report: Reviewed, again = false): Promise<Delivery> => {
    const outcome = await conclude(run, pull, opened, report);
    const overtaken = outcome.result.reasons.some(({ message }) => message === OVERTAKEN);
    if (!overtaken) return { outcome, stored: true, again };
    const { problems } = await sealSpend(run, pull, { opened, ledger }, OVERTAKEN);
    return { outcome: { ...outcome, problems }, stored: false, again: true };
  };

  let how: ReturnType<typeof supersession>;
  try {
    how = supersession(pull, await readPullRequest(run.github, pull.number));
  } catch (error) {
    return publish(withdraw(stoppedBy(run, error)));
  }
  if (how === null) return publish(reviewed);
  // An edit made by a workflow starts no run of its own.
  if (how === 'edited')
    return publish({ ...withdraw(SUPERSEDED.edited), waiting: SUPERSEDED.edited }, true);

  const superseded: RunOutcome = {
    result: withdraw(SUPERSEDED[how]).result,
    ending: 'deferred',
    problems: [],
  };
  if (how === 'pushed') {
    const status = {
      ...statusSaying('error', SUPERSEDED.pushed, run.report),
      url: linkFor(pull, run.report, { seal: spendSeal(opened, ledger) }),
    };
    return { outcome: await endWith(run, pull, status, superseded), stored: false, again: false };
  }
  // Going round again brings back the verdict of a newer run, or of others with this head.
  const { displaced, problems } = await sealSpend(run, pull, { opened, ledger }, SUPERSEDED[how]);
  return { outcome: { ...superseded, problems }, stored: false, again: displaced };
}
