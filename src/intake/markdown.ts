// A full Markdown parser takes seconds on some pull-request bodies. This scan is linear.

interface Span {
  kind: 'code' | 'comment';
  start: number;
  end: number;
}

/** The text as people see it. A comment inside code is visible, and stays. */
export const withoutComments = (markdown: string): string =>
  replaceSpans(markdown, (kind, text) => (kind === 'code' ? text : '')).trim();

/** What the author says in their own voice: a backtick stands for each piece of code or quote. */
export const proseOf = (markdown: string): string =>
  withoutCode(markdown).replace(/^[ \t]*>.*/gm, '`');

/** Without comments, and with a backtick for each piece of code. */
export const withoutCode = (markdown: string): string =>
  replaceSpans(markdown, (kind) => (kind === 'code' ? '`' : ''));

/** The HTML comments of a text whose lines end in a line feed. */
export const commentsIn = (text: string): { start: number; text: string }[] =>
  [...spansOf(text)]
    .filter(({ kind }) => kind === 'comment')
    .map(({ start, end }) => ({ start, text: text.slice(start, end) }));

/** Where the code is, in a text whose lines end in a line feed. */
export const codeIn = (text: string): { start: number; end: number }[] =>
  [...spansOf(text)].filter(({ kind }) => kind === 'code');

function replaceSpans(
  markdown: string,
  replace: (kind: Span['kind'], text: string) => string,
): string {
  const text = markdown.replace(/\r\n?/g, '\n');
  let result = '';
  let done = 0;
  for (const { kind, start, end } of spansOf(text)) {
    result += text.slice(done, start) + replace(kind, text.slice(start, end));
    done = end;
  }
  return result + text.slice(done);
}

function* spansOf(text: string): Generator<Span> {
  const opening = /^[ \t]*(?:(?:[-*+]|\d+\.) +)?(`{3,}(?=[^`\n]*$)|~{3,})|\\[\\`<]|`+|<!--/gm;
  const codeEnds = pairBackticks(text);
  const lastCommentEnd = text.lastIndexOf('-->');
  for (let match = opening.exec(text); match !== null; match = opening.exec(text)) {
    const { 0: token, 1: fence, index: start } = match;
    let end: number | undefined;
    if (fence !== undefined) end = endOfFence(text, fence, opening.lastIndex);
    else if (token !== '<!--') end = codeEnds.get(start);
    else if (lastCommentEnd > start) end = text.indexOf('-->', start) + '-->'.length;
    // Left open, a comment hides the rest only when it starts a line.
    else if (/\n {0,3}$/.test(`\n${text.slice(Math.max(0, start - 4), start)}`)) end = text.length;
    if (end === undefined) continue;
    yield { kind: token === '<!--' ? 'comment' : 'code', start, end };
    opening.lastIndex = end;
  }
}

function endOfFence(text: string, fence: string, from: number): number {
  const closing = /\n[ \t]*(`{3,}|~{3,})[ \t]*$/gm;
  closing.lastIndex = from;
  for (const match of text.matchAll(closing)) {
    if (match[1]?.startsWith(fence)) return match.index + match[0].length;
  }
  return text.length;
}

/** From where each run of backticks starts to the end of the next equal run in its paragraph. */
function pairBackticks(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const latest = new Map<string, number>();
  for (const { 0: run, index } of text.matchAll(/`+|\n[ \t]*(?=\n|```|~~~)/g)) {
    if (run.startsWith('\n')) {
      latest.clear();
      continue;
    }
    const start = latest.get(run);
    if (start !== undefined) ends.set(start, index + run.length);
    latest.set(run, index);
  }
  return ends;
}
