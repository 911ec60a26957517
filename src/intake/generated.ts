import { Minimatch } from 'minimatch';
import { folderOf, isInside, shallowestFirst, type PathTest } from '../core/change/paths.js';
import { splitLines, type Tree } from '../core/change/tree.js';

/** Git ignores lines of this length and longer. */
const LONG_LINE = 2048;
const LINE = /^(?:"((?:[^"\\]|\\.)*)"|([^\s#]\S*))\s(.*)$/;
const ATTRIBUTE = /^[-!]?linguist-generated(?:=|$)/;
const GIT_GLOBS = {
  dot: true,
  nobrace: true,
  noext: true,
  nocomment: true,
  nonegate: true,
  platform: 'linux',
} as const;

interface Marking {
  matches: PathTest;
  generated: boolean;
}

/** Reads `linguist-generated` as git does: the deepest file and its last matching line win. */
export async function readGenerated(tree: Tree): Promise<PathTest> {
  const files = (await tree.list()).filter(
    ({ path, kind }) => /(?:^|\/)\.gitattributes$/.test(path) && kind !== 'symlink',
  );
  const markings: Marking[] = [];
  for (const { path } of files.sort(shallowestFirst)) {
    for (const line of splitLines((await tree.read(path)) ?? '')) {
      markings.push(...markingOf(line, folderOf(path)));
    }
  }
  return (path) => markings.findLast(({ matches }) => matches(path))?.generated ?? false;
}

function markingOf(line: string, folder: string): Marking[] {
  if (line.length >= LONG_LINE) return [];
  const [, quoted, bare = '', attributes = ''] = LINE.exec(line.trim()) ?? [];
  const pattern = quoted?.replace(/\\(["\\])/g, '$1') ?? bare;
  const attribute = attributes.split(/\s+/).findLast((each) => ATTRIBUTE.test(each));
  // Negations are forbidden here, `[attr]` defines a macro, and a folder is never a file.
  if (attribute === undefined || /^!|^\[attr\]|\/$/.test(pattern)) return [];
  const glob = new Minimatch(
    pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`,
    GIT_GLOBS,
  );
  const start = folder === '' ? 0 : folder.length + 1;
  return [
    {
      matches: (path) => isInside(path, folder) && glob.match(path.slice(start)),
      generated: /^linguist-generated(?:=true)?$/.test(attribute),
    },
  ];
}
