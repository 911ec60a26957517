import type { ChangedFile } from '../change/change.js';
import { extensionOf } from '../change/paths.js';
import { formatNamedBy } from './assets.js';

interface Pointer {
  oid: string;
  bytes: number;
  /** The file holds nothing else. */
  isAlone: boolean;
}

/** Git LFS parses this much, and ignores the rest. */
const PARSED = 1024;
/** Go also trims U+0085 as white space. */
const OPENING = /^[\s\u0085]*(version https?:\/\/(git-lfs\.|hawser\.|git-media\.)|ext-\d)/;
const FIELD =
  /^(version https?:\/\/(git-lfs\.github\.com|hawser\.github\.com|git-media\.io)\/\S+|(oid|ext-\d+-\S+) sha256:[0-9a-f]{64}|size \+?\d+)$/;

/** Null unless Git LFS could take the text for a pointer. In doubt it is one. */
export function parsePointer(text: string): Pointer | null {
  const start = text.slice(0, PARSED);
  const oid = /^oid (sha256:[0-9a-f]{64})/m.exec(start)?.[1];
  const size = /^size [+-]?(\d+)/m.exec(start)?.[1];
  if (!OPENING.test(start) || !oid || !size) return null;
  const lines = text.trim().split(/[\r\n]+/);
  const isAlone = text.length <= PARSED && lines.every((line) => FIELD.test(line));
  return { oid, bytes: Number(size), isAlone };
}

/**
 * The file as the binary that its pointer stands for. The content is not fetched, so its name has
 * to give the format. `replaced` is the text that stood there before, which is still to be read.
 * A pointer with more to it is both: its lines stay, and its name vouches for nothing.
 */
export function asStoredContent(
  file: ChangedFile,
  { oid, bytes, isAlone }: Pointer,
  replaced: readonly string[],
): ChangedFile {
  const lines = replaced.map((text, at) => ({
    kind: 'removed' as const,
    text,
    baseLine: at + 1,
    headLine: null,
  }));
  const format = isAlone ? formatNamedBy(extensionOf(file.path)) : null;
  const hunks = lines.length > 0 ? [{ heading: '', lines }] : [];
  return {
    ...file,
    binary: { format: format ?? 'unknown', bytes },
    lfsOid: oid,
    remarks: [...file.remarks, `stored in Git LFS as ${oid}`],
    hunks: isAlone ? hunks : file.hunks,
  };
}
