import { messageOf } from '../core/setup-error.js';
import { setStatus, type CommitStatus } from '../github/statuses.js';
import { stampsUnlessOvertaken, type OpenedLedger } from './ledger/open.js';
import { publish, withNote, type Published, type Reviewed } from './publish/publish.js';
import { stoppedBy, withdrawn, type RunOutcome, type Run } from './run.js';
import { sealsIn, type Stamp } from './status/stamps.js';
import { linkFor, statusSaying, verdictStatus, type Target } from './status/status.js';
import { postSuccess, spendSeal, withOthersSpend } from './status/writer.js';

export type { Reviewed };

export const OVERTAKEN =
  'Another run published its review of this pull request first, so this one published none. Comment `/quorum review` if the status stays pending.';

/** A run's last write. It outlasts a cancellation, for as long as the runner waits. */
export async function endWith(
  run: Run,
  { headSha }: Pick<Target, 'headSha'>,
  status: CommitStatus,
  outcome: RunOutcome,
): Promise<RunOutcome> {
  try {
    await setStatus(run.github.until(run.graceSignal), headSha, status);
    return outcome;
  } catch (error) {
    return { ...outcome, ending: 'failed', problems: [...outcome.problems, messageOf(error)] };
  }
}

async function giveVerdict(
  run: Run,
  target: Target,
  published: Published,
  waiting: string | undefined,
): Promise<RunOutcome> {
  const { result, summaryUrl, seal, report, problems } = published;
  const link = (verdict: Stamp['verdict']) =>
    linkFor(target, run.report, { verdict, report, seal }, summaryUrl);
  if (waiting !== undefined) {
    const pending = { ...statusSaying('pending', waiting, run.report), url: link('wait') };
    return endWith(run, target, pending, { result, ending: 'deferred', problems });
  }

  const outcome: RunOutcome = { result, ending: 'decided', problems };
  const status = {
    ...verdictStatus(result, run.report),
    url: link(result.verdict === 'APPROVED' ? 'pass' : 'fail'),
  };
  if (status.state !== 'success' || run.report.mode === 'advisory')
    return endWith(run, target, status, outcome);
  try {
    const { state, description } = await postSuccess(
      run.github.until(run.graceSignal),
      target,
      status,
    );
    return state === 'success'
      ? outcome
      : { result: withNote(result, description), ending: 'deferred', problems };
  } catch (error) {
    // Whether another pull request holds the commit back is unknown, so it cannot pass.
    const unsure = withdrawn(result, messageOf(error));
    const failed = { ...verdictStatus(unsure, run.report), url: status.url };
    const ended = await endWith(run, target, failed, { ...outcome, result: unsure });
    // If that write is lost too, the success may stand. The job fails, and the result must agree.
    return ended.ending === 'failed' ? { ...ended, result } : ended;
  }
}

/**
 * Stores the ledger, publishes the report, and then sets the status. A run that is cancelled
 * before that has time only for the status; once the report is going out, its verdict stands.
 */
export async function conclude(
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
    published = await publish(run, target, opened, { ...reviewed, result, ledger }, lastReport);
  } catch (error) {
    const unpublished = withdrawn(result, stoppedBy(run, error));
    published = { result: unpublished, summaryUrl: null, seal: null, report: '', problems: [] };
  }
  const seal = published.seal ?? spendSeal(opened, ledger);
  return giveVerdict(run, target, { ...published, seal }, reviewed.waiting);
}
