/** One entry of a lock file, in terms that every package manager shares. */
export interface LockedPackage {
  name: string;
  version: string;
  sources: Source[];
  hashes: string[];
  installScript?: boolean;
  /** What it depends on, each as "name" or "name range". */
  edges: string[];
  /** Which requests it answers: an install path, or version ranges. */
  places?: string[];
  /** Every other field, so that none can change unseen. */
  rest: Fields;
}

export interface Source {
  /** The same for every version from one place, where the format allows. */
  location: string;
  /** Why it deserves a look even if it did not change. */
  concern: string | null;
}

export interface Lock {
  packages: LockedPackage[];
  /** Everything outside the packages. */
  rest: Fields;
}

/** Throws when the text is not that kind of lock file. */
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

export const edgesOf = (...tables: unknown[]): string[] =>
  tables
    .flatMap((table) => Object.entries(asFields(table)))
    .map(([name, to]) => `${name} ${typeof to === 'string' ? to : JSON.stringify(to)}`);

/** "@scope/name@range" as its name and the remainder. */
export function splitName(spec: string): [name: string, remainder: string] {
  const at = spec.indexOf('@', 1);
  return at < 0 ? [spec, ''] : [spec.slice(0, at), spec.slice(at + 1)];
}
