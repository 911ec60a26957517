import type { Grammar } from './grammars.js';
import { isBlank, isComment, type Token } from './tokens.js';

const restOfLine = (gap: string): string => gap.split(/\r?\n/, 1)[0] ?? '';

/** JSX drops the white space around a line break, and keeps all other. */
function jsxText(gap: string): string {
  const lines = gap.split(/\r?\n/);
  const trimmed = lines.map((line, at) => {
    const rest = at === 0 ? line : line.replace(/^[ \t]+/, '');
    return at === lines.length - 1 ? rest : rest.replace(/(?<![ \t])[ \t]+$/, '');
  });
  // Compilers differ on whether they trim an entity, or a space that is not ASCII.
  return (/[&\u0085\u200b]|[^\S \t\r\n]/.test(gap) ? trimmed : trimmed.filter(Boolean)).join('\n');
}

const isBesideHtml = (left: Token | undefined, right: Token): boolean =>
  left === undefined ||
  [left, right].some(({ type }) => type === 'text') ||
  right.type === 'php_tag' ||
  (/^(text_interpolation|php_end_tag|\?>)$/.test(left.type) && !/<\?(php|=)$/.test(left.text));

/** The part of the gap before `right` that is content, not layout. */
export function contentOfGap(grammar: Grammar, left: Token | undefined, right: Token): string {
  const { gap } = right;
  if (right.gapParent === 'jsx_element') return jsxText(gap);
  if (!isBlank(gap)) return gap;
  if (grammar === 'php' && isBesideHtml(left, right)) return gap;
  // Without a space after it, the tag is text.
  if (grammar === 'php' && /<\?php$/i.test(left?.text ?? '') && isComment(right)) {
    return gap && ' ';
  }
  if (right.type === 'charset_statement') return gap;
  // After a backslash, Python may take the next line's spaces for an indent.
  if (left?.type === 'line_continuation') return gap;
  // The first space after an escape in a CSS name belongs to the escape.
  if (grammar === 'css' && left?.text.includes('\\') && left.type !== 'string_value') return gap;
  if (grammar === 'ruby' && left?.type === 'heredoc_body') return restOfLine(gap);
  return '';
}
