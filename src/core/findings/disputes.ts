// How often a finding may be disputed.
import { splitLines, type Tree } from '../change/tree.js';
import { placesOf, type Finding } from './finding.js';

export type Dispute = NonNullable<Finding['dispute']>;

/** What the next dispute of an open finding needs, or why there can be none. */
export type NextDispute = 'any' | 'new-code' | 'waiting' | 'spent' | 'scanner';

export function nextDispute({ origin, dispute }: Pick<Finding, 'origin' | 'dispute'>): NextDispute {
  if (origin === 'scanner') return 'scanner';
  if (dispute === null || dispute.unproven) return 'any';
  if (!dispute.heard) return 'waiting';
  return dispute.second ? 'spent' : 'new-code';
}

/** `src/a.ts:12`, or a link to that line. */
const CITATION = /([^\s`"'<>:#?]{1,400})(?::|(?:\?plain=1)?(#L))(\d{1,7})\b/g;

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** A link ends with a whole path. Other words may leave out the folders, or open a bracket. */
function filesNamed(name: string, isLink: boolean, paths: readonly string[]): string[] {
  if (isLink)
    return paths
      .filter((path) => `/${decoded(name)}`.endsWith(`/${path}`))
      .sort((one, other) => other.length - one.length)
      .slice(0, 1);
  const spellings = [name, name.replace(/^[([*]*(?:\.?\/)?/, '')];
  const whole = paths.filter((path) => spellings.includes(path));
  if (whole.length > 0) return whole;
  return paths.filter((path) => spellings.some((each) => path.endsWith(`/${each}`)));
}

const citationsIn = (argument: string, paths: readonly string[]) =>
  [...argument.matchAll(CITATION)].map(([, name = '', link, line]) => ({
    files: filesNamed(name, link !== undefined, paths),
    line: Number(line),
  }));

/** Whether it names one line of the head, which neither the finding nor the last dispute did. */
export async function citesNewCode(argument: string, finding: Finding, head: Tree) {
  const paths = (await head.list()).map(({ path }) => path);
  const weighed = [
    ...placesOf(finding),
    ...citationsIn(finding.dispute?.argument ?? '', paths).flatMap(({ files, line }) =>
      files.map((path) => ({ path, line, endLine: line })),
    ),
  ];
  for (const { files, line } of citationsIn(argument, paths)) {
    const [path, another] = files;
    if (path === undefined || another !== undefined) continue;
    if (weighed.some((at) => at.path === path && at.line <= line && line <= at.endLine)) continue;
    if (splitLines((await head.read(path)) ?? '')[line - 1]?.trim()) return true;
  }
  return false;
}

/** One that takes the place of an unproven dispute has its turn too. */
export function disputeAfter(last: Dispute | null, by: string, argument: string): Dispute {
  const second = last !== null && (last.second === true || !last.unproven);
  return { by, argument, heard: false, ...(second && { second }) };
}
