// Any tool may read a comment. So a comment keeps its text and its lines, unless it is plain prose.
import type { Grammar } from './grammars.js';
import { isBlank, isComment, withoutSpace, type Token } from './tokens.js';

const MARKERS = /^\s*(\/\/[/!]?|\/\*+|#|\*(?!\/))|\*\/$/g;
/** An ordinary word, then more words or a full stop. */
const SENTENCE =
  /^(- |(TODO|FIXME|NOTE):? )?(\p{L}[\p{Ll}\d']*)(\p{Lu}[\p{Ll}\d]+)*(,? \S|[.?!]$)/u;
/** These belong to the declaration below, wherever its lines break. */
const DOC_TAG = /^@(param|returns?|throws|exception|author|since|see|type|template|var)\b/;
const NOTATION = /[@$#<>{}|=[\]]|\w:\S|\w-\w+-\w/;
/** Directives that read like a sentence. */
const ORDERS =
  /lint|ignore|disable|enable|suppress|pragma|allow|skip|exclu|output:|\bno(qa|sec|cov|sem|sonar|pmd|inspection)|\b(on|off|line)\s*(\*\/)?$|^[^\w\n]+(line|export|extern|sys|globals?|lgtm) /im;

function isProse({ text }: Token): boolean {
  const lines = text.split('\n').map((line) => line.trimEnd().replace(MARKERS, '').trim());
  const isPlain = (line: string) =>
    line === '' || DOC_TAG.test(line) || (SENTENCE.test(line) && !NOTATION.test(line));
  return lines.every(isPlain) && !ORDERS.test(text);
}

/** Rust's documentation is code, Ruby's `=begin` needs its column, and Go tests compare output. */
const VERBATIM: Partial<Record<Grammar, RegExp>> = {
  rust: /^\/(\/[/!]|\*[*!])/,
  ruby: /^=begin/,
  go: /^\/\*\s*(unordered )?output:/i,
};

/** The stars of a block may move. What follows them, or stands without them, may be data. */
function wordingOf(grammar: Grammar, { text }: Token, isPlain: boolean): string {
  const lines = text.replace(/\r?\n?$/, '').split(/\r?\n/);
  if (VERBATIM[grammar]?.test(text)) return lines.join('\n');
  const hasStars = lines.slice(1).every((line) => /^[ \t]*\*/.test(line));
  const wording = lines
    .map((line) => (hasStars ? line.trimStart() : line))
    .map((line) => (isPlain ? line.trimEnd() : line))
    .join('\n');
  return isPlain && grammar === 'python' ? wording.replace(/^# ?/, '#') : wording;
}

/** The line that holds an offset. */
function lineAt(source: string, offset: number): { start: number; end: number } {
  const start = offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
  const end = source.indexOf('\n', offset);
  return { start, end: end === -1 ? source.length : end };
}

/** Some grammars count the line break as part of the comment. */
const endOf = ({ start, text }: Token): number => start + text.trimEnd().length;

/** What a directive may govern: its line, the next, the next with code, and any that it names. */
function reachOf(grammar: Grammar, source: string, comment: Token, next: Token): unknown[] {
  const first = lineAt(source, comment.start);
  const last = lineAt(source, endOf(comment));
  const governed = [first, last, lineAt(source, last.end + 1), lineAt(source, next.start)];
  // As in `c8 ignore next 3`.
  const count = ORDERS.test(comment.text) ? /\s\d{1,3}\b/.exec(comment.text)?.[0] : undefined;
  for (let line = last, left = Number(count ?? 0); left > 0; left -= 1) {
    governed.push((line = lineAt(source, line.end + 1)));
  }
  if (/prev|above/i.test(comment.text)) governed.push(lineAt(source, Math.max(first.start - 1, 0)));
  const indent = source.slice(first.start, comment.start);
  const hasColumn = comment.depth === 1 || ['go', 'python', 'ruby'].includes(grammar);
  // An encoding is declared on the first two lines only.
  const row =
    /coding\s*[:=]/i.test(comment.text) && source.slice(0, first.start).split('\n', 3).length;
  return [
    hasColumn && indent === '',
    row,
    governed.map(({ start, end }) => withoutSpace(source.slice(start, end))),
  ];
}

/** How many statements start on the line of a token, beside the comment's own. At least one. */
function statementsBeside(source: string, tokens: readonly Token[], at: number, depth: number) {
  const { start, end } = lineAt(source, tokens[at]?.start ?? 0);
  let first = at;
  while ((tokens[first - 1]?.start ?? -1) >= start) first -= 1;
  let count = 0;
  for (let each = first, token; (token = tokens[each]) && token.start < end; each += 1) {
    if (token.gapDepth === depth && !isComment(token) && !/^[{})\],;]$/.test(token.text))
      count += 1;
  }
  return Math.max(count, 1);
}

/**
 * What must stay the same about the comments from `first` up to the code at `end`.
 * One that is not prose makes data of them all.
 */
export function* commentFacts(
  grammar: Grammar,
  source: string,
  tokens: readonly Token[],
  [first, end]: [number, number],
): Generator<unknown[]> {
  const comments = tokens.slice(first, end);
  const code = tokens[end];
  if (code === undefined) return;
  const isPlain = comments.every(isProse);
  for (const [at, comment] of comments.entries()) {
    const next = comments[at + 1] ?? code;
    const startsLine = isBlank(source.slice(lineAt(source, comment.start).start, comment.start));
    // A blank line detaches a comment from what follows it.
    const distance = source.slice(endOf(comment), next.start).split('\n', 3).length;
    const endsBlock = /^[)\]}]?$/.test(next.text) || (!startsLine && next === code);
    yield [
      wordingOf(grammar, comment, isPlain),
      startsLine,
      next.text !== '' && Math.min(distance, endsBlock ? 2 : 3),
      // Prose may be a directive that we do not know, so no second statement may join its line.
      isPlain
        ? statementsBeside(source, tokens, startsLine ? end : first + at, comment.depth)
        : reachOf(grammar, source, comment, code),
    ];
  }
}
