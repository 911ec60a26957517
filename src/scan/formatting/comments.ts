import { splitLines } from '../../core/tree.js';
import type { Grammar } from './grammars.js';
import { withoutSpace, type Token } from './tokens.js';

/** Wide on purpose: a comment that is taken for a directive only keeps its lines from moving. */
const DIRECTIVE =
  /^\W{1,4}(\w[\w-]*:\S|(line|export|extern|sys) )|^(\/\/|\/\*|#) ?[@#!+<$]|@ts-|lint|ignore|disable|enable|suppress|pragma|allow|skip|\bno(qa|sec|cov|sem|sonar|pmd|inspection)|(type|fmt|pyright|mypy|ruff|rubocop|phpcs|checkstyle|coding) ?[:=]|\$Flow/i;
/** Rust's documentation is code, Ruby's `=begin` needs its column, and Go tests compare output. */
const VERBATIM: Partial<Record<Grammar, RegExp>> = {
  rust: /^\/(\/[/!]|\*[*!])/,
  ruby: /^=begin/,
  go: /^\/\*\s*(unordered )?output:/i,
};

export function wordingOf(grammar: Grammar, { text }: Token): string {
  const lines = splitLines(text);
  return (VERBATIM[grammar]?.test(text) ? lines : lines.map((line) => line.trim())).join('\n');
}

export const isDirective = ({ text }: Token): boolean => DIRECTIVE.test(text);

/** The line that holds an offset, and where that line starts and ends. */
function lineAt(source: string, offset: number): { start: number; end: number; code: string } {
  const start = offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
  const found = source.indexOf('\n', offset);
  const end = found === -1 ? source.length : found;
  return { start, end, code: withoutSpace(source.slice(start, end)) };
}

/** What a directive may govern: its own line, the next one, and the next one with code. */
export function reachOf(grammar: Grammar, source: string, directive: Token, next: Token): string {
  const first = lineAt(source, directive.start);
  const last = lineAt(source, directive.start + directive.text.trimEnd().length);
  const isInFirstColumn = grammar === 'go' && first.start === directive.start;
  // An encoding is declared on the first two lines only.
  const row =
    /coding[:=]/.test(directive.text) && source.slice(0, first.start).split('\n', 3).length;
  const governed = [first, last, lineAt(source, last.end + 1), lineAt(source, next.start)];
  return JSON.stringify([isInFirstColumn, row, governed.map(({ code }) => code)]);
}
