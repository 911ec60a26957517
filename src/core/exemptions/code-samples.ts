const FENCE = /^( *)(`{3,}(?=[^`]*$)|~{3,})/;
/** Starts HTML, in which backticks are only characters. */
const HTML_LINE = /^[\s>*+\d.)-]*</;
/** HTML that goes on past a blank line, with what ends it. */
const LONG_HTML: [start: RegExp, end: RegExp][] = [
  [/<!--/, /-->/],
  [/<(pre|textarea)\b/i, /<\/(pre|textarea)>/i],
  [/^\s*<\?/, /\?>/],
  [/<!\[CDATA\[/, /\]\]>/],
  [/^\s*<![a-z]/i, />/],
];
/** A bar would end a table's cell, and the span with it. */
const SPAN = /(?<![\\`])(`{1,3})[^`\n|]+\1(?!`)/g;
const SAMPLE = '\ufffc';
const SAMPLE_IN_MARKUP = /(<[a-z][^<>]*|\]\([^()]*)\ufffc/i;

/** A document without its code samples. Where renderers could disagree on one, it stays. */
export function withoutSamples(text: string, extension: string): string {
  if (extension === 'rst') return text.replace(/^[ \t].*|``[^`]+``/gm, SAMPLE);
  if (extension !== 'md' && extension !== 'markdown') return text;
  return withoutFences(text.split('\n'))
    .join('\n')
    .split(/\n[ \t]*\n/)
    .map(withoutSpans)
    .join('\n\n');
}

function withoutFences(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let endOfHtml: RegExp | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const fence = FENCE.exec(line);
    if (fence) {
      const end = endOfHtml ? null : endOfFence(lines, at, fence);
      if (end === null) return kept.concat(lines.slice(at));
      kept.push('');
      at = end;
      continue;
    }
    // A fence that opens after a list's or a quote's mark would put the later ones out of step.
    if (/^\s*([*+-]|\d+[.)])\s+(```|~~~)/.test(line)) return kept.concat(lines.slice(at));
    if (HTML_LINE.test(line))
      endOfHtml ??= LONG_HTML.find(([start]) => start.test(line))?.[1] ?? /^\s*$/;
    // Backticks mean nothing in HTML, so they must not be taken for a span later.
    kept.push(endOfHtml ? line.replaceAll('`', "'") : line);
    if (endOfHtml?.test(line)) endOfHtml = undefined;
  }
  return kept;
}

/** The closing line. Null unless it is in line with the opening, and all between stays inside. */
function endOfFence(
  lines: readonly string[],
  start: number,
  [, indent = '', marks = '']: RegExpExecArray,
): number | null {
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const content = line.trim();
    if (content === '') continue;
    if (!line.startsWith(indent)) return null;
    if (content.startsWith(marks) && /^(`+|~+)$/.test(content))
      return line.startsWith(indent + marks) ? at : null;
  }
  return null;
}

function withoutSpans(paragraph: string): string {
  const rest = paragraph.replace(SPAN, SAMPLE);
  return rest.includes('`') || SAMPLE_IN_MARKUP.test(rest) ? paragraph : rest;
}
