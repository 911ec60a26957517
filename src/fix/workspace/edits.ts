import { isUtf8 } from 'node:buffer';
import { diffArrays } from 'diff';
import { splitLines } from '../../core/change/tree.js';

/** A whole new text, or one passage for another. */
export type FileEdit = { content: string } | { oldText: string; newText: string };

const BOM = '\uFEFF';

const unix = (text: string): string => text.replaceAll('\r\n', '\n');

/**
 * Applies an edit that a model made to the `masked` text of a file whose `real` text may hold
 * secrets. Lines that it left alone get their secrets back, and each keeps its own line ending.
 */
export function applyEdit(real: string | null, masked: string | null, edit: FileEdit): string {
  const edited =
    'content' in edit
      ? unix(edit.content)
      : replaced(masked, unix(edit.oldText), unix(edit.newText));
  const [realLines, shown] = [splitLines(real ?? ''), splitLines(masked ?? '')];
  const endings = real?.match(/\r?\n/g) ?? [];
  const lines = splitLines(edited);
  const places = placesAmong(shown, lines);
  const text = lines.map((line, at) => {
    const place = places[at] ?? 0;
    const ending = endings[place] ?? endings.at(-1) ?? '\n';
    const original = realLines[shown[place] === line ? place : shown.indexOf(line)];
    if (original === undefined && line.includes('⟨masked:')) {
      throw new Error(
        'A line with a masked secret can be kept or removed, but not rewritten around it.',
      );
    }
    return (original ?? line) + (at < lines.length - 1 || edited.endsWith('\n') ? ending : '');
  });
  return text.join('');
}

/** For each new line, the old one that it is, replaces or stands before. */
function placesAmong(old: string[], lines: string[]): number[] {
  let [next, replacing] = [0, 0];
  return diffArrays(old, lines).flatMap(({ added, removed, value }) => {
    const [first, gone] = [next, replacing];
    replacing = removed ? value.length : 0;
    if (added) return value.map((_, at) => (gone > 0 ? first - Math.max(1, gone - at) : first));
    next += value.length;
    return removed ? [] : value.map((_, at) => first + at);
  });
}

function replaced(text: string | null, oldText: string, newText: string): string {
  if (text === null) throw new Error('There is no such text file. Only write_file makes one.');
  const parts = oldText === '' ? [] : unix(text).split(oldText);
  if (parts.length === 2) return parts.join(newText);
  throw new Error(
    parts.length > 2
      ? 'oldText stands in several places, so it is too short to tell them apart.'
      : 'oldText is not in the file. The match is exact, and the gutter is no part of the file.',
  );
}

/** Models are shown decoded text, so an edit must not quietly change how a file is encoded. */
export function encodedLike(old: Buffer | null, text: string): string {
  if (old === null) return text;
  if (!isUtf8(old)) throw new Error('That file is not UTF-8 text, so an edit would damage it.');
  return old.toString().startsWith(BOM) && !text.startsWith(BOM) ? BOM + text : text;
}
