// What the statistics say, in words that the terminal and the page share. All of it is plain text.
import { count, listOf } from '../../core/wording.js';
import { DISBELIEFS, type PullName } from '../ledgers.js';
import { FATES, UNRECORDED, type Fates, type Stats } from './stats.js';

export interface Table {
  title: string;
  /** The first column names a row, and the others hold figures. */
  columns: string[];
  rows: string[][];
}

export interface List {
  title: string;
  items: { label: string; url: string; title: string; lines: string[] }[];
}

interface Sections {
  title: string;
  scope: string;
  figures: { label: string; value: string; note: string }[];
  tables: Table[];
  lists: List[];
  notes: string[];
}

const MOST_FOLDERS = 20;

const whole = (amount: number): string => amount.toLocaleString('en-US');
const dollars = (amount: number): string =>
  amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
const duration = (seconds: number): string =>
  seconds < 120 ? `${seconds} s` : `${(seconds / 60).toFixed(1)} min`;
const percent = (part: number, total: number): string => `${Math.round((100 * part) / total)}%`;
const spoken = (key: string): string =>
  key.charAt(0).toUpperCase() + key.slice(1).replaceAll('-', ' ');
const largestFirst = (counts: Record<string, number>) =>
  Object.entries(counts).sort(([, a], [, b]) => b - a);

function figuresOf(stats: Stats): Sections['figures'] {
  const {
    pullRequests: { believed },
    secondsToVerdict: time,
    gatingFindings: { all },
  } = stats;
  if (believed === 0) return [];
  const figures = [
    {
      value: whole(stats.reviews),
      label: 'Reviews',
      note: `on ${count(believed, 'pull request')}`,
    },
    {
      value: dollars(stats.spentUsd),
      label: 'Spend',
      note: `${dollars(stats.spentUsd / believed)} a pull request`,
    },
    time && {
      value: duration(time.median),
      label: 'Time to a verdict',
      note: `median, and 90% within ${duration(time.p90)}`,
    },
    all.total > 0 && {
      value: percent(all.fixed, all.total),
      label: 'Fixed',
      note: `of ${count(all.total, 'gating finding')}`,
    },
  ];
  return figures.flatMap((figure) => figure || []);
}

function fateTable(title: string, heading: string, rows: ({ name: string } & Fates)[]): Table {
  const shares = [...FATES, 'disputed'] as const;
  return {
    title,
    columns: [heading, 'Findings', ...shares.map(spoken)],
    rows: rows.map((row) => [
      row.name,
      whole(row.total),
      ...shares.map((key) => percent(row[key], row.total)),
    ]),
  };
}

function tablesOf({ verdicts, incompleteByCause, gatingFindings }: Stats): Table[] {
  const { all, byReviewer, byFolder } = gatingFindings;
  const endings = new Set(
    [verdicts.pullRequests, verdicts.runs].flatMap(largestFirst).map(([key]) => key),
  );
  return [
    {
      title: 'Verdicts',
      columns: ['Verdict', 'Pull requests', 'Runs'],
      rows: [...endings].map((key) => [
        spoken(key),
        whole(verdicts.pullRequests[key] ?? 0),
        key === UNRECORDED ? '' : whole(verdicts.runs[key] ?? 0),
      ]),
    },
    {
      title: 'Incomplete runs',
      columns: ['Cause', 'Runs'],
      rows: largestFirst(incompleteByCause).map(([cause, runs]) => [spoken(cause), whole(runs)]),
    },
    fateTable(
      'Gating findings by reviewer',
      'Reviewer',
      all.total > 0 ? [{ name: 'All', ...all }, ...byReviewer] : [],
    ),
    fateTable('Gating findings by folder', 'Folder', byFolder.slice(0, MOST_FOLDERS)),
  ];
}

function listsOf({ decisions, notBelieved, repositories }: Stats): List[] {
  const item = ({ repository, number, url, title }: PullName, lines: string[]) => ({
    label: `${repositories.length > 1 ? repository : ''}#${number}`,
    url,
    title,
    lines,
  });
  return [
    {
      title: 'Overrides and waivers',
      items: decisions.map(({ pull, kind, at, by, subject, finding, reason }) =>
        item(pull, [
          `${spoken(kind)} of ${subject.slice(0, 12)}${by ? ` by ${by}` : ''}${at ? ` on ${at.slice(0, 10)}` : ''}: ${reason}`,
          ...(finding
            ? [
                `${spoken(finding.severity)}${finding.path ? `, in ${finding.path}` : ''}: ${finding.title}`,
              ]
            : []),
        ]),
      ),
    },
    {
      title: 'Ledgers that cannot be believed, and are not counted',
      items: notBelieved.map(({ pull, cause }) => item(pull, [`${DISBELIEFS[cause]}.`])),
    },
  ];
}

function notesOf({ pullRequests, verdicts, gatingFindings: { byFolder } }: Stats): string[] {
  if (pullRequests.believed === 0)
    return [
      'There is no ledger to count. Give an earlier --since, or check that Quorum runs there.',
    ];
  const older = verdicts.pullRequests[UNRECORDED];
  return [
    'A pull request counts under its last verdict. A finding counts for each reviewer who raised it, and one that was disputed is in another column too.',
    'Spend is what Quorum worked out from tokens and prices, and is not an invoice.',
    older !== undefined &&
      `An earlier release wrote ${count(older, 'ledger')} without verdicts, times or incomplete runs. The default thresholds say which closed findings there had gated.`,
    byFolder.length > MOST_FOLDERS &&
      `These are the first ${MOST_FOLDERS} of ${whole(byFolder.length)} folders. --json has them all.`,
  ].flatMap((note) => note || []);
}

export function sectionsOf(stats: Stats): Sections {
  const { opened, believed, notBelieved, withoutLedger } = stats.pullRequests;
  return {
    title: `Quorum in ${listOf(stats.repositories, 3)}`,
    scope: `${count(opened, 'pull request')} opened since ${stats.since}: ${whole(believed)} with a sealed ledger, ${whole(notBelieved)} with one that cannot be believed, and ${whole(withoutLedger)} with none.`,
    figures: figuresOf(stats),
    tables: tablesOf(stats).filter(({ rows }) => rows.length > 0),
    lists: listsOf(stats).filter(({ items }) => items.length > 0),
    notes: notesOf(stats),
  };
}
