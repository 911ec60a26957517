import {
  pathsOf,
  type Change,
  type ChangedFile,
  type Side,
  type Use,
} from '../../core/change/change.js';
import { instructsModel } from '../../core/change/paths.js';
import { splitLines, type Trees } from '../../core/change/tree.js';
import { activeContentOf, type Document } from '../../core/exemptions/active-content.js';
import { isProsePath } from '../../core/exemptions/documentation.js';
import { mayHoldData } from '../../core/exemptions/encoded-data.js';
import { exclusionOf } from '../../core/exemptions/exclusions.js';
import { asStoredContent, parsePointer } from '../../core/exemptions/lfs.js';
import type { Links } from '../../core/exemptions/links.js';
import {
  asAdded,
  changesMeaning,
  leavesExemption,
  whyNew,
} from '../../core/exemptions/new-content.js';
import type { Rules } from '../../core/policy.js';
import { count, listOf } from '../../core/wording.js';
import type { PlanRequest } from '../request.js';
import { readLinks, standsFor } from './links.js';

interface Context {
  trees: Trees;
  rules: Rules;
  links: Record<Side, Links>;
}

const SIDES = ['base', 'head'] as const;

/**
 * The change with each file as what it stands for, and with content that leaves an exemption as
 * added. It comes before masking and scanning.
 */
export async function revealChange(
  { change, trees, rules }: Pick<PlanRequest, 'change' | 'trees' | 'rules'>,
  signal?: AbortSignal,
): Promise<Change> {
  const links = {
    base: await readLinks(trees.base, signal),
    head: await readLinks(trees.head, signal),
  };
  const context = { trees, rules, links };
  const files: ChangedFile[] = [];
  for (const file of [...change.files, ...(await newlyReached(change, context))]) {
    signal?.throwIfAborted();
    files.push(await reveal(file, context));
  }
  return { ...change, files };
}

async function reveal(given: ChangedFile, context: Context): Promise<ChangedFile> {
  const { trees, rules, links } = context;
  const side = given.head ? 'head' : 'base';
  const meaning = await standsFor(given, trees[side], links[side]);
  if (meaning !== null) return { ...given, remarks: [...given.remarks, meaning] };

  const linked = withUses(given, context);
  if (exclusionOf(linked, rules) !== null) return linked;
  const stored = await throughPointer(linked, trees);
  const { file, startsToRun } = await withContent(withFormat(stored), trees);
  if (file.head === null) return file;
  const stands = file.lfsOid || !file.binary ? ((await trees.head.read(file.path)) ?? '') : '';
  const text = parsePointer(stands)?.isAlone ? '' : stands;
  const why =
    whyNew(file, text, rules) ??
    (startsToRun ? 'it was a document and can now run' : null) ??
    (file.base && gainsUse(file.base.path, file.path, context)
      ? 'something new leads to it'
      : null);
  return why === null ? file : asAdded(file, splitLines(text), why);
}

const wordingOf = ({ kind, path }: Use): string =>
  kind === 'symlink' ? `reached through a symlink as ${path}` : `imported by ${path}`;

function withUses(file: ChangedFile, { links }: Context): ChangedFile {
  const all = SIDES.flatMap((side) => pathsOf(file).flatMap((path) => links[side].usesOf(path)));
  const uses = new Map(all.map((use) => [wordingOf(use), use]));
  if (uses.size === 0) return file;
  return {
    ...file,
    uses: [...uses.values()],
    remarks: [...file.remarks, listOf([...uses.keys()], 5)],
  };
}

/** Whether a symlink or an import that did not lead to the file at `from` ends an exemption. */
function gainsUse(from: string, path: string, { links, rules }: Context): boolean {
  const uses = links.head.usesOf(path);
  const known = new Set(uses.length > 0 ? links.base.usesOf(from).map(wordingOf) : []);
  const isMoved = from !== path;
  return uses.some((use) => {
    if (known.has(wordingOf(use))) return false;
    if (use.throughRoot)
      return isProsePath(path) && instructsModel(use.path) && !instructsModel(from);
    if ([from, path].some((name) => leavesExemption(name, use.path, rules))) return true;
    if (use.kind === 'import') return isMoved;
    // Neither prose nor encoded data has been read as code.
    return (isMoved || isProsePath(path) || mayHoldData(path)) && changesMeaning(from, use.path);
  });
}

/** Text files that are themselves unchanged, and that the change puts to a new use. */
async function newlyReached({ files }: Change, context: Context): Promise<ChangedFile[]> {
  const { head } = context.trees;
  const changed = new Set(files.map(({ path }) => path));
  const reached: ChangedFile[] = [];
  for (const entry of await head.list()) {
    const { path, kind } = entry;
    if (changed.has(path) || kind === 'symlink' || !gainsUse(path, path, context)) continue;
    if ((await head.read(path)) === null) continue;
    const remarks = ['itself unchanged'];
    reached.push({
      path,
      status: 'modified',
      base: entry,
      head: entry,
      binary: null,
      remarks,
      hunks: [],
    });
  }
  return reached;
}

async function documentOn(side: Side, file: ChangedFile, trees: Trees): Promise<Document | null> {
  const path = file[side]?.path;
  return path === undefined ? null : { path, text: (await trees[side].read(path)) ?? '' };
}

async function throughPointer(file: ChangedFile, trees: Trees): Promise<ChangedFile> {
  if (file.binary) return file;
  const pointer = parsePointer(
    (await documentOn(file.head ? 'head' : 'base', file, trees))?.text ?? '',
  );
  if (!pointer) return file;
  const before = (await documentOn('base', file, trees))?.text ?? '';
  return asStoredContent(file, pointer, parsePointer(before)?.isAlone ? [] : splitLines(before));
}

/** A binary has no lines, so its heading has to say what it is. */
function withFormat(file: ChangedFile): ChangedFile {
  if (file.binary === null) return file;
  const { format, bytes } = file.binary;
  const remark = `binary content of ${format} format, ${count(bytes, 'byte')}, which cannot be shown`;
  return { ...file, remarks: [...file.remarks, remark] };
}

/** Looks through the whole of a document, since a script can start far from the lines that change. */
async function withContent(file: ChangedFile, trees: Trees) {
  if (file.binary || !isProsePath(file.path)) return { file, startsToRun: false };
  const base = await documentOn('base', file, trees);
  const activeContent = activeContentOf(base, await documentOn('head', file, trees));
  if (activeContent === null) return { file, startsToRun: false };
  return {
    file: { ...file, activeContent, remarks: [...file.remarks, `holds ${activeContent.name}`] },
    startsToRun: base !== null && activeContent.runs && !activeContentOf(base, base)?.runs,
  };
}
