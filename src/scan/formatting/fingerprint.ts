import { createHash } from 'node:crypto';
import { commentFacts } from './comments.js';
import type { Grammar } from './grammars.js';
import { spacingOf } from './spacing.js';
import { isComment, isBlank, type Token } from './tokens.js';

/**
 * The depth of each logical line of Python, by its first token. The grammar forgives stray
 * indents and line breaks that Python refuses. Null when an indent matches no open block.
 */
function logicalLines(tokens: readonly Token[]): Map<Token, number> | null {
  const depths = new Map<Token, number>();
  const indents = [''];
  let brackets = 0;
  for (const token of tokens) {
    if (isComment(token) || token.text === '') continue;
    const lineStart = token.gap.lastIndexOf('\n') + 1;
    if (brackets === 0 && (lineStart > 0 || depths.size === 0)) {
      const indent = token.gap.slice(lineStart);
      if (indents.includes(indent)) indents.length = indents.indexOf(indent) + 1;
      else if (indent.startsWith(indents.at(-1) ?? '')) indents.push(indent);
      else return null;
      depths.set(token, indents.length);
    }
    if (/^[([{]$/.test(token.text)) brackets += 1;
    if (/^[)\]}]$/.test(token.text)) brackets -= 1;
  }
  return depths;
}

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
function contentOfGap(grammar: Grammar, left: Token | undefined, right: Token): string {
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

/** Ruby's markers count only at the start of a line. */
const NEEDS_FIRST_COLUMN = /^(=begin|__END__)/;

/** With cgo, comments are C. An escape could spell the same import. */
const importsC = ({ parent, text }: Token): boolean =>
  parent === 'import_spec' && /^["`]C["`]$|\\/.test(text);

/** A hash of all but the layout. Null when the layout is invalid, or past the deadline. */
export function syntaxOf(
  grammar: Grammar,
  source: string,
  tokens: readonly Token[],
  deadline: number,
): string | null {
  const depths = grammar === 'python' ? logicalLines(tokens) : undefined;
  if (depths === null || tokens.some(importsC)) return null;
  const hash = createHash('sha256');
  const note = (...facts: unknown[]) => hash.update(JSON.stringify(facts));
  // The kernel reads this line, and takes a carriage return for part of it.
  note(/^#![^\n]*/.exec(source)?.[0]);

  let lastCode = -1;
  for (const [at, token] of tokens.entries()) {
    note(token.structure, token.type, contentOfGap(grammar, tokens[at - 1], token));
    if (NEEDS_FIRST_COLUMN.test(token.text)) note((source[token.start - 1] ?? '\n') === '\n');
    if (isComment(token)) continue;
    note(token.text, depths?.get(token));
    const left = tokens[lastCode];
    if (left) {
      const touches = tokens.slice(lastCode + 1, at + 1).every(({ gap }) => gap === '');
      const breaks = source.slice(left.end, token.start).split('\n').length - 1;
      note(spacingOf(grammar, { left, right: token, touches, breaks }));
    }
    for (const facts of commentFacts(grammar, source, tokens, [lastCode + 1, at])) {
      if (Date.now() > deadline) return null;
      note(facts);
    }
    lastCode = at;
  }
  return hash.digest('hex');
}
