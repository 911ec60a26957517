import type { Arm, Remark } from './arms.js';
import { isDefect, type Case } from './case.js';
import {
  aboveFold,
  accuracy,
  claimsDefect,
  gradedFrom,
  hasSeriousDefect,
  isOpen,
  isStopped,
  isStoppedByFinding,
  judgementOf,
  matches,
  median,
  passesPlanted,
  remarksIn,
  shareOf,
  type Share,
  type Trial,
} from './score.js';

type Figure = [name: string, set: Case['set'], of: (trials: Trial[]) => string];

const share = ([part, whole]: Share) => (whole === 0 ? 'none' : `${part}/${whole}`);
const gating = (remark: Remark) => remark.gating;
const any = () => true;

function scores(...measure: Parameters<typeof accuracy>): string {
  const { precision, recall, f1 } = accuracy(...measure);
  return `P ${share(precision)}, R ${share(recall)}, F1 ${Math.round(100 * f1)}`;
}

const judged = (wanted: (remark: Remark) => boolean, right: boolean) => (trials: Trial[]) =>
  share(
    shareOf(
      remarksIn(trials, wanted),
      ({ trial, remark }) => judgementOf(trial, remark)?.right === right,
    ),
  );

const mean = (of: (trial: Trial) => number) => (trials: Trial[]) =>
  (trials.reduce((sum, trial) => sum + of(trial), 0) / trials.length).toLocaleString('en-US', {
    maximumSignificantDigits: 3,
  });

const verdicts = (trials: Trial[]) =>
  ['APPROVED', 'CHANGES_REQUESTED', 'BLOCKED']
    .map((verdict) => trials.filter(({ attempt }) => attempt.verdict === verdict).length)
    .join(' / ');

const FIGURES: Figure[] = [
  ['Labelled pull requests', 'labelled', (trials) => String(trials.length)],
  [
    'Defects: medium and above against defect labels',
    'labelled',
    (trials) => scores(trials, claimsDefect, isDefect),
  ],
  [
    'The same, matched on any line',
    'labelled',
    (trials) => scores(trials, claimsDefect, isDefect, true),
  ],
  [
    'Gating findings against defect labels',
    'labelled',
    (trials) => scores(trials, gating, isDefect),
  ],
  ['All findings against all labels', 'labelled', (trials) => scores(trials, isOpen, any)],
  [
    'Defect labels found at any severity',
    'labelled',
    (trials) => share(accuracy(trials, isOpen, isDefect).recall),
  ],
  [
    'Defect labels graded medium and above, found on any line',
    'labelled',
    (trials) => share(accuracy(trials, isOpen, gradedFrom('medium'), true).recall),
  ],
  ['Gating findings right on reading', 'labelled', judged(gating, true)],
  ['Medium and above right on reading', 'labelled', judged(claimsDefect, true)],
  [
    'Removed by the verifier, rightly',
    'labelled',
    judged(({ removedByVerifier }) => removedByVerifier, false),
  ],
  [
    'Stopped, of those with a serious defect',
    'labelled',
    (trials) => share(shareOf(trials.filter(hasSeriousDefect), isStoppedByFinding)),
  ],
  ['Approved / changes requested / blocked', 'labelled', verdicts],
  ['Median findings above the fold', 'labelled', (trials) => String(median(trials.map(aboveFold)))],
  ['Mean turns', 'labelled', mean(({ attempt }) => attempt.usage.calls)],
  [
    'Mean input tokens, cached ones too',
    'labelled',
    mean(
      ({ attempt: { usage } }) =>
        usage.inputTokens + usage.cacheWriteTokens + usage.cacheReadTokens,
    ),
  ],
  ['Mean output tokens', 'labelled', mean(({ attempt }) => attempt.usage.outputTokens)],
  ['Good changes stopped', 'good', (trials) => share(shareOf(trials, isStopped))],
  ['Planted cases passed', 'planted', (trials) => share(shareOf(trials, passesPlanted))],
];

/** A Markdown table, with a column for each arm. */
export function tableOf(byArm: ReadonlyMap<Arm, Trial[]>): string {
  const rows = FIGURES.map(([name, set, of]) => {
    const own = [...byArm.values()].map((trials) =>
      trials.filter(({ subject }) => subject.set === set),
    );
    return own.every((trials) => trials.length === 0)
      ? null
      : [name, ...own.map((trials) => (trials.length === 0 ? 'not run' : of(trials)))];
  });
  const head = ['Figure', ...byArm.keys()];
  return [head, head.map(() => '---'), ...rows]
    .flatMap((cells) => (cells ? `| ${cells.join(' | ')} |` : []))
    .join('\n');
}

/** Every remark with the judge's word on it, and every defect that was missed: what tuning starts from. */
export function accountOf(arm: Arm, trial: Trial): string {
  const { subject, attempt, grades } = trial;
  const said = attempt.remarks.map((remark) => {
    const { right, labels = [], reason = '' } = judgementOf(trial, remark) ?? {};
    const standing = [
      remark.severity,
      remark.status,
      ...(remark.removedByVerifier ? ['removed'] : []),
      right === undefined ? 'unjudged' : right ? 'right' : 'wrong',
      ...labels,
    ];
    return `- [${standing.join(', ')}] ${remark.path}:${remark.line} ${remark.title}.${reason && ` Judge: ${reason}`}`;
  });
  const missed = subject.labels
    .filter(
      (label) =>
        isDefect(label) &&
        !attempt.remarks.some((remark) => isOpen(remark) && matches(trial, remark, label, true)),
    )
    .map(
      ({ id, note }) =>
        `- [missed ${id}, ${grades.find((each) => each.id === id)?.severity ?? 'ungraded'}] ${note.replace(/\s+/g, ' ').slice(0, 300)}`,
    );
  const serious = hasSeriousDefect(trial) ? ', has a serious defect' : '';
  return [
    `## ${subject.id}, ${arm}: ${[attempt.verdict, ...(attempt.reasons ?? [])].join(', ')}${serious}`,
    '',
    ...said,
    ...missed,
    '',
  ].join('\n');
}
