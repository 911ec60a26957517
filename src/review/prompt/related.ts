import { splitLines, type Tree } from '../../core/change/tree.js';
import { shorten } from '../../core/wording.js';
import type { Related } from '../prepare/related.js';
import { asData, inline } from '../../agent/data.js';

const MOST_CHARACTERS = 6000;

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
