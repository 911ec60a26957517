import { groupBy } from '../../core/group.js';
import type { LockEntry, PackageStep } from './steps.js';
import { quote } from './values.js';

/** In the order of reading. */
export const WARNINGS = [
  'hash changed, version did not',
  'hash vanished, version did not',
  'hash of another package or version',
  'source changed',
  'source',
  'no hash',
  'new install script',
  'hash added, version unchanged',
] as const;

type Warning = readonly [kind: (typeof WARNINGS)[number], text: string];

/** What both sides of a change say of hashes. */
export class Hashes {
  private readonly earlier: Map<string, LockEntry[]>;
  private readonly owners = new Map<string, Set<string>>();
  readonly areKept: boolean;

  constructor(base: LockEntry[], head: LockEntry[]) {
    this.earlier = groupBy(base, ({ label }) => label);
    this.areKept = head.some(({ hashes }) => hashes.length > 0);
    for (const { label, hashes } of [...base, ...head]) {
      for (const hash of hashes)
        this.owners.set(hash, (this.owners.get(hash) ?? new Set<string>()).add(label));
    }
  }

  /** The hashes that this version did not have before, if it was there before. */
  gainedBy({ label, hashes }: LockEntry): string[] {
    const known = this.earlier.get(label)?.flatMap((copy) => copy.hashes);
    return known ? hashes.filter((hash) => !known.includes(hash)) : [];
  }

  /** A cache that looks packages up by hash would install the other one. */
  isBorrowedBy({ hashes }: LockEntry): boolean {
    return hashes.some((hash) => (this.owners.get(hash)?.size ?? 0) > 1);
  }

  /** Whether the same section held this version with a hash that the entry lacks. */
  isLostBy({ label, section, hashes }: LockEntry): boolean {
    const copies = this.earlier.get(label)?.filter((copy) => copy.section === section) ?? [];
    return copies.some((copy) => copy.hashes.some((hash) => !hashes.includes(hash)));
  }
}

function hashWarning(
  before: LockEntry | undefined,
  after: LockEntry,
  all: Hashes,
): Warning[0] | null {
  const isSame = before?.label === after.label;
  if (after.hashes.length === 0) {
    if (before ? before.hashes.length === 0 : !all.areKept) return null;
    return isSame ? 'hash vanished, version did not' : 'no hash';
  }
  if (isSame && after.hashes.every((hash) => before.hashes.includes(hash))) return null;
  if (all.gainedBy(after).length > 0) {
    return all.isLostBy(after) ? 'hash changed, version did not' : 'hash added, version unchanged';
  }
  return all.isBorrowedBy(after) ? 'hash of another package or version' : null;
}

function sourceWarnings(before: LockEntry | undefined, after: LockEntry): Warning[] {
  const known = new Set(before?.sources.map(({ location }) => location));
  const warnings = after.sources.flatMap(({ location, concern }): Warning[] =>
    concern && !known.has(location)
      ? [['source', `${after.label}: ${concern}: ${quote(location)}`]]
      : [],
  );
  // Spelling out the usual registry is no cause for alarm.
  if (before === undefined || (known.size === 0 && warnings.length === 0)) return warnings;
  const [from, to] = [before, after].map(
    ({ sources }) =>
      [...new Set(sources.map(({ location }) => quote(location)))].sort().join(' and ') ||
      'the default',
  );
  if (from === to) return warnings;
  return [['source changed', `${after.label}: ${from} -> ${to}`], ...warnings];
}

/** What deserves a look first. Warnings only point: the facts after them hold every difference. */
export function warningsOf({ before, after }: PackageStep, hashes: Hashes): Warning[] {
  if (after === undefined) return [];
  const warnings = sourceWarnings(before, after);
  const hash = hashWarning(before, after, hashes);
  if (hash) warnings.push([hash, after.label]);
  if (after.installScript && !before?.installScript) {
    warnings.push(['new install script', after.label]);
  }
  return warnings;
}
