// Adds up ledgers. Nothing here is counted by person.
import { shownFinding, type RememberedFinding } from '../../core/findings/life.js';
import type { Ledger } from '../../core/ledger.js';
import { everGating } from '../../gate/ledger/runs.js';
import type { Disbelief, PullLedger, PullName } from '../ledgers.js';
import { decisionsIn, type RecordedDecision } from './decisions.js';

export const FATES = ['fixed', 'waived', 'overridden', 'dismissed', 'open'] as const;

/** The fates add up to `total`. A finding that was `disputed` has one of them too. */
export type Fates = Record<(typeof FATES)[number] | 'total' | 'disputed', number>;

type Counts = Record<string, number>;

interface Scope {
  repositories: string[];
  /** YYYY-MM-DD. */
  since: string;
}

export interface Stats extends Scope {
  schemaVersion: 1;
  pullRequests: { opened: number; believed: number; notBelieved: number; withoutLedger: number };
  /** Complete reviews of a diff that was new. */
  reviews: number;
  spentUsd: number;
  /** Pull requests by how their last run ended, and runs by how they did. */
  verdicts: { pullRequests: Counts; runs: Counts };
  incompleteByCause: Counts;
  secondsToVerdict: { reviews: number; median: number; p90: number } | null;
  gatingFindings: {
    all: Fates;
    byReviewer: ({ name: string } & Fates)[];
    byFolder: ({ name: string } & Fates)[];
  };
  /** Newest first. */
  decisions: ({ pull: PullName } & RecordedDecision)[];
  notBelieved: { pull: PullName; cause: Disbelief }[];
}

/** The last verdict of a ledger that kept no count of runs. */
export const UNRECORDED = 'not-recorded';

const FOLDER_DEPTH = 2;
const COUNTED_AS = { believed: 'believed', doubted: 'notBelieved', none: 'withoutLedger' } as const;

const noFates = (): Fates => ({
  total: 0,
  fixed: 0,
  waived: 0,
  overridden: 0,
  dismissed: 0,
  open: 0,
  disputed: 0,
});

function fateOf({ state }: RememberedFinding, { gate, runs }: Ledger): (typeof FATES)[number] {
  if (state === 'fixed' || state === 'waived') return state;
  if (state !== 'open') return 'dismissed';
  // An override is for one head and base, so a later push puts the finding back in the way.
  const passed = runs
    ? runs.last === 'overridden'
    : gate.override?.headSha === gate.headSha && gate.override.baseBranch === gate.baseBranch;
  return passed ? 'overridden' : 'open';
}

const folderOf = (path: string | null): string =>
  path ? `${path.split('/').slice(0, -1).slice(0, FOLDER_DEPTH).join('/') || '.'}/` : '(no file)';

class FindingTally {
  private readonly all = noFates();
  private readonly reviewers = new Map<string, Fates>();
  private readonly folders = new Map<string, Fates>();

  /** `prefix` keeps the folders of different repositories apart. */
  add(ledger: Ledger, prefix: string): void {
    const row = (rows: Map<string, Fates>, name: string): Fates => {
      const fates = rows.get(name) ?? noFates();
      rows.set(name, fates);
      return fates;
    };
    for (const finding of everGating(ledger)) {
      const { sources, path } = shownFinding(finding);
      const reviewers = sources.map((name) => row(this.reviewers, name));
      for (const fates of [this.all, row(this.folders, prefix + folderOf(path)), ...reviewers]) {
        fates.total++;
        fates[fateOf(finding, ledger)]++;
        if (finding.dispute) fates.disputed++;
      }
    }
  }

  sum(): Stats['gatingFindings'] {
    const listed = (rows: Map<string, Fates>) =>
      [...rows]
        .map(([name, fates]) => ({ name, ...fates }))
        .sort((a, b) => b.total - a.total || a.name.localeCompare(b.name, 'en'));
    return { all: this.all, byReviewer: listed(this.reviewers), byFolder: listed(this.folders) };
  }
}

function addCounts(sum: Counts, more: Counts = {}): void {
  for (const [key, amount] of Object.entries(more))
    sum[key] = (Object.hasOwn(sum, key) ? (sum[key] ?? 0) : 0) + amount;
}

function spreadOf(seconds: readonly number[]): Stats['secondsToVerdict'] {
  const sorted = seconds.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return sorted.length === 0 ? null : { reviews: sorted.length, median: at(0.5), p90: at(0.9) };
}

/** Takes the ledgers one at a time, and keeps none. */
export async function gatherStats(
  ledgers: AsyncIterable<PullLedger> | Iterable<PullLedger>,
  scope: Scope,
): Promise<Stats> {
  const findings = new FindingTally();
  const seconds: number[] = [];
  const stats: Stats = {
    schemaVersion: 1,
    ...scope,
    pullRequests: { opened: 0, believed: 0, notBelieved: 0, withoutLedger: 0 },
    reviews: 0,
    spentUsd: 0,
    verdicts: { pullRequests: {}, runs: {} },
    incompleteByCause: {},
    secondsToVerdict: null,
    gatingFindings: findings.sum(),
    decisions: [],
    notBelieved: [],
  };
  for await (const each of ledgers) {
    const { pull } = each;
    stats.pullRequests.opened++;
    stats.pullRequests[COUNTED_AS[each.kind]]++;
    if (each.kind === 'doubted') stats.notBelieved.push({ pull, cause: each.cause });
    if (each.kind !== 'believed') continue;

    const { rounds, spentUsd, runs } = each.ledger;
    stats.reviews += rounds.count;
    stats.spentUsd += spentUsd;
    addCounts(stats.verdicts.pullRequests, { [runs?.last ?? UNRECORDED]: 1 });
    addCounts(stats.verdicts.runs, runs?.endings);
    addCounts(stats.incompleteByCause, runs?.causes);
    seconds.push(...(runs?.seconds ?? []));
    findings.add(each.ledger, scope.repositories.length > 1 ? `${pull.repository}: ` : '');
    stats.decisions.push(...decisionsIn(each.ledger).map((decision) => ({ pull, ...decision })));
  }
  return {
    ...stats,
    spentUsd: Number(stats.spentUsd.toFixed(6)),
    secondsToVerdict: spreadOf(seconds),
    gatingFindings: findings.sum(),
    decisions: stats.decisions.toSorted((a, b) => (b.at ?? '').localeCompare(a.at ?? '')),
  };
}
