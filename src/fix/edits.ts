import { isUtf8 } from 'node:buffer';
import { splitLines } from '../core/tree.js';

/** A whole new text, or one passage for another. */
export type Edit = { content: string } | { oldText: string; newText: string };

const BOM = '\uFEFF';

const unix = (text: string): string => text.replaceAll('\r\n', '\n');

/**
 * Applies an edit that a model made to the `masked` text of a file whose `real` text may hold
 * secrets. Lines that it left alone get their secrets back, and the file keeps its line endings.
 */
export function applyEdit(real: string | null, masked: string | null, edit: Edit): string {
  const edited =
    'content' in edit
      ? unix(edit.content)
      : replaced(masked, unix(edit.oldText), unix(edit.newText));
  const realLines = splitLines(real ?? '');
  const originals = new Map(
    splitLines(masked ?? '').map((line, at) => [line, realLines[at] ?? line]),
  );
  const lines = edited.split('\n').map((line) => {
    if (line.includes('⟨masked:') && !originals.has(line)) {
      throw new Error(
        'A line with a masked secret can be kept or removed, but not rewritten around it.',
      );
    }
    return originals.get(line) ?? line;
  });
  return lines.join(real?.includes('\r\n') ? '\r\n' : '\n');
}

function replaced(text: string | null, oldText: string, newText: string): string {
  if (text === null) throw new Error('There is no such text file. Make one with write_file.');
  const parts = oldText === '' ? [] : unix(text).split(oldText);
  if (parts.length === 2) return parts.join(newText);
  throw new Error(
    parts.length > 2
      ? 'oldText stands in several places. Quote more of it.'
      : 'oldText is not in the file. Copy it exactly, without the gutter.',
  );
}

/** Models are shown decoded text, so an edit must not quietly change how a file is encoded. */
export function encodedLike(old: Buffer | null, text: string): string {
  if (old === null) return text;
  if (!isUtf8(old)) throw new Error('That file is not UTF-8 text, so an edit would damage it.');
  return old.toString().startsWith(BOM) && !text.startsWith(BOM) ? BOM + text : text;
}
