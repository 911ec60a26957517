import { splitLines, type Tree } from '../../core/change/tree.js';
import { listOf, shorten } from '../../core/wording.js';
import type { Origin } from '../prepare/history.js';
import type { Related } from '../prepare/related.js';
import { asData, inline, quoted } from '../../agent/data.js';

const MOST_CHARACTERS = 6000;
const MOST_COMMITS = 5;

/** The tests and callers of the files at `paths`, for as long as there is room. */
export async function renderRelated(
  paths: readonly string[],
  related: ReadonlyMap<string, Related>,
  head: Tree,
): Promise<string> {
  const entries: string[] = [];
  let room = MOST_CHARACTERS;
  const add = (entry: string) => {
    if ((room -= entry.length) >= 0) entries.push(entry);
  };
  for (const path of paths) {
    const { tests = [], callers = [] } = related.get(path) ?? {};
    if (tests.length > 0) add(inline(`- Tests named after ${path}: ${tests.join(', ')}`));
    for (const { symbol, places, total } of callers) {
      if (room <= 0) break;
      const rows = places.map(async (place) => {
        const text = splitLines((await head.read(place.path)) ?? '')[place.line - 1] ?? '';
        return inline(`  ${place.path}:${place.line}| ${shorten(text.trim(), 160)}`);
      });
      const heading = inline(
        `- ${symbol}, of ${path}, is named in other files (${places.length} of ${total} places):`,
      );
      add([heading, ...(await Promise.all(rows))].join('\n'));
    }
  }
  return entries.length === 0 ? '' : asData(entries.join('\n'));
}

/** The newest commits that wrote what the files at `paths` lose. */
export function renderOrigins(
  paths: readonly string[],
  origins: readonly Origin[],
  mask: (text: string) => string,
): string {
  const places = new Map<string, string[]>();
  for (const { path, lines, date, message } of origins.filter((each) =>
    paths.includes(each.path),
  )) {
    const commit = `${date}\n${mask(message).replace(/\n\s*\n/g, '\n')}`;
    places.set(commit, [...(places.get(commit) ?? []), `${path}:${listOf(lines.map(String), 3)}`]);
  }
  const entries = [...places]
    .slice(0, MOST_COMMITS)
    .map(([commit, own]) => `- ${inline(own.join('; '))}\n${quoted(commit)}`);
  return entries.length === 0 ? '' : asData(entries.join('\n'));
}
