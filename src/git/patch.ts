import type { DiffLine, Hunk } from '../core/change/change.js';
import { splitLines } from '../core/change/tree.js';

const FILE_HEADER = /^diff --git a\/(\d+) b\/\1$/;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@ ?(.*)$/s;

/** The hunks of each file in a patch between two trees whose files are named by number. */
export function parseNumberedPatch(patch: string): Map<number, Hunk[]> {
  const files = new Map<number, Hunk[]>();
  const rows = splitLines(patch).values();
  let hunks: Hunk[] = [];
  for (const row of rows) {
    const file = FILE_HEADER.exec(row);
    if (file) files.set(Number(file[1]), (hunks = []));
    const header = HUNK_HEADER.exec(row);
    if (header) hunks.push(readHunk(header, rows));
  }
  return files;
}

/** The header's counts end a hunk, so that content can never pass for a header. */
function readHunk(header: RegExpExecArray, rows: Iterator<string, undefined>): Hunk {
  let base = Number(header[1]);
  let head = Number(header[3]);
  const baseEnd = base + Number(header[2] ?? 1);
  const headEnd = head + Number(header[4] ?? 1);
  const lines: DiffLine[] = [];
  while (base < baseEnd || head < headEnd) {
    const row = rows.next().value ?? '';
    const text = row.slice(1);
    if (row[0] === '+') lines.push({ kind: 'added', text, baseLine: null, headLine: head++ });
    else if (row[0] === '-')
      lines.push({ kind: 'removed', text, baseLine: base++, headLine: null });
    else if (row[0] === ' ')
      lines.push({ kind: 'context', text, baseLine: base++, headLine: head++ });
    else if (row[0] !== '\\') throw new Error("git's patch ends inside a hunk.");
  }
  return { heading: header[5] ?? '', lines };
}

/** Everything of the base removed, and everything of the head added. */
export function replacementHunks(base: string, head: string): Hunk[] {
  const removed = splitLines(base).map((text, at): DiffLine => ({
    kind: 'removed',
    text,
    baseLine: at + 1,
    headLine: null,
  }));
  const added = splitLines(head).map((text, at): DiffLine => ({
    kind: 'added',
    text,
    baseLine: null,
    headLine: at + 1,
  }));
  const lines = removed.concat(added);
  return lines.length > 0 ? [{ heading: '', lines }] : [];
}
