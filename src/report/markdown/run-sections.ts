import type { RiskSignal } from '../../core/plan/plan.js';
import type { FileCoverage, ReviewerRun, ReviewResult } from '../../core/verdict/result.js';
import { count, shorten } from '../../core/wording.js';
import { describeCost, describeCoverage, describePlan, dollars } from '../phrases.js';
import { excerpt } from './finding.js';
import { bullets, fold, type Section } from './layout.js';
import { codeSpan, tableHead, tableRow } from './syntax.js';

const MOST_SIGNALS = 10;

const nested = (title: string, lines: string[]): string => [title, ...lines].join('\n  - ');

function accountOf(run: ReviewerRun): string[] {
  if (run.status !== 'finished')
    return [`Did not finish${run.error === null ? '.' : `: ${excerpt(run.error)}`}`];
  const checked = run.acknowledgement === '' ? '' : `Checked: ${excerpt(run.acknowledgement)}`;
  return [excerpt(run.summary), checked].filter(Boolean);
}

const describeSignal = ({ area, path, detail }: RiskSignal): string =>
  `${area}: ${[codeSpan(shorten(path, 300)), excerpt(detail)].filter(Boolean).join(' ')}`;

function riskItems(signals: RiskSignal[]): string[] {
  if (signals.length === 0) return [];
  const more = signals.length > MOST_SIGNALS ? [`and ${signals.length - MOST_SIGNALS} more`] : [];
  return [
    nested('**Risk signals**', [...signals.slice(0, MOST_SIGNALS).map(describeSignal), ...more]),
  ];
}

export function panelSection({
  plan,
  reviewers,
  missingReviewers,
  complete,
}: ReviewResult): Section {
  const seats = plan?.seats ?? [];
  const names = new Set([...seats, ...reviewers].map(({ name }) => name));
  const members = [...names].map((name) => {
    const reason = seats.find((seat) => seat.name === name)?.reason;
    const runs = reviewers.filter((run) => run.name === name);
    const idle = missingReviewers.includes(name)
      ? ['Did not start.']
      : complete
        ? ['Had read this diff before, and was not asked again.']
        : [];
    return nested(
      `**${excerpt(name, 100)}**${reason === undefined ? '' : `: ${excerpt(reason)}`}`,
      runs.length === 0 ? idle : [...new Set(runs.flatMap(accountOf))],
    );
  });
  const why = plan ? `: ${count(seats.length, 'reviewer')} (${describePlan(plan)})` : '';
  return {
    noun: ['note on the panel', 'notes on the panel'],
    items: [...members, ...riskItems(plan?.riskSignals ?? [])],
    wrap: (shown) => fold(`Panel${why}`, bullets(shown)),
  };
}

const ATTENTION: FileCoverage['status'][] = ['unreviewed', 'excluded', 'reviewed'];

export const coverageSection = ({ coverage }: ReviewResult): Section => ({
  noun: ['row of coverage', 'rows of coverage'],
  items: ATTENTION.flatMap((status) => coverage.files.filter((file) => file.status === status)).map(
    ({ path, changedLines, status, reason }) =>
      tableRow(
        codeSpan(shorten(path, 300)),
        String(changedLines),
        reason === null ? status : `${status}: ${excerpt(reason)}`,
      ),
  ),
  wrap: (rows) =>
    fold(
      `Coverage: ${describeCoverage(coverage)}`,
      [tableHead('File', 'Changed lines', 'Status'), ...rows].join('\n'),
    ),
});

export function costSection({ usage, reviewers, totalCostUsd }: ReviewResult): Section {
  const tokens = [
    usage.inputTokens,
    usage.cacheWriteTokens,
    usage.cacheReadTokens,
    usage.outputTokens,
  ];
  const models = [...new Set(reviewers.map(({ model }) => codeSpan(shorten(model, 100))))];
  const table = [
    tableHead('Input tokens', 'Written to cache', 'Read from cache', 'Output tokens', 'Models'),
    tableRow(...tokens.map((amount) => amount.toLocaleString('en-US')), models.join(', ')),
  ];
  const spentBefore = totalCostUsd > usage.costUsd;
  const total = spentBefore ? ` in this run, ${dollars(totalCostUsd)} on this pull request` : '';
  const unused = spentBefore ? ['This run called no model.'] : [];
  return {
    noun: ['table of costs', 'tables of costs'],
    items: usage.calls > 0 ? [table.join('\n')] : unused,
    wrap: (shown) => fold(`Cost: ${describeCost(usage)}${total}`, ...shown),
  };
}
