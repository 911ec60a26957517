import { posix } from 'node:path';
import { matchPaths } from '../../core/change/paths.js';
import { fromRoot, matchBounds } from '../task.js';

export const CHECKERS = ['test-engineer', 'adversary'] as const;
export type Checker = (typeof CHECKERS)[number];
export type Writer = 'engineer' | Checker;

/** Who may write what, as .gitignore patterns. */
export interface WriteAccess extends Record<Checker, string> {
  scope: readonly string[];
  /** Every path that the project had when the work began. */
  inherited: readonly string[];
}

/** As a file system that ignores case and accents, and Windows, would take it. */
const folded = (path: string): string =>
  path
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .replace(/[. ]+(?=\/|$)/g, '');

/** A wildcard in the last part names files: `test_service_*` gives nobody `test_service_kit/`. */
function isNamedBy(pattern: string, path: string): boolean {
  const namesFiles = /[*?][^/]*$/.test(pattern) && !pattern.endsWith('**');
  const own = pattern.toLowerCase();
  return matchPaths(namesFiles ? [own, `!${own}/`] : [own])(folded(path));
}

/** Each path has one owner at most, however the patterns overlap. */
export function ownerOf(path: string, access: WriteAccess): Writer | 'project' | null {
  const { scope, inherited } = access;
  const checker = CHECKERS.findLast((role) => isNamedBy(access[role], path));
  const inScope = matchBounds(scope)(path);
  if (checker === undefined) return inScope ? 'engineer' : null;
  if (!inherited.some((each) => folded(each) === folded(path))) return checker;
  // It may be an earlier fix's proof, so only a scope that spells it out opens it.
  return inScope && scope.map(fromRoot).includes(path) ? 'engineer' : 'project';
}

const withFolders = (path: string): string[] =>
  path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'));

/** Why `role` may not write `path`; null when it may. `existing` is every path in the project. */
export function refusalToWrite(
  role: Writer,
  path: string,
  access: WriteAccess,
  existing: readonly string[],
): string | null {
  const plain =
    path !== '' &&
    path === posix.normalize(path) &&
    !/^\/|\/$|^\.\.?(?:\/|$)|[\\:\p{Cc}]/u.test(path);
  if (!plain || folded(path).split('/').includes(''))
    return "That is no plain path from the project's root, free of `..`.";
  if (
    folded(path)
      .split('/')
      .some((part) => /^(?:\.git|git~\d)$/.test(part))
  )
    return 'Nobody writes in .git.';

  const spellings = new Set(existing.flatMap(withFolders));
  const taken = new Map([...spellings].map((each) => [folded(each), each]));
  const twin = withFolders(path).find((each) => !spellings.has(each) && taken.has(folded(each)));
  if (twin !== undefined) return `That is another spelling of ${taken.get(folded(twin)) ?? ''}.`;

  const owner = ownerOf(path, access);
  if (owner === role) return null;
  if (owner === 'project')
    return `That test was there before this work, and stays as it is.${role === 'engineer' ? '' : ' A new test needs another name.'}`;
  const own = role === 'engineer' ? access.scope.join(', ') : access[role];
  return `${owner === null ? 'It is outside the task' : `It belongs to the ${owner}`}. You may write: ${own}`;
}
