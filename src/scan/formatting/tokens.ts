import type { TreeCursor } from 'web-tree-sitter';
import { isVerbatim } from './verbatim.js';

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
  /** Those that close, innermost first. */
  closed: string[];
  /** How many nodes hold the token, and how many hold its gap. */
  depth: number;
  gapDepth: number;
}

/** Two tokens that are not comments, and what parts them. */
export interface Joint {
  left: Token;
  right: Token;
  touches: boolean;
  /** How many line breaks. */
  breaks: number;
}

export const isComment = ({ type }: Token): boolean => type.endsWith('comment');

export const isBlank = (text: string): boolean => !/[^ \t\r\n]/.test(text);

export const withoutSpace = (text: string): string => text.replace(/[ \t\r\n]+/g, '');

/** In order, and closed by an empty token, so that their gaps and texts make up the source. */
export function tokensOf(cursor: TreeCursor, source: string): Token[] {
  const tokens: Token[] = [];
  const parents: string[] = [];
  let structure = '';
  let closed: string[] = [];
  let gapParent = '';
  let gapDepth = 1;
  const add = (type: string, start: number, end: number) => {
    const gap = source.slice(tokens.at(-1)?.end ?? 0, start);
    const parent = parents.at(-1) ?? '';
    const text = source.slice(start, end);
    const depth = parents.length;
    const place = { parent, depth, gapParent, gapDepth, structure, closed };
    tokens.push({ type, text, start, end, gap, ...place });
    [structure, closed, gapParent, gapDepth] = ['', [], parent, depth];
  };

  // A loop, because a long chain of operators nests deeper than the call stack.
  for (;;) {
    const { nodeType: type, startIndex: start, endIndex: end } = cursor;
    const text = source.slice(start, end);
    const isRoot = parents.length === 0;
    if ((isRoot || !isVerbatim(type, parents.at(-1) ?? '', text)) && cursor.gotoFirstChild()) {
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
      closed.push(parents.pop() ?? '');
      gapDepth = Math.min(gapDepth, parents.length);
      structure += ')';
      gapParent = parents.at(-1) ?? '';
    }
  }
}
