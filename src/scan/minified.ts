import { changedLines, type ChangedFile } from '../core/change.js';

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

/** Whether most of what a file gains is minified script. */
export function addsMinifiedScript(file: ChangedFile): boolean {
  const added = changedLines(file).flatMap(({ kind, text }) => (kind === 'added' ? text : []));
  const lengthOf = (lines: string[]) => lines.reduce((sum, text) => sum + text.length, 0);
  const packed = lengthOf(added.filter((text) => text.length >= LONG_LINE && isPacked(text)));
  return packed >= LEAST_MINIFIED && packed >= lengthOf(added) / 2;
}
