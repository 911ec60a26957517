// Settings as a flat list of dotted keys, so that combining and locking need know no key by name.
import { isMapping } from '../../core/schema.js';
import { SETTINGS, type KeyPath, type PolicySettings, type PolicyShape } from './schema.js';

/** A value that is no mapping. A list is one value. */
export interface Leaf {
  at: KeyPath;
  value: unknown;
}

export const keyOf = ({ at }: Pick<Leaf, 'at'>): string => at.join('.');

export const leavesOf = (value: unknown, at: KeyPath = []): Leaf[] =>
  isMapping(value)
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...at, key]))
    : value === undefined
      ? []
      : [{ at, value }];

function nest(leaves: readonly Leaf[], depth: number): unknown {
  const whole = leaves.find(({ at }) => at.length === depth);
  if (whole) return whole.value;
  const keys = new Set(leaves.map(({ at }) => at[depth]));
  const under = (key: unknown) => leaves.filter(({ at }) => at[depth] === key);
  return Object.fromEntries([...keys].map((key) => [key, nest(under(key), depth + 1)]));
}

/** The leaves all come from valid settings, and so make valid settings. */
export const settingsOf = (leaves: readonly Leaf[]) => nest(leaves, 0) as PolicySettings;

/** Every key that the schema names, with its default, which may be undefined. */
export const schemaLeaves = (shape: PolicyShape = SETTINGS, at: KeyPath = []): Leaf[] =>
  shape.properties
    ? Object.entries(shape.properties).flatMap(([key, inner]) => schemaLeaves(inner, [...at, key]))
    : [{ at, value: shape.default }];

function isIn(shape: PolicyShape, [step, ...rest]: KeyPath): boolean {
  if (step === undefined) return true;
  const { properties = {}, additionalProperties } = shape;
  const inner = Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
  return step !== '' && inner ? isIn(inner, rest) : false;
}

/** A lock on part of a price could leave the rest of one without it. */
export const isLockable = (key: string): boolean =>
  key === 'rules' || (isIn(SETTINGS, key.split('.')) && !/^prices\..+\./.test(key));

/** The keys through which a locked one could be got round. `*` stands for any name. */
const HELD_WITH = new Map([
  ['model', ['roles.*.model']],
  ['effort', ['roles.*.effort']],
  ['max-cost-usd', ['prices']],
  ['max-pull-request-cost-usd', ['prices']],
]);

/** Whether a lock on the key `lock` holds the value at `at`. */
export const holds = (lock: string, at: KeyPath): boolean =>
  [lock, ...(HELD_WITH.get(lock) ?? [])].some((key) =>
    key.split('.').every((step, depth) => step === '*' || step === at[depth]),
  );

export function differingKeys(one: PolicySettings, other: PolicySettings): string[] {
  const [first, second] = [one, other].map(
    (settings) =>
      new Map(leavesOf(settings).map((leaf) => [keyOf(leaf), JSON.stringify(leaf.value)])),
  );
  const keys = new Set([...leavesOf(one), ...leavesOf(other)].map(keyOf));
  return [...keys].filter((key) => first?.get(key) !== second?.get(key));
}
