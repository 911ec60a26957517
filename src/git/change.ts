import type { Change, ChangedFile, Entry, EntryPair } from '../core/change/change.js';
import type { DecodedText } from '../core/change/text.js';
import { count } from '../core/wording.js';
import { byPath, objectId, parsePairs } from './entries.js';
import { DiffSize, pastLimit } from './limits.js';
import { parseNumberedPatch, replacementHunks, lineEndings, textRemarks } from './patch.js';
import { runGit } from './process.js';
import type { BlobSource, Store } from './store.js';

/** A file with different text on its two sides, which git has to compare. */
interface Edit {
  file: ChangedFile;
  base: BlobSource;
  head: BlobSource;
}

/** Past this many candidates a side, an edited rename shows as a deletion and an addition. */
const RENAME_CANDIDATES = 3000;

/**
 * Git lists the changed paths, and then compares their decoded texts under numbers for names.
 * So no file name has to be parsed from a patch, and no attribute or binary ever reaches one.
 */
export async function readChange(store: Store, baseSha: string, headSha: string): Promise<Change> {
  const listing = ['diff-tree', '-r', '--raw', '-z', '--ignore-submodules=none'];
  const renames = ['--find-renames', `-l${RENAME_CANDIDATES}`];
  const pairs = parsePairs(
    await runGit(store.git, [...listing, ...renames, objectId(baseSha), objectId(headSha), '--']),
  );
  if (pairs.length > store.limits.changedFiles)
    throw pastLimit(count(store.limits.changedFiles, 'changed file'));
  return { baseSha, headSha, files: await compareEntries(store, pairs.sort(byPath)) };
}

export async function compareEntries(
  store: Store,
  pairs: readonly EntryPair[],
): Promise<ChangedFile[]> {
  const size = new DiffSize(store.limits);
  const files: ChangedFile[] = [];
  const edits: Edit[] = [];
  for (const pair of pairs) {
    const file = { ...pair, status: statusOf(pair), binary: null, remarks: [], hunks: [] };
    const edit = await describe(store, file, size);
    files.push(file);
    if (edit) edits.push(edit);
  }
  if (edits.length > 0) await addHunks(store, edits, size);
  return files;
}

function statusOf({ base, head }: EntryPair): ChangedFile['status'] {
  if (!base) return 'added';
  if (!head) return 'deleted';
  return base.path === head.path ? 'modified' : 'renamed';
}

/** Fills in the file, but for the hunks of the edit that it may return. */
async function describe(store: Store, file: ChangedFile, size: DiffSize): Promise<Edit | null> {
  const base = file.base && (await contentOf(store, file.base));
  const head = file.head && (await contentOf(store, file.head));
  const [before, after] = [
    base?.kind === 'text' ? base : null,
    head?.kind === 'text' ? head : null,
  ];
  const newest = head ?? base;
  if (newest?.kind === 'binary') file.binary = { format: newest.format, bytes: newest.bytes };

  if (file.base && file.head) {
    if (file.base.kind !== file.head.kind)
      file.remarks.push(
        `changed from ${KIND_NAMES[file.base.kind]} to ${KIND_NAMES[file.head.kind]}`,
      );
    if (file.base.oid === file.head.oid && isRegular(file.base) === isRegular(file.head))
      return null;
    if (before && head?.kind === 'binary')
      file.remarks.push(`text replaced by binary content (${head.format})`);
    if (after && base?.kind === 'binary')
      file.remarks.push(`binary content (${base.format}) replaced by text`);
  }
  const sameType =
    file.base?.kind === file.head?.kind || (isRegular(file.base) && isRegular(file.head));
  if (after && isRegular(file.head))
    file.remarks.push(...textRemarks(sameType ? before : null, after));

  if (!file.base || !file.head || !before?.text || !after?.text || !sameType) {
    size.addText(before?.text ?? '');
    size.addText(after?.text ?? '');
    file.hunks = replacementHunks(before?.text ?? '', after?.text ?? '');
    return null;
  }

  // A conversion of line endings would bury the real edits among every other line.
  const endings = [lineEndings(before.text), lineEndings(after.text)];
  const converted = !endings.includes(null) && endings[0] !== endings[1];
  const comparable = ({ text }: DecodedText): string =>
    converted ? text.replaceAll('\r\n', '\n') : text;
  if (comparable(before) === comparable(after)) {
    if (before.text === after.text && before.encoding === after.encoding)
      file.remarks.push('its bytes changed, but decode to the same text');
    return null;
  }
  const sourceOf = (entry: Entry, content: DecodedText): BlobSource =>
    content.encoding === 'UTF-8' && !converted && entry.kind !== 'submodule'
      ? { oid: entry.oid }
      : { text: comparable(content) };
  return { file, base: sourceOf(file.base, before), head: sourceOf(file.head, after) };
}

const KIND_NAMES: Record<Entry['kind'], string> = {
  file: 'a regular file',
  executable: 'an executable file',
  symlink: 'a symlink',
  submodule: 'a submodule',
};

const isRegular = (entry: Entry | null): boolean =>
  entry?.kind === 'file' || entry?.kind === 'executable';

const contentOf = async (store: Store, entry: Entry): ReturnType<Store['read']> =>
  entry.kind === 'submodule'
    ? { kind: 'text', text: `Subproject commit ${entry.oid}\n`, encoding: 'UTF-8' }
    : store.read(entry);

async function addHunks(store: Store, edits: readonly Edit[], size: DiffSize): Promise<void> {
  const trees = await store.writeNumberedTrees([
    edits.map((edit) => edit.base),
    edits.map((edit) => edit.head),
  ]);
  const options = ['--patch', '--unified=3', '--text', '--no-ext-diff', '--no-textconv'];
  const output = await runGit(store.git, ['diff-tree', ...options, ...trees, '--'], {
    onOutput: (bytes) => size.addBytes(bytes),
  });
  const patch = output.toString();
  size.addLinesOf(patch);
  const hunks = parseNumberedPatch(patch);
  edits.forEach(({ file }, name) => {
    file.hunks = hunks.get(name) ?? [];
    if (file.hunks.length === 0)
      throw new Error(`git lists ${JSON.stringify(file.path)} as changed, but its patch does not.`);
  });
}
