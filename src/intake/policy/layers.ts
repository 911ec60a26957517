// Lays settings over each other, and remembers where each value came from.
import { isMapping } from '../../core/schema.js';
import { holds, keyOf, leavesOf, schemaLeaves, settingsOf, type Leaf } from './keys.js';
import { policyInForce } from './precedence.js';
import type { KeyPath, PolicySettings } from './schema.js';

export interface Layer {
  /** A file, a rule or the inputs, as a report names it. */
  source: string;
  settings: object;
  /** The keys that no later layer can change. */
  locked?: readonly string[] | undefined;
}

export interface Traced extends Leaf {
  /** Several for a list that was added to. Empty for a default. */
  sources: string[];
  lockedBy: string | null;
}

interface Combined {
  settings: PolicySettings;
  /** Every value in force, defaults too. */
  values: Traced[];
  /** What a layer asked for and a lock refused. */
  refused: { key: string; source: string; lockedBy: string }[];
}

/** What each key is when left out. A few depend on the profile, the model or each other. */
function defaultsUnder(settings: PolicySettings): Leaf[] {
  const { limits, models, ...policy } = policyInForce({ path: '', settings, problems: [] }, {});
  const dependent: Record<string, unknown> = {
    requirements: policy.requirements,
    'block-at': policy.blockAt,
    'request-changes-at': policy.requestChangesAt,
    'triage-model': models.triage,
    'fallback-model': models.fallback,
    'max-turns': limits.maxTurns,
    'max-concurrency': limits.maxConcurrency,
    'max-cost-usd': limits.maxCostUsd,
  };
  return schemaLeaves()
    .map(({ at, value }) => ({ at, value: dependent[keyOf({ at })] ?? value }))
    .filter(({ value }) => value !== undefined);
}

const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Whether a value asks for nothing that an earlier one does not say already. */
const repeats = (given: unknown, earlier: unknown): boolean =>
  Array.isArray(given) && Array.isArray(earlier)
    ? given.every((item) => earlier.some((each) => same(each, item)))
    : same(given, earlier);

const identityOf = (item: unknown): unknown => (isMapping(item) ? (item.name ?? item) : item);

/** A list is added to, and an item that is repeated, or has an earlier one's name, replaces it. */
function laidOver(earlier: unknown, later: unknown): unknown {
  if (!Array.isArray(earlier) || !Array.isArray(later)) return later;
  const isKept = (item: unknown) => !later.some((each) => same(identityOf(each), identityOf(item)));
  return [earlier.filter(isKept), later].flat();
}

/** The later layer wins, but for what an earlier one has locked. */
export function combine(layers: readonly Layer[]): Combined {
  const set = new Map<string, Leaf & { sources: string[] }>();
  const locks: { key: string; source: string }[] = [];
  const refused: Combined['refused'] = [];
  const lockOn = (at: KeyPath) => locks.find(({ key }) => holds(key, at))?.source ?? null;
  const unset = () =>
    defaultsUnder(settingsOf([...set.values()]))
      .filter((leaf) => !set.has(keyOf(leaf)))
      .map((leaf) => ({ ...leaf, sources: [] }));

  for (const { source, settings, locked = [] } of layers) {
    for (const { at, value: given } of leavesOf(settings)) {
      const key = keyOf({ at });
      const [earlier, lockedBy] = [set.get(key), lockOn(at)];
      const value = laidOver(earlier?.value, given);
      const before = Array.isArray(given) ? (earlier?.sources ?? []) : [];
      if (lockedBy === null) set.set(key, { at, value, sources: [...before, source] });
      else if (!repeats(given, earlier?.value)) refused.push({ key, source, lockedBy });
    }
    locks.push(...locked.map((key) => ({ key, source })));
    // A locked default is written out, or a later profile or model would move it.
    for (const leaf of unset()) if (lockOn(leaf.at) !== null) set.set(keyOf(leaf), leaf);
  }

  const order = schemaLeaves().map(({ at }) => at[0]);
  const values = [...set.values(), ...unset()]
    .map((leaf) => ({ ...leaf, lockedBy: lockOn(leaf.at) }))
    .sort((a, b) => order.indexOf(a.at[0]) - order.indexOf(b.at[0]));
  return { settings: settingsOf([...set.values()]), values, refused };
}
