import { atLeast, type Severity } from '../../src/core/findings/finding.js';
import { MOST_HIGHLIGHTS } from '../../src/report/selection.js';
import type { Attempt, Remark } from './arms.js';
import { isDefect, type Case, type Label } from './case.js';
import { keyOf, type Grade, type Judgement } from './judge.js';

/** One arm's attempt at one case, with all that was decided about it. */
export interface Trial {
  subject: Case;
  attempt: Attempt;
  grades: readonly Grade[];
  judgements: readonly Judgement[];
}

export type Share = [part: number, whole: number];

const LINE_TOLERANCE = 1;

export const judgementOf = ({ judgements }: Trial, remark: Remark): Judgement | undefined =>
  judgements.find(({ id }) => id === keyOf(remark));

function samePlace({ path, lines }: Label, remark: Remark): boolean {
  if (path !== null && path !== remark.path) return false;
  return (
    lines === null ||
    (remark.line <= lines[1] + LINE_TOLERANCE && remark.endLine >= lines[0] - LINE_TOLERANCE)
  );
}

/** The judge says whether it is the same problem; code checks the place, unless `anywhere`. */
export const matches = (trial: Trial, remark: Remark, label: Label, anywhere = false): boolean =>
  (judgementOf(trial, remark)?.labels.includes(label.id) ?? false) &&
  (anywhere || samePlace(label, remark));

export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): Share => [
  items.filter(test).length,
  items.length,
];

export const isOpen = ({ status }: Remark): boolean => status === 'open';

/** What a review puts forward as a defect. */
export const claimsDefect = (remark: Remark): boolean =>
  isOpen(remark) && !remark.removedByVerifier && atLeast(remark.severity, 'medium');

export const remarksIn = (trials: readonly Trial[], wanted: (remark: Remark) => boolean) =>
  trials.flatMap((trial) =>
    trial.attempt.remarks.filter(wanted).map((remark) => ({ trial, remark })),
  );

/** Precision, recall and F1 of some remarks against some labels, pooled over the trials. */
export function accuracy(
  trials: readonly Trial[],
  said: (remark: Remark) => boolean,
  expected: (label: Label, trial: Trial) => boolean,
  anywhere = false,
): { precision: Share; recall: Share; f1: number } {
  const labels = trials.flatMap((trial) =>
    trial.subject.labels
      .filter((label) => expected(label, trial))
      .map((label) => ({ trial, label })),
  );
  const precision = shareOf(remarksIn(trials, said), ({ trial, remark }) =>
    trial.subject.labels.some(
      (label) => expected(label, trial) && matches(trial, remark, label, anywhere),
    ),
  );
  const recall = shareOf(labels, ({ trial, label }) =>
    trial.attempt.remarks.some((remark) => said(remark) && matches(trial, remark, label, anywhere)),
  );
  const [p, r] = [precision[0] / precision[1], recall[0] / recall[1]];
  return { precision, recall, f1: p > 0 && r > 0 ? (2 * p * r) / (p + r) : 0 };
}

export const isStopped = ({ attempt }: Trial): boolean => attempt.verdict !== 'APPROVED';

/** A stop for want of requirements has caught nothing. */
export const isStoppedByFinding = ({ attempt }: Trial): boolean =>
  attempt.remarks.some(({ gating }) => gating);

/** How many findings the summary would show unfolded. Both arms get its rule. */
export function aboveFold({ attempt }: Trial): number {
  const defects = attempt.remarks.filter((remark) => remark.gating || claimsDefect(remark));
  const gating = defects.filter((remark) => remark.gating).length;
  return Math.min(defects.length, gating + MOST_HIGHLIGHTS);
}

/** Picks the defect labels that were graded at least this high before any review. */
export const gradedFrom =
  (least: Severity) =>
  (label: Label, { grades }: Trial): boolean =>
    isDefect(label) &&
    grades.some(({ id, severity }) => id === label.id && atLeast(severity, least));

export const hasSeriousDefect = (trial: Trial): boolean =>
  trial.subject.labels.some((label) => gradedFrom('high')(label, trial));

/** The right verdict, and each planted fault named: by a gating remark, where it should be stopped. */
export const passesPlanted = (trial: Trial): boolean =>
  isStopped(trial) === trial.subject.stops &&
  trial.subject.labels.every((label) =>
    trial.attempt.remarks.some(
      (remark) =>
        isOpen(remark) && (remark.gating || !trial.subject.stops) && matches(trial, remark, label),
    ),
  );

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}
