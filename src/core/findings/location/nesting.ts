// Gives a suggestion the indentation of the lines that it replaces, and keeps its own nesting.
import { splitLines } from '../../change/tree.js';

export const leadOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';

const isBlank = (line: string): boolean => line.trim() === '';

const OPENS =
  /(?:[:{([=\\|>+&]|\b(?:do|then|else|begin))\s*(?:(?:#|\/\/).*)?$|^(?:if|for|while)\b.*\)$/;
const CONTINUES = /^\s*(?:\??\.\w|&&|\|\||[?:] )/;
const CLOSES = /^\s*(?:[)\]}]|<\/|end\b|case\b)/;

/** Whether `next` belongs deeper than `first`. */
function nestsUnder(first: string, next: string): boolean {
  if (/^(?:#|\/\/)/.test(first) || CLOSES.test(next)) return false;
  if (first.startsWith('- ')) return !next.trimStart().startsWith('- ') || first.endsWith(':');
  if (/(?:\/>|<\/[\w.:-]+>|\+\+)$/.test(first)) return false;
  return OPENS.test(first) || CONTINUES.test(next);
}

/** In a string that spans lines, indentation is content. */
const spansLines = (lines: readonly string[]): boolean =>
  lines.some(
    (line) =>
      (line.match(/"""|'''|`/g)?.length ?? 0) % 2 === 1 || /<<[-~<]?['"]?[A-Z]{2}/.test(line),
  );

/** Moves every line as far as it is from `old`, or else the first line's depth, to `indent`. Empty if it cannot. */
export function shifted(suggestion: string, indent: string, old?: string): string {
  const lines = splitLines(suggestion);
  const from = old ?? leadOf(lines.find((line) => !isBlank(line)) ?? '');
  if (from === indent) return lines.join('\n');
  if (spansLines(lines)) return '';
  // A line may stand further out than the first, as a closing bracket does.
  const outward = from.length - indent.length;
  const moved = lines.map((line) => {
    if (isBlank(line)) return '';
    if (line.startsWith(from)) return indent + line.slice(from.length);
    const depth = leadOf(line).length - outward;
    return depth < 0 ? null : indent.slice(0, depth) + line.trimStart();
  });
  return moved.includes(null) ? '' : moved.join('\n');
}

/** Models often drop the indentation of a suggestion's first line, or of all its lines. */
export function reindent(suggestion: string, indent: string): string {
  const lines = splitLines(suggestion);
  const [first = '', ...rest] = lines.filter((line) => !isBlank(line));
  if (leadOf(first) !== '') return lines.join('\n');
  const [next] = rest;
  const isFlush =
    rest.some((line) => !line.startsWith(indent)) ||
    (next !== undefined && leadOf(next) === indent && nestsUnder(first.trimEnd(), next));
  if (isFlush) return shifted(suggestion, indent);
  return lines.with(lines.indexOf(first), indent + first).join('\n');
}
