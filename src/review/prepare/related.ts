import type { ChangedFile } from '../../core/change/change.js';
import { isTestPath } from '../../core/change/paths.js';
import { changedSymbols } from '../../core/change/symbols.js';
import type { GrepMatch, Tree } from '../../core/change/tree.js';
import { testedName } from '../../core/reading/shards.js';

/** What a reviewer of one file would otherwise spend a turn looking for. */
export interface Related {
  tests: string[];
  /** Only places: their text is read from the masked tree. */
  callers: { symbol: string; places: Omit<GrepMatch, 'text'>[]; total: number }[];
}

const MOST = { symbols: 80, matches: 2000, placesShown: 4, tests: 3 };
const NOT_CODE = /\.(?:md|rst|txt|json|lock|svg|map|html)$/;

/** By path of the changed file. One search serves the whole change. */
export async function findRelated(
  files: readonly ChangedFile[],
  head: Tree,
): Promise<Map<string, Related>> {
  const sources = files.filter(({ path }) => !isTestPath(path) && !NOT_CODE.test(path));
  const symbols = new Map(sources.map((file) => [file, changedSymbols(file)]));
  const [uses, tests] = await Promise.all([
    usesOf([...new Set([...symbols.values()].flat())], head),
    testsBySubject(head),
  ]);
  return new Map(
    [...symbols].map(([file, own]) => {
      const callers = own.flatMap((symbol) => {
        const all = (uses.get(symbol) ?? []).filter(({ path }) => path !== file.path);
        const places = all.sort(nearestTo(file.path)).slice(0, MOST.placesShown);
        return all.length === 0
          ? []
          : { symbol, places: places.map(({ path, line }) => ({ path, line })), total: all.length };
      });
      const named = (tests.get(testedName(file.path)) ?? []).toSorted(nearestTo(file.path));
      return [file.path, { callers, tests: named.slice(0, MOST.tests).map(({ path }) => path) }];
    }),
  );
}

async function usesOf(symbols: readonly string[], head: Tree): Promise<Map<string, GrepMatch[]>> {
  const uses = new Map(
    symbols.slice(0, MOST.symbols).map((symbol): [string, GrepMatch[]] => [symbol, []]),
  );
  if (uses.size === 0) return uses;
  const { matches } = await head
    .grep({
      patterns: [[...uses.keys()].join('|').replaceAll('$', '\\$')],
      wholeWords: true,
      within: (path) => !NOT_CODE.test(path),
      limit: MOST.matches,
    })
    // This only saves a turn: the reviewers can search for themselves.
    .catch(() => ({ matches: [] }));
  for (const match of matches) {
    for (const word of new Set(match.text.slice(0, 500).match(/[\w$]+/g)))
      uses.get(word)?.push(match);
  }
  return uses;
}

async function testsBySubject(head: Tree): Promise<Map<string, { path: string }[]>> {
  const tests = new Map<string, { path: string }[]>();
  for (const { path } of await head.list()) {
    if (isTestPath(path))
      tests.set(testedName(path), [...(tests.get(testedName(path)) ?? []).slice(0, 50), { path }]);
  }
  return tests;
}

/** Product code before tests, then by the folders shared with `origin`. */
function nearestTo(origin: string) {
  const folders = new Set(origin.split('/').slice(0, -1));
  const nearness = ({ path }: { path: string }) =>
    path.split('/').filter((folder) => folders.has(folder)).length - (isTestPath(path) ? 100 : 0);
  return (a: { path: string }, b: { path: string }) => nearness(b) - nearness(a);
}
