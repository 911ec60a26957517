import { isComment, type Token } from './tokens.js';

/**
 * The depth of each logical line of Python, by its first token. The grammar forgives stray
 * indents and line breaks that Python refuses. Null when an indent matches no open block.
 */
export function logicalLines(tokens: readonly Token[]): Map<Token, number> | null {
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
