import { groupBy } from '../../core/group.js';
import { isFields, USUAL, type Fields, type Lock, type LockedPackage } from './lock.js';
import { hostNote } from './urls.js';

/** Written so that no two values look alike. A set is an array. */
type Value = string | string[];

/** Each field, by its dotted path. */
export type Values = Map<string, Value>;

const HASH = '⟨hash⟩';
const STRONG_HASH =
  /^(sha512-[A-Za-z\d+/]{86}==|h1:[A-Za-z\d+/]{43}=|(sha256[:=])?[\da-f]{64}|(\w{1,4}\/)?[\da-f]{128})$/;

/** Lists whose order means nothing. Any other list is one value. */
const SETS =
  /^(metadata\.)?(dependencies|(optional|dev)-dependencies\..+|requires-dist|requires-dev\..+|transitivePeerDependencies|wheels|files|DEPENDENCIES|PLATFORMS|CHECKSUMS)$/;

/** Quoted unless it is one plain word, which cannot pass for the digest's own punctuation. */
export const word = (text: string): string =>
  /^(?![[{])[!#-:<-[\]-~]+(?<![,:])$/.test(text) && !/^(true|false|null|-?>)$/.test(text)
    ? text
    : JSON.stringify(text);

export const quote = (text: string): string =>
  (/^-?\d+(\.\d+)?$/.test(text) ? `"${text}"` : word(text)) + hostNote(text);

const keyOf = (key: string): string => (/^[\w@][\w@/-]*$/.test(key) ? key : JSON.stringify(key));

const join = (field: string, key: string): string => (field ? `${field}.` : '') + keyOf(key);

interface Reading {
  /** Entries that are compared on their own. */
  entries: ReadonlySet<unknown>;
  inert?: RegExp | undefined;
  shorten?: ((field: string, value: string) => string | undefined) | undefined;
}

function fieldsOf(table: Fields, field: string, { inert }: Reading) {
  return Object.keys(table)
    .sort()
    .map((key) => ({ key, path: join(field, key), value: table[key] }))
    .filter(({ path }) => !inert?.test(path));
}

function written(value: unknown, field: string, reading: Reading): string {
  if (typeof value === 'string') return reading.shorten?.(field, value) ?? quote(value);
  if (Array.isArray(value)) {
    return `[${value.map((item) => written(item, field, reading)).join(', ')}]`;
  }
  if (!isFields(value)) return value instanceof Date ? `date ${value.toJSON()}` : String(value);
  const parts = fieldsOf(value, field, reading).map(
    (each) => `${keyOf(each.key)}: ${written(each.value, each.path, reading)}`,
  );
  const whole = `{${parts.join(', ')}}`;
  // An archive with its hash goes by its short name.
  const [, file, url] =
    /^\{(?:file: (…\S+), hash: ⟨hash⟩|hash: ⟨hash⟩, url: (…\S+))\}$/.exec(whole) ?? [];
  return file ?? url ?? whole;
}

/** Every value under a node, but for the entries inside it. */
export function valuesOf(node: Fields, reading: Reading): Values {
  const values: Values = new Map();
  const walk = (table: Fields, field: string): void => {
    for (const { path, value } of fieldsOf(table, field, reading)) {
      const items: unknown[] = Array.isArray(value) ? value : [value];
      if (items.length > 0 && items.every((item) => reading.entries.has(item))) continue;
      const write = (each: unknown): string => written(each, path, reading);
      if (isFields(value) && Object.keys(value).length > 0) walk(value, path);
      else if (Array.isArray(value) && value.length > 0 && SETS.test(path)) {
        values.set(path, items.map(write).sort());
      } else values.set(path, write(value));
    }
  };
  walk(node, '');
  return values;
}

/** How a new version's values are written: what follows from its label, and hashes, in short. */
export const shortening =
  ({ checksums }: Lock, { name, version, shorten }: LockedPackage) =>
  (field: string, value: string): string | undefined => {
    if (field === 'name' && value === name) return USUAL;
    if (field === 'version' && value === version) return USUAL;
    return checksums?.test(field) && STRONG_HASH.test(value) ? HASH : shorten?.(field, value);
  };

/** What an added package need not spell out. */
export const unusual = (values: Values): Values =>
  new Map([...values].filter(([, value]) => value !== USUAL && value !== HASH));

/** Counts repeats, so that a second copy of an item shows. */
function without(items: string[], others: string[]): string[] {
  const left = new Map<string, number>();
  for (const item of others) left.set(item, (left.get(item) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  });
}

interface Edit {
  sign: '' | '-' | '+';
  field: string;
  text: string;
}

function editsTo(field: string, from: Value = [], to: Value = []): Edit[] {
  if (typeof from === 'string' && typeof to === 'string') {
    return from === to ? [] : [{ sign: '', field, text: `${from} -> ${to}` }];
  }
  const onlyIn = (sign: Edit['sign'], own: Value, other: Value): Edit[] => {
    if (typeof own === 'string') return [{ sign, field, text: own }];
    const items = without(own, typeof other === 'string' ? [] : other);
    return items.length === 0 ? [] : [{ sign, field: `${field}[]`, text: items.join(', ') }];
  };
  return [...onlyIn('-', from, to), ...onlyIn('+', to, from)];
}

/** The table that holds a field, or nothing at the top. */
const tableOf = (field: string): string =>
  /^(?:(?:"(?:[^"\\]|\\.)*"|[^".]+)\.)*/.exec(field)?.[0] ?? '';

/**
 * Every difference, as "field: old -> new", "-field: old" or "+field: new".
 * Several in one table share its name, as in "table.{a, b: 1 -> 2; +c: 3}".
 */
export function editsBetween(before: Values, after: Values): string[] {
  const edits = [...new Set([...before.keys(), ...after.keys()])].flatMap((field) =>
    editsTo(field, before.get(field), after.get(field)),
  );
  return [...groupBy(edits, ({ field }) => tableOf(field))].flatMap(([table, group]) => {
    if (table === '' || group.length === 1) {
      return group.map(({ sign, field, text }) => `${sign}${field}: ${text}`);
    }
    const parts = [...groupBy(group, ({ text }) => text)].map(([text, alike]) => {
      const fields = alike.map(({ sign, field }) => sign + field.slice(table.length));
      return `${fields.join(', ')}: ${text}`;
    });
    return `${table}{${parts.join('; ')}}`;
  });
}
