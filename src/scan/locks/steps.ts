import { groupBy } from '../../core/group.js';
import { isFields, type Lock, type LockedPackage } from './lock.js';
import { word } from './values.js';

/** A package, and where its entry stands. */
export interface LockEntry extends LockedPackage {
  /** "name@version". */
  label: string;
  /** The document's top-level key above it. */
  section: string;
  /** The keys that lead to it. */
  place: string;
}

/** One entry on both sides of a change. */
export type PackageStep =
  | { before: LockEntry; after: LockEntry }
  | { before: LockEntry; after?: never }
  | { before?: never; after: LockEntry };

export const installPathOf = (keys: readonly string[]): string => keys.map(word).join(' > ');

export function entriesOf({ document, packages }: Lock): LockEntry[] {
  const byNode = new Map<unknown, LockedPackage>(packages.map((each) => [each.node, each]));
  const seen = new Map<string, number>();
  const walk = (value: unknown, keys: string[]): LockEntry[] => {
    if (Array.isArray(value)) return value.flatMap((item) => walk(item, keys));
    if (!isFields(value)) return [];
    const inside = Object.entries(value).flatMap(([key, inner]) => walk(inner, [...keys, key]));
    const found = byNode.get(value);
    if (found === undefined) return inside;
    const label = word(found.name) + (found.version === '' ? '' : `@${word(found.version)}`);
    // A list may hold one version twice, and then their order counts.
    const place = installPathOf(keys);
    const copy = (seen.get(`${place} ${label}`) ?? 0) + 1;
    seen.set(`${place} ${label}`, copy);
    const numbered = copy === 1 ? place : `${place} (copy ${copy})`;
    return [{ ...found, label, section: keys[0] ?? '', place: numbered }, ...inside];
  };
  return walk(document, []);
}

const NUMERIC = new Intl.Collator('en', { numeric: true });

/** Close enough to pair entries by: numbers first, and a pre-release before its release. */
function compareVersions(a: string, b: string): number {
  const parts = (version: string): [string, string] => {
    const [, numbers = '', tail = ''] = /^v?(\d+(?:\.\d+)*)?(.*)$/s.exec(version) ?? [];
    return [numbers, tail];
  };
  const stage = (tail: string): number => (tail === '' ? 0 : /^(\+|\.?post)/.test(tail) ? 1 : -1);
  const [[left, leftTail], [right, rightTail]] = [parts(a), parts(b)];
  return (
    NUMERIC.compare(left, right) ||
    stage(leftTail) - stage(rightTail) ||
    NUMERIC.compare(leftTail, rightTail)
  );
}

/** The numbers of a release. An epoch, a branch or a commit has none that compare. */
const RELEASE = /^v?(\d+$|\d+(?:\.\d+)+(?=$|[-+]|\.?(?:a|b|rc|dev|post|pre)))/;

/** Only release numbers give a direction, as ecosystems disagree on what follows them. */
export function directionOf(from: string, to: string) {
  const [before, after] = [from, to].map((version) => RELEASE.exec(version)?.[1]?.split('.'));
  if (!before || !after) return 'version changed';
  for (let at = 0; at < Math.max(before.length, after.length); at++) {
    const order = NUMERIC.compare(before[at] ?? '0', after[at] ?? '0');
    if (order !== 0) return order > 0 ? 'downgraded' : 'upgraded';
  }
  return 'version changed';
}

/** Best first. The place outranks the version, because it says who gets the package. */
const LIKENESSES: readonly ((entry: LockEntry) => string[])[] = [
  ({ place, name, version }) => [place, name, version],
  ({ place, name }) => [place, name],
  ({ section, name, version }) => [section, name, version],
  ({ section, name }) => [section, name],
];

/** Puts every entry in exactly one step. Among equals, newest goes with newest. */
export function stepsBetween(base: LockEntry[], head: LockEntry[]): PackageStep[] {
  const newestFirst = (entries: LockEntry[]): Set<LockEntry> =>
    new Set([...entries].sort((a, b) => compareVersions(b.version, a.version)));
  const [gone, fresh] = [newestFirst(base), newestFirst(head)];
  const steps: PackageStep[] = [];
  for (const likeness of LIKENESSES) {
    const keyOf = (entry: LockEntry): string => JSON.stringify(likeness(entry));
    const candidates = groupBy([...gone], keyOf);
    for (const after of fresh) {
      const before = candidates.get(keyOf(after))?.shift();
      if (before === undefined) continue;
      steps.push({ before, after });
      gone.delete(before);
      fresh.delete(after);
    }
  }
  return [
    ...steps,
    ...[...gone].map((before) => ({ before })),
    ...[...fresh].map((after) => ({ after })),
  ];
}
