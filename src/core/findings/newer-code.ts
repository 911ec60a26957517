// A revert can break code that was written after the change that it undoes. That fault is its own.
import type { ChangedFile } from '../change/change.js';
import { nameOf } from '../change/paths.js';
import { changedSymbols } from '../change/symbols.js';
import { splitLines, type Tree } from '../change/tree.js';
import { isProsePath } from '../exemptions/documentation.js';
import { groupBy } from '../group.js';
import type { FindingPlace } from './finding.js';

const MOST_MATCHES = 500;

/** The files that the revert does not put back as they were `before`. */
export async function newerPaths(head: Tree, before: Tree): Promise<string[]> {
  const old = new Map((await before.list()).map(({ path, oid }) => [path, oid]));
  return (await head.list()).flatMap(({ path, oid }) => (old.get(path) === oid ? [] : path));
}

/** Whether the reviewer's words, or the verifier's, name another of the `newer` files. */
export function blamesNewerCode(place: FindingPlace, newer: readonly string[]): boolean {
  const { title, explanation, clearsWhen, verification } = place;
  const words = [title, explanation, clearsWhen, verification?.reason].join(' ');
  const names = new Set(words.match(/[\w-]+(?:\.[\w-]+)+/g));
  return newer.some((path) => path !== place.path && names.has(path.replace(/.*\//, '')));
}

/** Whether a line that was written since uses a name that the revert rewrites or removes in `file`. */
export async function hasNewerUser(
  file: ChangedFile,
  newer: readonly string[],
  { head, before }: { head: Tree; before: Tree },
): Promise<boolean> {
  const gone = file.base && file.base.path !== file.head?.path ? [file.base.path] : [];
  const stems = gone.map((path) => nameOf(path).replace(/(?<=.)\..*/s, ''));
  const patterns = [...changedSymbols(file), ...stems];
  const code = new Set(newer.filter((path) => !isProsePath(path)));
  if (patterns.length === 0 || code.size === 0) return false;
  const within = (path: string) => code.has(path);
  const found = await head
    .grep({ patterns, literal: true, wholeWords: true, within, limit: MOST_MATCHES })
    .catch(() => null);
  // A search that did not finish rules nothing out.
  if (!found || found.truncated) return true;
  for (const [path, matches] of groupBy(found.matches, (match) => match.path)) {
    const old = splitLines((await before.read(path)) ?? '').map((line) => line.trim());
    // Each old line vouches for one, since a new call may be the twin of an old one.
    for (const { text } of matches) {
      const at = old.indexOf(text.trim());
      if (at === -1) return true;
      old.splice(at, 1);
    }
  }
  return false;
}
