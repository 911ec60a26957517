import { posix } from 'node:path';
import { matchPaths } from '../core/path-patterns.js';
import { isTestPath } from '../core/triage/paths.js';

export const CHECKERS = ['test-engineer', 'adversary'] as const;
export type Checker = (typeof CHECKERS)[number];
export type Writer = 'engineer' | Checker;

/** Who may write what, as .gitignore patterns. */
export interface Territory extends Record<Checker, string> {
  scope: readonly string[];
}

/** How test runners know their files. `%` stands for the checker's own prefix. */
const CONVENTIONS: [RegExp, (match: string) => string][] = [
  [/[._-](?:test|spec)\.\w+$/, (ending) => `test_%_*${ending}`],
  [/Tests?\.(?:java|kt|cs|php|swift|scala)$/, (ending) => `Test%*${ending}`],
  [/\.(?:py|rs|rb|[cm]?[jt]s|sh|lua|c|cpp)$/, (ending) => `test_%_*${ending}`],
];

/** Names for the checkers' files that the project's runner will find, and a test to learn from. */
export function testNaming(
  paths: readonly string[],
): Record<Checker, string> & { example: string | null } {
  const examples = new Map<string, string[]>();
  for (const path of paths.filter(isTestPath)) {
    const [form] = CONVENTIONS.flatMap(([pattern, name]) => pattern.exec(path)?.map(name) ?? []);
    if (form !== undefined) examples.set(form, [...(examples.get(form) ?? []), path]);
  }
  // Fixtures and support files can outnumber the tests, but carry no test ending.
  const weight = ([form, own]: [string, string[]]) =>
    own.length * (/\*\.\w+$/.test(form) ? 1 : 1000);
  const [form, own] = [...examples].sort((a, b) => weight(b) - weight(a))[0] ?? ['test_%_*', []];
  const named = (prefix: string) =>
    form.replace('%', form.startsWith('Test') ? prefix : prefix.toLowerCase());
  return {
    'test-engineer': named('Service'),
    adversary: named('Security'),
    example: own[0] ?? null,
  };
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
  return checker ?? (matchPaths(territory.scope)(path) ? 'engineer' : null);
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
