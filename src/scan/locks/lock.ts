/**
 * A parsed lock file. A format only points at its packages: every value is found by walking
 * `document`, so a field that the format has never heard of is compared like any other.
 */
export interface Lock {
  document: Fields;
  packages: LockedPackage[];
  /** Fields of a package that cannot change what is installed. */
  inert?: RegExp;
  /** Fields of a package that hold a checksum. */
  checksums?: RegExp;
}

/** One entry of a lock file, in terms that every package manager shares. */
export interface LockedPackage {
  /** The entry itself, inside the document. */
  node: Fields;
  name: string;
  version: string;
  sources: PackageSource[];
  hashes: string[];
  installScript?: boolean;
  /** The keys that lead to each entry of an ordinary package of this name and version. */
  usualPlaces: string[][];
  /** A shorter form of a value, from which the name and version give it back. */
  shorten?: (field: string, value: string) => string | undefined;
}

export interface PackageSource {
  /** The same for every version from one place, where the format allows. */
  location: string;
  /** Why it deserves a look even if it did not change. */
  concern: string | null;
}

/** The short form of a value that is just what the name and version lead one to expect. */
export const USUAL = '⟨usual⟩';

/** Throws when the text is not that kind of lock file, or when parsing would lose part of it. */
export type LockParser = (text: string) => Lock;

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

export function asFields(value: unknown = {}): Fields {
  if (isFields(value)) return value;
  throw new SyntaxError('Expected a table.');
}

export function asList(value: unknown = []): unknown[] {
  if (Array.isArray(value)) return value;
  throw new SyntaxError('Expected a list.');
}

export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  throw new SyntaxError('Expected text.');
}

/** The texts among optional fields. */
export const present = (...values: unknown[]): string[] =>
  values.filter((value) => (value ?? '') !== '').map(asText);

/** Of two entries for one thing, only their order says which counts. */
export function refuseRepeats(keys: readonly string[]): void {
  if (new Set(keys).size < keys.length) throw new SyntaxError('Expected each key once.');
}

/** Shortens the fields that hold exactly these values. */
export const expecting =
  (values: Record<string, string>) =>
  (field: string, value: string): string | undefined =>
    values[field] === value ? USUAL : undefined;

/** "@scope/name@range" as its name and the remainder. */
export function splitName(spec: string): [name: string, remainder: string] {
  const at = spec.indexOf('@', 1);
  return at < 0 ? [spec, ''] : [spec.slice(0, at), spec.slice(at + 1)];
}
