import { count, shorten } from '../../core/wording.js';
import { inert, oneLine } from '../../report/plain.js';
import type { Report } from './figures.js';
import { hitsOf, type CaseResult } from './result.js';
import type { Subject } from './subject.js';
import {
  caveatsOf,
  COMPARISON_HEAD,
  comparisonRows,
  ENDINGS,
  backtestHeadline,
  keyFigures,
  missingPart,
  outOf,
  policyLines,
} from './wording.js';

const shortLine = (text: string | null) => shorten(oneLine(text ?? ''), 160);

function columns(rows: readonly (readonly string[])[]): string[] {
  const width = (at: number) => Math.max(...rows.map((row) => row[at]?.length ?? 0));
  const widths = rows[0]?.map((_, at) => width(at)) ?? [];
  return rows.map((row) =>
    `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd(),
  );
}

const text = (blocks: string[][]): string =>
  `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(inert).join('\n'))
    .join('\n\n')}\n`;

function caseLines({ id, title, defects, fix, arms: { panel } }: CaseResult): string[] {
  if (!panel || panel.ending === 'passed') return [];
  const shown =
    panel.ending === 'stopped' ? panel.findings.filter(({ gating }) => gating) : hitsOf(panel);
  return [
    `  ${ENDINGS[panel.ending]}: ${shortLine(title)} (${id})`,
    ...(panel.error === null ? [] : [`    ${oneLine(panel.error)}`]),
    ...shown.map(
      (each) =>
        `    finding: ${each.severity}, ${each.path}:${each.line}, ${shortLine(each.title)}`,
    ),
    ...(panel.ending === 'missed'
      ? defects.map(({ note }) => `    defect:  ${shortLine(note)}`)
      : []),
    ...(fix ? [`    fix:     ${fix.commit.slice(0, 7)} ${shortLine(fix.title)}`] : []),
  ];
}

export function renderBacktest(report: Report): string {
  const { setting, totals, cases } = report;
  const titled = (title: string, lines: string[]) => (lines.length > 0 ? [title, ...lines] : []);
  const of = (kind: Subject['outcome']) =>
    cases.filter(({ outcome }) => outcome === kind).flatMap(caseLines);
  const rejected = cases.filter((each) => each.rejected !== null).length;
  const { incomplete, thresholds } = totals.panel;
  const compared = comparisonRows(report);
  return text([
    titled('Regressions', of('broke')),
    titled('Ordinary changes that did not pass', of('held')),
    columns([
      ['In the policy', 'Regressions stopped', 'Ordinary ones stopped'],
      ...thresholds.map(({ threshold, caught, ordinaryStopped }) => [
        policyLines(threshold, setting).join(', ') +
          (threshold === setting.requestChangesAt ? ' (now)' : ''),
        outOf(caught),
        outOf(ordinaryStopped),
      ]),
    ]),
    compared.length > 0 ? columns([COMPARISON_HEAD, ...compared]) : [],
    caveatsOf(report).map((caveat) => `- ${caveat}`),
    [
      `${backtestHeadline(report)}.`,
      ...columns(keyFigures(totals.panel).map(({ label, value, note }) => [label, value, note])),
      ...(incomplete > 0
        ? [`Incomplete, and in no share: ${count(incomplete, 'case')}. Run it again to go on.`]
        : []),
      ...(rejected > 0
        ? [`Set aside, as the fix was for something else: ${count(rejected, 'candidate')}.`]
        : []),
      ...[missingPart(setting), setting.note].filter((line) => line !== null),
    ],
  ]);
}

export const renderList = (subjects: readonly Subject[]): string =>
  text([
    columns([
      ['Id', 'Outcome', 'Date', 'Fixed by', 'Title'],
      ...subjects.map(({ id, outcome, date, fixedBy, title }) => [
        id,
        outcome,
        date ?? '',
        fixedBy?.slice(0, 7) ?? '',
        shorten(shortLine(title), 72),
      ]),
    ]),
  ]);
