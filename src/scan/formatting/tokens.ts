import type { TreeCursor } from 'web-tree-sitter';

/** A leaf of the syntax tree, or a node that is compared whole. */
export interface Token {
  type: string;
  parent: string;
  text: string;
  start: number;
  end: number;
  /** All between the previous token and this one. Grammars keep some text in no leaf. */
  gap: string;
  /** The smallest node that holds both tokens. */
  gapParent: string;
  /** The nodes that close and open between the previous token and this one. */
  structure: string;
}

const LITERAL =
  /string|template_literal|heredoc|nowdoc|regex|char(acter)?(_literal)?$|rune|symbol|subshell|shell_command/;
const WHOLE = /comment$|^(variable_name|lifetime|text_interpolation|charset_statement)$/;
const LIST_OF_LITERALS = /^(concatenated|chained)_string$/;
/** CSS hands these on as they are written. */
const RAW_CSS: Record<string, RegExp> = { declaration: /^--/, call_expression: /^url\(/i };

const isWhole = (type: string, text: string): boolean =>
  (LITERAL.test(type) && !LIST_OF_LITERALS.test(type)) ||
  WHOLE.test(type) ||
  (Object.hasOwn(RAW_CSS, type) && RAW_CSS[type]?.test(text) === true);

export const isComment = ({ type }: Token): boolean => type.endsWith('comment');

export const isBlank = (text: string): boolean => !/[^ \t\r\n]/.test(text);

export const withoutSpace = (text: string): string => text.replace(/[ \t\r\n]+/g, '');

/** In order, and closed by an empty token, so that their gaps and texts make up the source. */
export function tokensOf(cursor: TreeCursor, source: string): Token[] {
  const tokens: Token[] = [];
  const parents: string[] = [];
  let structure = '';
  let gapParent = '';
  const add = (type: string, start: number, end: number) => {
    const gap = source.slice(tokens.at(-1)?.end ?? 0, start);
    const parent = parents.at(-1) ?? '';
    const text = source.slice(start, end);
    tokens.push({ type, parent, text, start, end, gap, gapParent, structure });
    structure = '';
    gapParent = parent;
  };

  // A loop, because a long chain of operators nests deeper than the call stack.
  for (;;) {
    const { nodeType: type, startIndex: start, endIndex: end } = cursor;
    const text = source.slice(start, end);
    const isRoot = parents.length === 0;
    if ((isRoot || !isWhole(type, text)) && cursor.gotoFirstChild()) {
      parents.push(type);
      structure += `(${type}`;
      continue;
    }
    // JSX text is left in the gap, as the grammar drops some of the spaces around it.
    const isJsxText = type === 'jsx_text' || type === 'html_character_reference';
    if (!isRoot && !isJsxText && !isBlank(text)) add(type, start, end);
    while (!cursor.gotoNextSibling()) {
      if (!cursor.gotoParent()) {
        add('end of file', source.length, source.length);
        return tokens;
      }
      parents.pop();
      structure += ')';
      gapParent = parents.at(-1) ?? '';
    }
  }
}
