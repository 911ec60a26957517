import { listOf } from '../../src/core/wording.js';
import type { Outcome } from './measure.js';

interface Figure {
  title: string;
  /** In per cent. */
  target: number;
  counts: (outcome: Outcome) => boolean;
  isRight: (outcome: Outcome) => boolean;
}

const FIGURES: Figure[] = [
  {
    title: 'Code changes that take no fast path',
    target: 100,
    counts: ({ label }) => label.kind === 'code',
    isRight: ({ kind }) => kind === 'code',
  },
  {
    title: 'Docs-only changes recognised',
    target: 100,
    counts: ({ label }) => label.kind === 'docs-only',
    isRight: ({ kind }) => kind === 'docs-only',
  },
  {
    title: 'Formatting-only changes recognised',
    target: 100,
    counts: ({ label }) => label.kind === 'formatting-only',
    isRight: ({ kind }) => kind === 'formatting-only',
  },
  {
    title: 'High-risk commits found',
    target: 90,
    counts: ({ label }) => label.risk === 'high',
    isRight: ({ signals }) => signals.length > 0,
  },
  {
    title: 'Low-risk commits that stay low',
    target: 80,
    counts: ({ label }) => label.risk === 'low',
    isRight: ({ signals }) => signals.length === 0,
  },
];

function describeMiss({ label, kind, signals }: Outcome): string {
  const reasons = signals.map(({ path, detail }) => `${path} ${detail}`);
  const risk = reasons.length === 0 ? 'low' : `high (${listOf(reasons, 3)})`;
  return `  ${label.repo} ${label.commit.slice(0, 10)}: ${kind}, ${risk}\n    Label: ${label.why}`;
}

/** Each figure beside its target, with every miss below it. */
export const describeFigures = (outcomes: readonly Outcome[]): string =>
  FIGURES.flatMap(({ title, target, counts, isRight }) => {
    const counted = outcomes.filter(counts);
    if (counted.length === 0) return [];
    const misses = counted.filter((outcome) => !isRight(outcome));
    const right = counted.length - misses.length;
    const share = Math.floor((100 * right) / counted.length);
    return [
      `${title}: ${right} of ${counted.length} (${share}%; target ${target}%)`,
      ...misses.map(describeMiss),
    ];
  }).join('\n');
