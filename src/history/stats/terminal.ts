import { plain } from '../../report/plain.js';
import { sectionsOf, type List, type Table } from './sections.js';
import type { Stats } from './stats.js';

function tableLines({ title, columns, rows }: Table): string[] {
  const cells = [columns, ...rows].map((row) => row.map(plain));
  const widths = columns.map((_, at) => Math.max(...cells.map((row) => row[at]?.length ?? 0)));
  const padded = (cell: string, at: number) =>
    at === 0 ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
  return [title, ...cells.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd())];
}

const listLines = ({ title, items }: List): string[] => [
  title,
  ...items.flatMap((item) => [
    `  ${plain(`${item.label} ${item.title}`)}`,
    ...item.lines.map((line) => `    ${plain(line)}`),
  ]),
];

export function statsText(stats: Stats): string {
  const { title, scope, figures, tables, lists, notes } = sectionsOf(stats);
  const blocks = [
    [plain(title), scope],
    figures.map(({ label, value, note }) => `  ${label}: ${value} (${note})`),
    ...tables.map(tableLines),
    ...lists.map(listLines),
    notes,
  ];
  const texts = blocks.filter(({ length }) => length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}
