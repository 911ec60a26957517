import type { ChangedFile } from '../change.js';
import { formatNamedBy } from './assets.js';
import { extensionOf } from './paths.js';
import type { RevealedFile } from './revealed.js';

interface Pointer {
  oid: string;
  bytes: number;
}

const VERSION =
  /^version https?:\/\/(git-lfs\.github\.com|hawser\.github\.com|git-media\.io)\/\S+$/;
const FIELD = /^(oid sha256:[0-9a-f]{64}|size \+?\d+|ext-\d+-\S+ sha256:[0-9a-f]{64})$/;

/** Null unless the text is a Git LFS pointer and nothing more, so that no code hides behind one. */
export function parsePointer(text: string): Pointer | null {
  if (text.length > 2048) return null;
  const lines = text.trim().split(/[\r\n]+/);
  const fields = lines.filter((line) => !VERSION.test(line));
  if (fields.length === lines.length || !fields.every((line) => FIELD.test(line))) return null;
  const valueOf = (key: string) => fields.findLast((line) => line.startsWith(key))?.split(' ')[1];
  const [oid, size] = [valueOf('oid'), valueOf('size')];
  return oid && size ? { oid, bytes: Number(size) } : null;
}

/**
 * The file as the binary that its pointer stands for. The content is not fetched, so its name has
 * to give the format. `replaced` is the text that stood there before, which is still to be read.
 */
export function asStoredContent(
  file: ChangedFile,
  { oid, bytes }: Pointer,
  replaced: readonly string[],
): RevealedFile {
  const lines = replaced.map((text, at) => ({
    kind: 'removed' as const,
    text,
    baseLine: at + 1,
    headLine: null,
  }));
  return {
    ...file,
    binary: { format: formatNamedBy(extensionOf(file.path)) ?? 'unknown', bytes },
    lfsOid: oid,
    remarks: [...file.remarks, `stored in Git LFS as ${oid}`],
    hunks: lines.length > 0 ? [{ heading: '', lines }] : [],
  };
}
