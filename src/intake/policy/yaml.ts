import { isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from 'yaml';
import type { Document, YAMLError } from 'yaml';
import type { PolicyProblem } from '../../core/policy.js';
import { messageOf } from '../../core/setup-error.js';
import { count, shorten } from '../../core/wording.js';
import type { KeyPath } from './schema.js';

const MAX_CHARACTERS = 100_000;

export type Problem = Omit<PolicyProblem, 'path'>;

interface Yaml {
  /** Null when the file says nothing, or is too broken to say what it holds. */
  data: unknown;
  problems: Problem[];
  /** The texts that stand in quotes on one line, and so hold their spaces on purpose. */
  quoted: ReadonlySet<string>;
  /** The line and the written name of a key, or of its nearest parent that is in the file. */
  locate: (at: KeyPath) => Omit<Problem, 'message'>;
}

const unread = (problems: Problem[]): Yaml => ({
  data: null,
  problems,
  quoted: new Set(),
  locate: () => ({ line: 1, key: '' }),
});

/** A line's indentation, dashes and key, where a page copied from the web leaves no-break spaces. */
const LINE_OPENING = /^[ \u00A0-]*(?:\w[\w.-]*:[ \u00A0]*)?/gm;

const normalised = (saved: string): string =>
  saved
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(LINE_OPENING, (opening) => opening.replaceAll('\u00A0', ' '));

export function readYaml(saved: string): Yaml {
  if (saved.length > MAX_CHARACTERS) {
    const message = `The file is over the limit of ${count(MAX_CHARACTERS, 'character')}. Move long instructions to REVIEW.md.`;
    return unread([{ line: 1, key: '', message }]);
  }
  const text = normalised(saved);
  const fence = text.split('\n').findIndex((line) => line.startsWith('```'));
  if (fence >= 0) {
    const message = 'This is a Markdown code fence. Remove it, and keep only the YAML.';
    return unread([{ line: fence + 1, key: '', message }]);
  }
  try {
    return parse(text);
  } catch (error) {
    const message = `The file cannot be read (${messageOf(error)}). Write the values out, with fewer aliases and less nesting.`;
    return unread([{ line: 1, key: '', message }]);
  }
}

function parse(text: string): Yaml {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => Math.max(1, lineCounter.linePos(offset).line);
  const lines = text.split('\n');
  const problemAt = (offset: number, message: string): Problem => {
    const line = lineAt(offset);
    return { line, key: /^[\s-]*(\w[\w.-]*):/.exec(lines[line - 1] ?? '')?.[1] ?? '', message };
  };

  const [document, second] = parseAllDocuments(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
  }).filter((each) => each.errors.length > 0 || !isBlank(each.contents));
  if (document === undefined) return unread([]);

  // YAML reserves "@", but reads on, and a name that starts with it has only one meaning.
  const errors = document.errors.filter(
    ({ code, pos }) => code !== 'BAD_SCALAR_START' || text[pos[0]] !== '@',
  );
  const problems = errors.map((error) => problemAt(error.pos[0], explain(error)));
  if (second !== undefined) {
    const message = 'A second YAML document starts here. Remove the "---" and join the two.';
    problems.push(problemAt(second.range[0], message));
  }
  const unquoted = unquotedPatterns(document).map(({ offset, pattern }) =>
    problemAt(offset, `YAML gives the first character a meaning. Put it in quotes: "${pattern}".`),
  );
  if (unquoted.length > 0 || errors.some(({ code }) => code !== 'DUPLICATE_KEY')) {
    // One slip makes the parser complain several times about a line.
    const all = [...unquoted, ...problems];
    return unread([...new Map(all.reverse().map((each) => [each.line, each])).values()]);
  }
  return {
    data: document.toJS(),
    problems,
    quoted: quotedIn(document, text),
    locate(at) {
      const { offset, key } = find(document, at);
      return { line: lineAt(offset), key: shorten(key, 100) };
    },
  };
}

const isBlank = (node: unknown): boolean =>
  node === null || (isScalar(node) && node.value === null);

function explain({ code, message }: YAMLError): string {
  if (code === 'TAB_AS_INDENT') return 'YAML cannot be indented with tabs. Use spaces.';
  if (code === 'DUPLICATE_KEY') return 'This key is set twice. Keep one.';
  return `This is not valid YAML (${shorten(message, 120)}). Check the indentation, and put quotes around a value that has ": " in it or starts with a symbol.`;
}

/** YAML reads `*.md` as an alias, and `!keep.md` as a tag on nothing. */
function unquotedPatterns(document: Document): { offset: number; pattern: string }[] {
  const found: { offset: number; pattern: string }[] = [];
  const anchors = new Set<string>();
  const add = (offset = 0, pattern: string) =>
    found.push({ offset, pattern: shorten(pattern, 80) });
  visit(document, {
    Alias(_, { source, range }) {
      if (!anchors.has(source)) add(range?.[0], `*${source}`);
    },
    Value(_, { anchor, tag, range }) {
      if (anchor !== undefined) anchors.add(anchor);
      if (tag?.startsWith('!')) add(range?.[0], tag);
    },
  });
  return found;
}

function quotedIn(document: Document, text: string): Set<string> {
  const quoted = new Set<string>();
  visit(document, {
    Scalar(_, { type, value, range }) {
      const isOneLine = !text.slice(range?.[0], range?.[1]).includes('\n');
      if (type?.startsWith('QUOTE') && isOneLine) quoted.add(String(value));
    },
  });
  return quoted;
}

function find(document: Document, at: KeyPath): { offset: number; key: string } {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  let key = '';
  for (const step of at) {
    // One string may stand for a list of one.
    if (isScalar(node) && step === '0') break;
    let marker: unknown;
    if (isSeq(node)) {
      marker = node = node.items[Number(step)];
      key += `[${step}]`;
    } else {
      const pairs = isMap(node) ? node.items : [];
      const pair = pairs.findLast((each) => isScalar(each.key) && String(each.key.value) === step);
      [marker, node] = [pair?.key, pair?.value];
      key += key === '' ? step : `.${step}`;
    }
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return { offset, key };
}
