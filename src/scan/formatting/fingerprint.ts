import { createHash } from 'node:crypto';
import { commentFacts } from './comments.js';
import { contentOfGap } from './gaps.js';
import type { Grammar } from './grammars.js';
import { logicalLines } from './indentation.js';
import { spacingOf } from './spacing.js';
import { isComment, type Token } from './tokens.js';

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
