import { isUtf8 } from 'node:buffer';
import type { Entry, EntryPair } from '../core/change/change.js';
import { SetupError } from '../core/setup-error.js';

export const isObjectId = (id: string): boolean => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(id);

/** An id is checked before it becomes an argument, so that it can never be an option. */
export function objectId(id: string): string {
  if (!isObjectId(id)) throw new SetupError(`${JSON.stringify(id)} is not a full git object id.`);
  return id;
}

/**
 * A name that is not UTF-8 has each high byte written as U+FFFD and two hex digits, and so has
 * one that holds U+FFFD itself: two files never share a path.
 */
export function decodePath(bytes: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes('\ufffd')) return bytes.toString();
  return bytes
    .toString('latin1')
    .replace(/[\x80-\xff]/g, (byte) => `\ufffd${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

const KINDS: Record<string, Entry['kind']> = {
  '100755': 'executable',
  '120000': 'symlink',
  '160000': 'submodule',
};

const entryOf = (mode: string, oid: string, name: string): Entry => ({
  path: decodePath(Buffer.from(name, 'latin1')),
  kind: KINDS[mode] ?? 'file',
  oid,
});

const fieldsOf = (output: Buffer): string[] => output.toString('latin1').split('\0').slice(0, -1);

export const byPath = (a: { path: string }, b: { path: string }): number =>
  Number(a.path > b.path) - Number(a.path < b.path);

/** Reads `ls-tree -r -z`. */
export const parseTree = (output: Buffer): Entry[] =>
  fieldsOf(output).map((field) => {
    const tab = field.indexOf('\t');
    const [mode = '', , oid = ''] = field.slice(0, tab).split(' ');
    return entryOf(mode, oid, field.slice(tab + 1));
  });

/** Reads `diff-tree --raw -z`. */
export function parsePairs(output: Buffer): EntryPair[] {
  const fields = fieldsOf(output).reverse();
  const pairs: EntryPair[] = [];
  const next = (): string => fields.pop() ?? '';
  while (fields.length > 0) {
    const [, baseMode, headMode, baseOid, headOid, status] =
      /^:(\d+) (\d+) (\w+) (\w+) ([AMDTR])\d*$/.exec(next()) ?? [];
    if (!baseMode || !headMode || !baseOid || !headOid)
      throw new Error('git listed a changed file in a form that is not known.');
    const name = next();
    const base = entryOf(baseMode, baseOid, name);
    const head = entryOf(headMode, headOid, status === 'R' ? next() : name);
    pairs.push({
      path: head.path,
      base: status === 'A' ? null : base,
      head: status === 'D' ? null : head,
    });
  }
  return pairs;
}
