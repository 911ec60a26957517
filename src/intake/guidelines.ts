import { posix } from 'node:path';
import type { Entry } from '../core/change/change.js';
import { folderOf, isInside, shallowestFirst } from '../core/change/paths.js';
import type { Tree } from '../core/change/tree.js';
import type { Guideline } from '../core/requirements.js';
import { shorten } from '../core/wording.js';

const GUIDELINE = /(?:^|\/)(?:REVIEW|AGENTS|CLAUDE)\.md$|^\.github\/copilot-instructions\.md$/;
const THIRD_PARTY = /(?:^|\/)(?:node_modules|vendor)\//;

const MAX_CHARACTERS_EACH = 30_000;
const MAX_CHARACTERS_IN_ALL = 200_000;

/** Outermost first, so that the rules for everyone are the last to be cut. */
export async function readGuidelines(tree: Tree): Promise<Guideline[]> {
  const entries = await tree.list();
  const candidates = entries.filter(({ path }) => GUIDELINE.test(path) && !THIRD_PARTY.test(path));
  const found: Guideline[] = [];
  for (const entry of candidates.sort(shallowestFirst)) {
    const { path } = entry;
    const folder = folderOf(path) === '.github' ? '' : folderOf(path);
    const text = (await readThroughLink(tree, entries, entry))?.replaceAll('\r\n', '\n').trimEnd();
    if (!text || found.some((each) => each.text === text && isInside(path, each.folder))) continue;
    found.push({ path, folder, text });
  }
  let room = MAX_CHARACTERS_IN_ALL;
  return found.map((guideline) => {
    const allowed = Math.min(room, MAX_CHARACTERS_EACH, guideline.text.length);
    room -= allowed;
    return { ...guideline, text: cut(guideline, allowed) };
  });
}

async function readThroughLink(
  tree: Tree,
  entries: readonly Entry[],
  { path, kind }: Entry,
): Promise<string | null> {
  const text = await tree.read(path);
  if (kind !== 'symlink' || text === null) return text;
  if (posix.isAbsolute(text)) return null;
  const target = posix.join(folderOf(path), text);
  const isFile = entries.some((entry) => entry.path === target && entry.kind !== 'symlink');
  return isFile ? tree.read(target) : null;
}

function cut({ path, text }: Guideline, allowed: number): string {
  if (text.length <= allowed) return text;
  const kept = allowed === 0 ? '' : shorten(text, allowed);
  const notice = `[Cut for length at line ${kept.split('\n').length} of ${path}.]`;
  return kept === '' ? notice : `${kept}\n\n${notice}`;
}
