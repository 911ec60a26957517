// The totals of a backtest. An incomplete trial is counted as that, and in no share.
import { atLeast, SEVERITIES } from '../../core/findings/finding.js';
import type { Arm } from './arms.js';
import { sum, totalUsage } from './meter.js';
import { hitsOf, type CaseResult, type Setting, type Trial } from './result.js';

export interface Share {
  count: number;
  of: number;
  /** Wilson's, at 95%, from 0 to 1. */
  interval: [number, number];
}

const Z = 1.96;

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): Share {
  const [count, of] = [items.filter(test).length, items.length];
  if (of === 0) return { count, of, interval: [0, 1] };
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const reach = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  const rounded = (end: number) => Math.abs(Math.round(end * 1000) / 1000);
  return { count, of, interval: [rounded(centre - reach), rounded(centre + reach)] };
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

const mean = (trials: readonly Trial[], of: (trial: Trial) => number): number =>
  sum(trials, of) / Math.max(1, trials.length);

const isComplete = (trial: Trial | undefined): trial is Trial =>
  trial !== undefined && trial.ending !== 'incomplete';
const isCaught = ({ ending }: Trial) => ending === 'caught';
const isStopped = ({ verdict }: Trial) => verdict !== 'APPROVED';
const isFoundAtMedium = (trial: Trial) =>
  hitsOf(trial).some(({ severity }) => atLeast(severity, 'medium'));

const finished = (cases: readonly CaseResult[], arm: Arm): Trial[] =>
  cases.map(({ arms }) => arms[arm]).filter(isComplete);

const recallOf = (trials: readonly Trial[]) => ({
  caught: shareOf(trials, isCaught),
  foundNotStopping: shareOf(trials, ({ ending }) => ending === 'found'),
  missed: shareOf(trials, ({ ending }) => ending === 'missed'),
  foundAtMedium: shareOf(trials, isFoundAtMedium),
  stoppedForAnyFinding: shareOf(trials, isStopped),
});

const severityOf = ({ defects }: CaseResult) =>
  SEVERITIES.find((grade) => defects.some(({ severity }) => severity === grade)) ?? null;

function totalsOf(cases: readonly CaseResult[], arm: Arm, { changesAMonth }: Setting) {
  const regressions = cases.filter(({ outcome }) => outcome === 'broke');
  const broke = finished(regressions, arm);
  const held = finished(
    cases.filter(({ outcome }) => outcome === 'held'),
    arm,
  );
  const all = [...broke, ...held];
  const by = (groupOf: (each: CaseResult) => string | null) =>
    Object.fromEntries(
      [...new Set(regressions.flatMap((each) => groupOf(each) ?? []))].map((group) => [
        group,
        recallOf(
          finished(
            regressions.filter((each) => groupOf(each) === group),
            arm,
          ),
        ),
      ]),
    );
  // Regressions tend to be the larger changes, so the ordinary ones stand for a month.
  const usual = mean(held.length > 0 ? held : all, ({ usage }) => usage.costUsd);
  return {
    incomplete: cases.filter(({ arms }) => arms[arm]?.ending === 'incomplete').length,
    regressions: recallOf(broke),
    bySource: by(({ source }) => source),
    bySeverity: by(severityOf),
    ordinaryStopped: shareOf(held, isStopped),
    thresholds: SEVERITIES.map((threshold) => ({
      threshold,
      caught: shareOf(broke, (trial) =>
        hitsOf(trial).some(({ gatesAt }) => gatesAt.includes(threshold)),
      ),
      ordinaryStopped: shareOf(held, ({ findings }) =>
        findings.some(({ gatesAt }) => gatesAt.includes(threshold)),
      ),
    })),
    usage: totalUsage(cases.flatMap(({ arms }) => arms[arm]?.usage ?? [])),
    aChange: {
      reviews: all.length,
      meanCostUsd: mean(all, ({ usage }) => usage.costUsd),
      meanPerfectCacheUsd: mean(all, ({ perfectCacheUsd }) => perfectCacheUsd),
      medianSeconds: median(all.map(({ seconds }) => seconds)),
      medianCalls: median(all.map(({ usage }) => usage.calls)),
      medianConversations: median(all.map(({ conversations }) => conversations)),
      medianCallsInSequence: median(all.map(({ longestSequence }) => longestSequence.calls)),
    },
    aMonth:
      changesAMonth === null || all.length === 0
        ? null
        : {
            changes: changesAMonth,
            costUsd: changesAMonth * usual,
            stops:
              held.length > 0
                ? changesAMonth * mean(held, (trial) => Number(isStopped(trial)))
                : null,
          },
  };
}
export type Totals = ReturnType<typeof totalsOf>;

/** The two-sided sign test: the chance of a split this uneven between equal arms. */
export function signTest(wins: number, losses: number): number {
  let [term, tail] = [0.5 ** (wins + losses), 0];
  for (let k = 0; k <= Math.min(wins, losses); k++) {
    tail += term;
    term *= (wins + losses - k) / (k + 1);
  }
  return Math.min(1, 2 * tail);
}

/** The cases in which the panel did better or worse, of those that both arms finished. */
function compare(
  cases: readonly CaseResult[],
  kind: CaseResult['outcome'],
  isGood: (trial: Trial) => boolean,
) {
  const pairs = cases.flatMap(({ id, outcome, arms: { panel, onePrompt } }) =>
    outcome === kind && isComplete(panel) && isComplete(onePrompt)
      ? { id, lead: Number(isGood(panel)) - Number(isGood(onePrompt)) }
      : [],
  );
  const ids = (wanted: number) => pairs.filter(({ lead }) => lead === wanted).map(({ id }) => id);
  const [wins, losses] = [ids(1), ids(-1)];
  return { wins, losses, ties: ids(0).length, p: signTest(wins.length, losses.length) };
}

/** The content of backtest.json. */
export function reportOf(setting: Setting, cases: CaseResult[]) {
  const hasBoth = cases.some(({ arms }) => arms.onePrompt);
  return {
    schemaVersion: 1,
    setting,
    totals: {
      panel: totalsOf(cases, 'panel', setting),
      onePrompt: hasBoth ? totalsOf(cases, 'onePrompt', setting) : null,
    },
    comparison: hasBoth
      ? {
          caught: compare(cases, 'broke', isCaught),
          foundAtMedium: compare(cases, 'broke', isFoundAtMedium),
          stoppedForAnyFinding: compare(cases, 'broke', isStopped),
          ordinaryPassed: compare(cases, 'held', (trial) => !isStopped(trial)),
        }
      : null,
    labellingUsd: sum(cases, ({ labellingUsd }) => labellingUsd),
    cases,
  };
}
export type Report = ReturnType<typeof reportOf>;
