import { median } from './measures.js';
import type { Sample } from './round.js';
import type { Size } from './stage.js';

export type Samples = ReadonlyMap<Size, readonly Sample[]>;
/** The median of a measure; NaN when it was not taken. */
type Reader = (measure: keyof Sample, size?: Size) => number;

interface Figure {
  name: string;
  /** The most that is allowed, for each change that has this figure. */
  limits: Partial<Record<Size, number>>;
  /** The limit itself is too much. */
  strict?: boolean;
  value: (read: Reader) => number;
  detail?: (read: Reader) => string;
}

const shown = (value: number): string =>
  Number.isNaN(value) ? '–' : String(value >= 100 ? Math.round(value) : +value.toPrecision(3));
const seconds = (ms: number): string => `${shown(ms / 1000)} s`;
const always = (limit: number) => ({ S: limit, M: limit, L: limit, '10L': limit });

const pathFigures = (kind: 'clean' | 'findings', label: string, calls: number): Figure[] => [
  {
    name: `Calls in sequence, ${label}`,
    limits: always(calls),
    value: (read) => read(`${kind}Calls`),
  },
  {
    name: `Wall time ÷ longest path, ${label}`,
    limits: always(1.15),
    value: (read) => read(`${kind}WallMs`) / read(`${kind}PathMs`),
    detail: (read) => `${seconds(read(`${kind}WallMs`))} ÷ ${seconds(read(`${kind}PathMs`))}`,
  },
];

const FIGURES: Figure[] = [
  {
    name: "Action wall time ÷ peer's",
    limits: { S: 0.4, M: 0.4, L: 0.4 },
    value: (read) => read('actionMs') / read('peerActionMs'),
    detail: (read) => `${seconds(read('actionMs'))} ÷ ${seconds(read('peerActionMs'))}`,
  },
  {
    name: "`quorum review` time per line read ÷ peer's",
    limits: { L: 1 },
    value: (read) => read('cliMs') / read('cliLines') / (read('peerCliMs') / read('peerCliLines')),
    detail: (read) =>
      (['cli', 'peerCli'] as const)
        .map((tool) => `${seconds(read(`${tool}Ms`))} for ${shown(read(`${tool}Lines`))} lines`)
        .join(' ÷ '),
  },
  ...pathFigures('clean', 'clean', 2),
  ...pathFigures('findings', 'with findings', 3),
  {
    name: "Panel's billed input ÷ one uncached pass",
    limits: { M: 1.5, L: 1.8 },
    value: (read) => read('billedRatio'),
  },
  {
    name: 'GitHub requests, first review',
    limits: always(20),
    value: (read) => Math.max(read('cleanRequests'), read('findingsRequests')),
    detail: (read) =>
      `clean ${shown(read('cleanRequests'))}, with findings ${shown(read('findingsRequests'))}, peer ${shown(read('peerActionRequests'))}`,
  },
  {
    name: 'Peak memory, MiB',
    limits: { L: 200 },
    strict: true,
    value: (read) => read('actionMib'),
  },
  {
    name: "Action wall time ÷ L's",
    limits: { '10L': 12 },
    value: (read) => read('actionMs') / read('actionMs', 'L'),
    detail: (read) => `${seconds(read('actionMs'))} ÷ ${seconds(read('actionMs', 'L'))}`,
  },
  {
    name: "Peak memory ÷ L's",
    limits: { '10L': 4 },
    value: (read) => read('actionMib') / read('actionMib', 'L'),
    detail: (read) => `${shown(read('actionMib'))} MiB ÷ ${shown(read('actionMib', 'L'))} MiB`,
  },
  {
    name: "Input tokens of a five-line push, % of the first review's",
    limits: { L: 10 },
    value: (read) => 100 * read('pushShare'),
  },
];

function rowOf(figure: Figure, size: Size, samples: Samples): string[][] {
  const limit = figure.limits[size];
  if (limit === undefined) return [];
  const read: Reader = (measure, of = size) =>
    median((samples.get(of) ?? []).flatMap((sample) => sample[measure] ?? []));
  const value = figure.value(read);
  const met = figure.strict ? value < limit : value <= limit;
  const result = Number.isNaN(value) ? 'not measured' : met ? 'met' : '**missed**';
  const target = `${figure.strict ? '<' : '≤'} ${limit}`;
  return [[figure.name, size, shown(value), target, result, figure.detail?.(read) ?? '']];
}

export function renderTable(samples: Samples): string {
  const header = ['Figure', 'Change', 'Measured', 'Target', 'Result', 'From'];
  const rows = FIGURES.flatMap((figure) =>
    [...samples.keys()].flatMap((size) => rowOf(figure, size, samples)),
  );
  return [header, header.map(() => '---'), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}
