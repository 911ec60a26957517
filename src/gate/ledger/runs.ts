// The count of runs that a ledger keeps for `quorum stats`. No verdict depends on it.
import { gatesAt, type RememberedFinding } from '../../core/findings/life.js';
import type { Ledger, Runs } from '../../core/ledger.js';
import { defaultPolicy } from '../../core/policy.js';
import type { ReviewResult } from '../../core/verdict/result.js';

const MOST_TIMES = 20;

/** For a ledger that kept no count, the default thresholds stand in for those of the day. */
const seemsToHaveGated = ({ state, dispute, places }: RememberedFinding): boolean =>
  state !== 'open' &&
  state !== 'misquoted' &&
  (state !== 'refuted' || dispute !== null) &&
  places.some((place) => gatesAt(place, defaultPolicy()));

/** The findings that stop the merge, or once did. */
export const everGating = ({ findings, runs }: Ledger): RememberedFinding[] =>
  findings.filter(
    (each) => each.gating || (runs ? runs.gated.includes(each.id) : seemsToHaveGated(each)),
  );

function endingOf({ verdict, complete, reasons }: ReviewResult): string {
  if (reasons.some(({ code }) => code === 'overridden')) return 'overridden';
  return complete ? verdict.toLowerCase().replace('_', '-') : 'incomplete';
}

const plusOne = (counts: Record<string, number> = {}, key: string | null) =>
  key === null ? counts : { ...counts, [key]: (counts[key] ?? 0) + 1 };

/** The count after one more run, which started from the ledger `before`. */
export function countRun(
  before: Ledger,
  { result, ledger, seconds }: { result: ReviewResult; ledger: Ledger; seconds?: number },
): Runs {
  const last = endingOf(result);
  const cause = result.reasons.find((reason) => reason.cause)?.cause ?? 'other';
  const timed = seconds !== undefined && ledger.rounds.count > before.rounds.count;
  const gated = new Set(everGating(before).map(({ id }) => id));
  return {
    last,
    endings: plusOne(before.runs?.endings, last),
    causes: plusOne(before.runs?.causes, last === 'incomplete' ? cause : null),
    seconds: [...(before.runs?.seconds ?? []), ...(timed ? [seconds] : [])].slice(-MOST_TIMES),
    gated: ledger.findings.filter(({ id, gating }) => gating || gated.has(id)).map(({ id }) => id),
  };
}
