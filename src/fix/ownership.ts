import { posix } from 'node:path';
import { matchPaths } from '../core/path-patterns.js';
import { matchBounds } from './task.js';

export const CHECKERS = ['test-engineer', 'adversary'] as const;
export type Checker = (typeof CHECKERS)[number];
export type Writer = 'engineer' | Checker;

/** Who may write what, as .gitignore patterns. */
export interface Territory extends Record<Checker, string> {
  scope: readonly string[];
}

/** As a file system that ignores case and accents, and Windows, would take it. */
const folded = (path: string): string =>
  path
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .replace(/[. ]+(?=\/|$)/g, '');

/** Each path has one owner at most, however the patterns overlap. */
function ownerOf(path: string, territory: Territory): Writer | null {
  const checker = CHECKERS.findLast((role) =>
    matchPaths([territory[role].toLowerCase()])(folded(path)),
  );
  return checker ?? (matchBounds(territory.scope)(path) ? 'engineer' : null);
}

const withFolders = (path: string): string[] =>
  path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'));

/** Why `role` may not write `path`; null when it may. `existing` is every path in the project. */
export function refusalToWrite(
  role: Writer,
  path: string,
  territory: Territory,
  existing: readonly string[],
): string | null {
  const plain =
    path !== '' &&
    path === posix.normalize(path) &&
    !/^\/|\/$|^\.\.?(?:\/|$)|[\\:\p{Cc}]/u.test(path);
  if (!plain || folded(path).split('/').includes(''))
    return "Give a plain path from the project's root, with no `..`.";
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

  const owner = ownerOf(path, territory);
  if (owner === role) return null;
  const own = role === 'engineer' ? territory.scope.join(', ') : territory[role];
  return `${owner === null ? 'It is outside the task' : `It belongs to the ${owner}`}. You may write: ${own}`;
}
