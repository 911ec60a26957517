// What the terminal and the page both say.
import { atLeast, type Severity } from '../../core/findings/finding.js';
import { count, listOf } from '../../core/wording.js';
import type { Report, Share, Totals } from './figures.js';
import type { Ending, Setting } from './result.js';

export const ENDINGS: Record<Ending, string> = {
  caught: 'Stopped',
  found: 'Found, not stopped',
  missed: 'Missed',
  stopped: 'Stopped',
  passed: 'Passed',
  incomplete: 'Incomplete',
};

export const usd = (amount: number): string =>
  amount > 0 && amount < 0.005 ? '<$0.01' : `$${amount.toFixed(amount < 100 ? 2 : 0)}`;

export const outOf = ({ count: part, of }: Share): string =>
  of === 0 ? 'none' : `${part} of ${of}`;

const range = ({ of, interval }: Share): string =>
  of === 0
    ? 'no case finished'
    : `likely ${interval.map((end) => Math.round(100 * end)).join(' to ')}%`;

const duration = (seconds: number): string =>
  seconds < 120 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;

export function backtestHeadline({ totals: { panel } }: Report): string {
  const {
    regressions: { caught },
    ordinaryStopped: held,
  } = panel;
  const parts = [
    ...(caught.of > 0 ? [`${caught.count} of ${count(caught.of, 'regression')}`] : []),
    ...(held.of > 0 ? [`${held.count} of ${count(held.of, 'ordinary change')}`] : []),
  ];
  return parts.length > 0
    ? `Quorum would have stopped ${parts.join(', and ')}`
    : 'No case was scored';
}

export const missingPart = ({ missingShards = [] }: Setting): string | null =>
  missingShards.length > 0
    ? `This is a part of the run. It lacks ${count(missingShards.length, 'shard')}: ${listOf(missingShards, 8)}.`
    : null;

export function keyFigures({ regressions, ordinaryStopped, aChange, aMonth }: Totals) {
  const { caught, foundNotStopping, missed } = regressions;
  const others = `${foundNotStopping.count} more found, ${missed.count} missed`;
  const cost = {
    label: 'Cost a change',
    value: usd(aChange.meanCostUsd),
    note: `${usd(aChange.meanPerfectCacheUsd)} with a perfect cache; median ${duration(aChange.medianSeconds)}`,
  };
  const month = aMonth && {
    label: 'Cost a month',
    value: usd(aMonth.costUsd),
    note: `${count(aMonth.changes, 'change')}, one review each${aMonth.stops === null ? '' : `; about ${Math.round(aMonth.stops)} stopped`}`,
  };
  return [
    { label: 'Regressions stopped', value: outOf(caught), note: `${range(caught)}; ${others}` },
    { label: 'Ordinary ones stopped', value: outOf(ordinaryStopped), note: range(ordinaryStopped) },
    ...(aChange.reviews > 0 ? [cost] : []),
    ...(month ? [month] : []),
  ];
}

/** `block-at` may not be below the other threshold. */
export const policyLines = (threshold: Severity, { blockAt }: Setting): string[] => [
  `request-changes-at: ${threshold}`,
  ...(atLeast(blockAt, threshold) ? [] : [`block-at: ${threshold}`]),
];

export const COMPARISON_HEAD = ['', 'Panel', 'One prompt', 'Wins', 'Losses', 'p'];

export function comparisonRows({ totals: { panel, onePrompt }, comparison }: Report): string[][] {
  if (!onePrompt || !comparison) return [];
  const row = (name: string, key: keyof typeof comparison, of: (totals: Totals) => Share) => {
    const { wins, losses, p } = comparison[key];
    const shares = [panel, onePrompt].map((totals) => outOf(of(totals)));
    return [name, ...shares, `${wins.length}`, `${losses.length}`, p.toFixed(2)];
  };
  const both = (name: string, of: (totals: Totals) => string) => [
    name,
    of(panel),
    of(onePrompt),
    '',
    '',
    '',
  ];
  return [
    row('Stopped for the defect', 'caught', (each) => each.regressions.caught),
    row('Found at medium or above', 'foundAtMedium', (each) => each.regressions.foundAtMedium),
    row(
      'Stopped for any finding',
      'stoppedForAnyFinding',
      (each) => each.regressions.stoppedForAnyFinding,
    ),
    row('Ordinary changes stopped', 'ordinaryPassed', (each) => each.ordinaryStopped),
    both('Cost a change', ({ aChange }) => usd(aChange.meanCostUsd)),
    both('With a perfect cache', ({ aChange }) => usd(aChange.meanPerfectCacheUsd)),
    both('Incomplete', ({ incomplete }) => `${incomplete}`),
  ];
}

export const caveatsOf = ({ setting }: Report): string[] => [
  `Matches between findings and defects are model-labelled, by ${setting.judgeModel}. So is each defect that the list of cases did not describe.`,
  'History shows only some regressions: those whose fix can be traced to a change. They may be the easier ones to see.',
  'An ordinary change is one that no later commit blames. It may still have a defect, so read a stop before you count it as wrong.',
  'A model may know a public repository, and its later fixes, from its training.',
  'Ranges are 95% Wilson intervals, from one run. Reviewers had each title, and no description or issue from GitHub.',
];
