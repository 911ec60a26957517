import { createHash } from 'node:crypto';
import { isDirective, reachOf, wordingOf } from './comments.js';
import { contentOfGap } from './gaps.js';
import type { Grammar } from './grammars.js';
import { logicalLines } from './indentation.js';
import { spacingOf } from './spacing.js';
import { isComment, type Token } from './tokens.js';

/** Ruby's markers count only at the start of a line. */
const NEEDS_FIRST_COLUMN = /^(=begin|__END__)/;

/** A hash of all but the layout. Null when the layout is invalid, or past the deadline. */
export function fingerprintOf(
  grammar: Grammar,
  source: string,
  tokens: readonly Token[],
  deadline: number,
): string | null {
  const depths = grammar === 'python' ? logicalLines(tokens) : undefined;
  if (depths === null) return null;
  const hash = createHash('sha256');
  const note = (...facts: unknown[]) => hash.update(JSON.stringify(facts));
  // The kernel reads this line, and takes a carriage return for part of it.
  note(/^#![^\n]*/.exec(source)?.[0]);

  let left: Token | undefined;
  let comments: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    note(token.structure, token.type, contentOfGap(grammar, tokens[at - 1], token));
    if (NEEDS_FIRST_COLUMN.test(token.text)) note((source[token.start - 1] ?? '\n') === '\n');
    if (isComment(token)) {
      note(wordingOf(grammar, token), at === 0 || startsLine(source, token));
      comments.push(token);
      continue;
    }
    note(token.text, depths?.get(token));
    if (left) {
      const touches = [...comments, token].every(({ gap }) => gap === '');
      const breaks = source.slice(left.end, token.start).includes('\n');
      note(spacingOf(grammar, { left, right: token, touches, breaks }));
    }
    for (const directive of comments.filter(isDirective)) {
      if (Date.now() > deadline) return null;
      note(reachOf(grammar, source, directive, token));
    }
    [left, comments] = [token, []];
  }
  return hash.digest('hex');
}

/** The token before may have taken the line break with it. */
const startsLine = (source: string, { start, gap }: Token): boolean =>
  source.slice(start - gap.length - 1, start).includes('\n');
