import type { DiffLine, Hunk } from '../core/change/change.js';
import type { DecodedText } from '../core/change/text.js';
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

export function lineEndings(text: string): 'LF' | 'CRLF' | 'mixed' | null {
  if (!text.includes('\r\n')) return text.includes('\n') ? 'LF' : null;
  return /(?<!\r)\n/.test(text) ? 'mixed' : 'CRLF';
}

/** What hunks of decoded lines cannot show about the text at the head. */
export function textRemarks(base: DecodedText | null, head: DecodedText): string[] {
  const remarks: string[] = [];
  if (base && base.encoding !== head.encoding)
    remarks.push(`encoding changed from ${base.encoding} to ${head.encoding}`);
  else if (head.encoding !== 'UTF-8') remarks.push(`encoded as ${head.encoding}`);

  const before = lineEndings(base?.text ?? '');
  const after = lineEndings(head.text);
  if (before && after && before !== after)
    remarks.push(`line endings changed from ${before} to ${after}`);
  else if (!before && after === 'CRLF') remarks.push('has CRLF line endings');
  else if (after === 'mixed') remarks.push('has mixed line endings');

  if (base?.text && head.text && base.text.endsWith('\n') !== head.text.endsWith('\n'))
    remarks.push(`final newline ${head.text.endsWith('\n') ? 'added' : 'removed'}`);
  // Many languages end a line, and so a comment, at a carriage return. Git does not.
  if (/\r(?!\n)/.test(head.text)) remarks.push('contains carriage returns without a line feed');
  if (head.text.includes('\0')) remarks.push('contains NUL characters');
  return remarks;
}
