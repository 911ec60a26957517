import { isFields, type Fields, type Lock, type LockedPackage } from './lock.js';

/** Every copy of one version of a package, as sets that can be compared. */
export interface Release {
  name: string;
  version: string;
  label: string;
  /** Each location, with its concern. */
  sources: Map<string, string | null>;
  hashes: Set<string>;
  hashesByCopy: string[][];
  hasUnhashedCopy: boolean;
  installScript: boolean;
  edges: Set<string>;
  places: Set<string>;
  details: Set<string>;
}

/** Every value, as "path.to.it: value". */
export function detailsOf(fields: Fields, prefix = ''): string[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    if (isFields(value)) return detailsOf(value, `${prefix}${key}.`);
    const items: unknown[] = Array.isArray(value) ? value : value === undefined ? [] : [value];
    return items.map(
      (item) => `${prefix}${key}: ${typeof item === 'string' ? item : JSON.stringify(item)}`,
    );
  });
}

function merge(label: string, copies: [LockedPackage, ...LockedPackage[]]): Release {
  const all = (pick: (copy: LockedPackage) => string[]): Set<string> =>
    new Set(copies.flatMap(pick));
  const sources = copies.flatMap((copy) => copy.sources);
  return {
    name: copies[0].name,
    version: copies[0].version,
    label,
    sources: new Map(sources.map(({ location, concern }) => [location, concern])),
    hashes: all((copy) => copy.hashes),
    hashesByCopy: copies.map((copy) => copy.hashes),
    hasUnhashedCopy: copies.some((copy) => copy.hashes.length === 0),
    installScript: copies.some((copy) => copy.installScript),
    edges: all((copy) => copy.edges),
    places: all((copy) => copy.places ?? []),
    details: all((copy) => detailsOf(copy.rest)),
  };
}

/** By "name@version". */
export function releasesOf({ packages }: Lock): Map<string, Release> {
  const copies = new Map<string, [LockedPackage, ...LockedPackage[]]>();
  for (const each of packages) {
    const label = each.version === '' ? each.name : `${each.name}@${each.version}`;
    if (!copies.get(label)?.push(each)) copies.set(label, [each]);
  }
  return new Map([...copies].map(([label, group]) => [label, merge(label, group)]));
}

const NUMERIC = new Intl.Collator('en', { numeric: true });

/** Close enough for every ecosystem: numbers first, and a pre-release before its release. */
export function compareVersions(a: string, b: string): number {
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

export interface Step {
  before: Release | undefined;
  after: Release | undefined;
}

/** Pairs each version with itself, and what is left of a package newest with newest. */
export function stepsBetween(base: Map<string, Release>, head: Map<string, Release>): Step[] {
  const oldestFirst = (releases: Map<string, Release>): Release[] =>
    [...releases.values()].sort((a, b) => compareVersions(a.version, b.version));
  const gone = new Map<string, Release[]>();
  for (const release of oldestFirst(base).filter(({ label }) => !head.has(label))) {
    gone.set(release.name, [...(gone.get(release.name) ?? []), release]);
  }
  const steps = oldestFirst(head)
    .reverse()
    .map((after) => ({ before: base.get(after.label) ?? gone.get(after.name)?.pop(), after }));
  return [...steps, ...[...gone.values()].flat().map((before) => ({ before, after: undefined }))];
}
