// A run that stores no ledger must still record what it spent, or repeating it would pass the cap.
import type { Ledger } from '../core/ledger.js';
import { messageOf } from '../core/setup-error.js';
import { readStatuses, setStatus } from '../github/statuses.js';
import { caughtUp } from './ledger/belief.js';
import { sealOf, sealsIn, stampsIn, type Seal } from './ledger/link.js';
import type { OpenedLedger } from './ledger/open.js';
import type { Run } from './run.js';
import { CONTEXT, linkFor, readStamps, statusSaying, type Target } from './status.js';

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
