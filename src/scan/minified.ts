import { changedLines, type ChangedFile, type DiffLine } from '../core/change/change.js';

const LONG_LINE = 450;
/** Less dense code than this is still a reviewer's to read. */
const LEAST_MINIFIED = 2_000;
const STRING = /"[^"]*"|'[^']*'/g;
const STATEMENT = /\b(?:function|return|var|let|const|typeof|void|if|for|new|this)\b|=>|&&|\|\|/g;
const TIGHT = /[\w)\]][;,=][\w!([{]|\)\{/g;

/** Statements packed without spaces. What stands in strings is data, however long. */
function isPacked(text: string): boolean {
  const code = text.replace(/\\./g, '').replace(STRING, '""');
  const tally = (pattern: RegExp) => code.match(pattern)?.length ?? 0;
  return (
    code.length >= LONG_LINE / 2 &&
    tally(STATEMENT) >= code.length / 150 &&
    tally(TIGHT) >= code.length / 80 &&
    tally(/ /g) <= code.length / 12
  );
}

const isMinified = ({ text }: DiffLine): boolean => text.length >= LONG_LINE && isPacked(text);

/** The bytes of minified script that a file gains, or 0 when they are few enough to read. */
export function minifiedBytes(file: ChangedFile): number {
  const bytes = changedLines(file)
    .filter((line) => line.kind === 'added' && isMinified(line))
    .reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
  return bytes >= LEAST_MINIFIED ? bytes : 0;
}

export const changesReadableLines = (file: ChangedFile): boolean =>
  changedLines(file).some((line) => line.text.trim() !== '' && !isMinified(line));
