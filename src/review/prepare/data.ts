// Keeps encoded data out of all that scanners and reviewers see: the diff, files and searches.
import {
  isChanged,
  type Change,
  type ChangedFile,
  type DiffLine,
  type Side,
} from '../../core/change/change.js';
import { splitLines, type Tree, type Trees } from '../../core/change/tree.js';
import { CONTINUED, mayHoldData, nameLinkedData } from '../../core/exemptions/encoded-data.js';
import type { Links } from '../../core/exemptions/links.js';
import { readLinks } from './links.js';

type Searched = ReadonlyMap<string, string | null>;

/** A tree whose files have names in place of their inert data. */
export interface NamedTree extends Tree {
  /** Gives what is shown for a line of the file. Null when the file holds no data. */
  linesOf(path: string): Promise<((line: number, text: string) => string) | null>;
}

function withDataNamed(tree: Tree): NamedTree {
  const cache = new Map<string, Promise<string | null>>();
  const searches = new WeakMap<Searched, Promise<Searched>>();
  let links: Promise<Links> | undefined;
  /** Null when it is the file's own text. */
  const namedText = (path: string): Promise<string | null> => {
    if (!mayHoldData(path)) return Promise.resolve(null);
    const named =
      cache.get(path) ??
      tree.read(path).then(async (text) => {
        const uses = (await (links ??= readLinks(tree))).usesOf(path);
        const shown = text && nameLinkedData(path, text, uses);
        return shown === text ? null : shown;
      });
    cache.set(path, named);
    return named;
  };
  return {
    list: () => tree.list(),
    read: async (path) => (await namedText(path)) ?? tree.read(path),
    async grep(query) {
      // Only the masks' own look-ups name no files, and they show nothing.
      if (!query.files) return tree.grep(query);
      return tree.grep({ ...query, files: await searchable(query.files) });
    },
    async linesOf(path) {
      const named = await namedText(path);
      if (named === null) return null;
      const [own, shown] = [splitLines((await tree.read(path)) ?? ''), splitLines(named)];
      return (line, text) => (own[line - 1] === text ? (shown[line - 1] ?? text) : text);
    },
  };

  /** The same map for each search, as a tree keeps what it has built for one. */
  function searchable(files: Searched): Promise<Searched> {
    const named = searches.get(files) ?? nameAll(files);
    searches.set(files, named);
    return named;
  }

  async function nameAll(files: Searched): Promise<Searched> {
    const named = new Map(files);
    for (const [path, text] of files) if (text === null) named.set(path, await namedText(path));
    return named;
  }
}

/** The file's diff with the same names as its two sides. It is the file itself if no line changes. */
export async function namedIn(
  file: ChangedFile,
  trees: Record<Side, NamedTree>,
): Promise<ChangedFile> {
  const [base, head] = [
    file.base && (await trees.base.linesOf(file.base.path)),
    file.head && (await trees.head.linesOf(file.head.path)),
  ];
  if (!base && !head) return file;
  const named = (line: DiffLine): DiffLine => {
    const { text, baseLine, headLine } = line;
    const shown = headLine === null ? base?.(baseLine ?? 0, text) : head?.(headLine, text);
    return { ...line, text: shown ?? text };
  };
  return { ...file, hunks: file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(named) })) };
}

/** Data that is wrapped over a thousand lines is one row to read, and one line of the size. */
export function withDataFolded(file: ChangedFile): ChangedFile {
  if (!mayHoldData(file.path)) return file;
  const repeats = (line: DiffLine, before?: DiffLine) =>
    isChanged(line) &&
    line.text === CONTINUED &&
    before?.text === CONTINUED &&
    before.kind === line.kind;
  const hunks = file.hunks.map((hunk) => ({
    ...hunk,
    lines: hunk.lines.filter((line, at) => !repeats(line, hunk.lines[at - 1])),
  }));
  return { ...file, hunks };
}

/** How many characters of a file's changed lines gave way to names. */
function charactersLeftOut(file: ChangedFile, named: ChangedFile): number {
  const sizeOf = ({ hunks }: ChangedFile) =>
    hunks
      .flatMap(({ lines }) => lines.filter(isChanged))
      .reduce((sum, { text }) => sum + text.length, 0);
  return named === file ? 0 : Math.max(0, sizeOf(file) - sizeOf(named));
}

/** A change and its trees with their data named, and how much of each file's change that hides. */
export async function nameChangeData(given: { change: Change; trees: Trees }) {
  const trees = { base: withDataNamed(given.trees.base), head: withDataNamed(given.trees.head) };
  const files: ChangedFile[] = [];
  const leftOut = new Map<string, number>();
  for (const file of given.change.files) {
    const named = await namedIn(file, trees);
    const characters = charactersLeftOut(file, named);
    if (characters > 0) leftOut.set(file.path, characters);
    files.push(named);
  }
  return { change: { ...given.change, files }, trees, leftOut };
}
