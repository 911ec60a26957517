import { isInside } from '../core/change/paths.js';
import type { Tree } from '../core/change/tree.js';
import { Links } from '../core/exemptions/links.js';
import type { Guideline } from '../core/guideline.js';
import { shorten } from '../core/wording.js';
import { guidelineAt, isGuidelinePath } from './guideline-scope.js';
import { withoutCode } from './markdown.js';

export const MAX_CHARACTERS_EACH = 30_000;
const MAX_CHARACTERS_IN_ALL = 200_000;
/** As far as Claude Code follows imports. */
const MOST_HOPS = 5;
const IMPORT = /(?<=^|[\s(*_])@(?:\\ |\S)+/g;

interface Files {
  links: Links;
  paths: ReadonlySet<string>;
  read: (path: string) => Promise<string>;
}

/** Outermost first, so that the rules for everyone are the last to be cut. */
export async function readGuidelines(tree: Tree): Promise<Guideline[]> {
  const files = await filesOf(tree);
  const own: Guideline[] = [];
  for (const path of namesIn(files).filter(isGuidelinePath).sort()) {
    const guideline = guidelineAt(path, await files.read(path));
    if (guideline?.text) own.push(guideline);
  }
  const found: Guideline[] = [];
  for (const guideline of own.sort((a, b) => reachOf(a) - reachOf(b))) {
    for (const each of await withImports(guideline, files))
      if (!found.some((earlier) => covers(earlier, each))) found.push(each);
  }
  let room = MAX_CHARACTERS_IN_ALL;
  return found.map((guideline) => {
    const allowed = Math.min(room, MAX_CHARACTERS_EACH, guideline.text.length);
    room -= allowed;
    return { ...guideline, text: cut(guideline, allowed) };
  });
}

async function filesOf(tree: Tree): Promise<Files> {
  const symlinks: [string, string][] = [];
  const paths = new Set<string>();
  for (const { path, kind } of await tree.list()) {
    if (kind === 'symlink') symlinks.push([path, (await tree.read(path)) ?? '']);
    else paths.add(path);
  }
  const links = new Links(symlinks);
  const read = async (path: string) => {
    const end = links.resolve(path);
    const text = end !== null && paths.has(end) ? await tree.read(end) : null;
    return text?.replaceAll('\r\n', '\n').trimEnd() ?? '';
  };
  return { links, paths, read };
}

/** Each file's own path, and those that it has through a symlink to it or to a folder above it. */
const namesIn = ({ paths, links }: Files): string[] => [
  ...new Set([...paths].flatMap((path) => [path, ...links.usesOf(path).map((use) => use.path)])),
];

/** Lower for rules that apply more widely. Among equals, a file at hand precedes a folder of rules. */
const reachOf = ({ path, folder, globs }: Guideline): number =>
  (folder === '' ? 0 : folder.split('/').length) * 100 + (globs ? 50 : 0) + path.split('/').length;

const covers = (earlier: Guideline, { text, folder, globs }: Guideline): boolean =>
  earlier.text === text &&
  isInside(`${folder}/`, earlier.folder) &&
  (!earlier.globs || (earlier.folder === folder && String(earlier.globs) === String(globs)));

/** An imported file applies wherever the file that imports it does. */
async function withImports(guideline: Guideline, files: Files): Promise<Guideline[]> {
  const all = [{ ...guideline, hops: 0 }];
  const seen = new Set([files.links.resolve(guideline.path)]);
  // The loop also visits what is added on the way.
  for (const { path: from, text, hops } of all) {
    for (const word of hops < MOST_HOPS ? (withoutCode(text).match(IMPORT) ?? []) : []) {
      const path = files.links
        .addImports(guideline.path, from, word)
        .find((end) => files.paths.has(end));
      if (path === undefined || seen.has(path)) continue;
      seen.add(path);
      all.push({ ...guideline, path, text: await files.read(path), hops: hops + 1 });
    }
  }
  return all.filter(({ text }) => text !== '').map(({ hops: _, ...each }) => each);
}

function cut({ path, text }: Guideline, allowed: number): string {
  if (text.length <= allowed) return text;
  const kept = allowed === 0 ? '' : shorten(text, allowed);
  const notice = `[Cut for length at line ${kept.split('\n').length} of ${path}.]`;
  return kept === '' ? notice : `${kept}\n\n${notice}`;
}
