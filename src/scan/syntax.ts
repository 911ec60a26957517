// Whether a file would still parse with some of its lines replaced.
import { parse as parseToml } from 'smol-toml';
import { parseAllDocuments } from 'yaml';
import { extensionOf } from '../core/change/paths.js';
import { splitLines } from '../core/change/tree.js';
import { grammarOf } from './formatting/grammars.js';
import { withSyntaxTree } from './formatting/parser.js';

const MAX_MILLISECONDS = 5_000;

const DATA_PARSERS: [RegExp, (text: string) => unknown][] = [
  [/^(json|ipynb|webmanifest)$/, (text) => JSON.parse(text) as unknown],
  [/^toml$/, (text) => parseToml(text)],
  [
    /^ya?ml$/,
    (text) =>
      parseAllDocuments(text, { logLevel: 'silent' }).map((document) => {
        if (document.errors[0]) throw document.errors[0];
        // Only now does an alias without an anchor show.
        return document.toJS() as unknown;
      }),
  ],
];

/** Brackets mean nothing in writing. */
const PROSE = /^(md|markdown|txt|rst|adoc)$/;

const PYTHON_TEXT =
  /"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|#.*|\\\n/g;
const ANY_TEXT =
  /"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'|\/\*[^]*?\*\/|(?<=^|\s)(?:\/\/|# |-- ).*/gm;

/** The grammar lets a block go without a body, and a line stand at any depth. Python does not. */
function isIndentedRightly(text: string): boolean {
  const code = text.replace(PYTHON_TEXT, (found) => (/^["']/.test(found) ? '""' : ''));
  const levels = [''];
  let [depth, opens] = [0, false];
  for (const line of code.split('\n').filter((each) => each.trim() !== '')) {
    if (depth === 0) {
      const indent = /^[ \t]*/.exec(line)?.[0] ?? '';
      const outer = levels.at(-1) ?? '';
      if (opens ? indent === outer || !indent.startsWith(outer) : !levels.includes(indent))
        return false;
      if (opens) levels.push(indent);
      else levels.length = levels.indexOf(indent) + 1;
    }
    depth += (line.match(/[([{]/g)?.length ?? 0) - (line.match(/[)\]}]/g)?.length ?? 0);
    opens = line.trimEnd().endsWith(':');
  }
  return !opens;
}

/** False too where there is no parser for the file. */
async function parses(path: string, text: string): Promise<boolean> {
  const grammar = grammarOf(path);
  if (grammar) {
    const parsed = await withSyntaxTree(grammar, text, Date.now() + MAX_MILLISECONDS, () => true);
    return parsed !== null && (grammar !== 'python' || isIndentedRightly(text));
  }
  const parse = DATA_PARSERS.find(([extension]) => extension.test(extensionOf(path)))?.[1];
  try {
    parse?.(text);
    return parse !== undefined;
  } catch {
    return false;
  }
}

/** The brackets, outside strings and comments, that have no partner. */
function unpaired(text: string): string {
  const open: string[] = [];
  for (const [bracket] of text.replace(ANY_TEXT, '').matchAll(/[()[\]{}]/g))
    if (['()', '[]', '{}'].includes(`${open.at(-1)}${bracket}`)) open.pop();
    else open.push(bracket);
  return open.join('');
}

/** A file that no parser takes as it stands is held to its brackets. */
export async function stillParses(
  text: string,
  edit: { path: string; line: number; endLine: number; suggestion: string },
): Promise<boolean> {
  const { path, line, endLine, suggestion } = edit;
  if (PROSE.test(extensionOf(path))) return true;
  const lines = splitLines(text);
  const before = `${lines.join('\n')}\n`;
  const after = `${lines.toSpliced(line - 1, endLine - line + 1, suggestion).join('\n')}\n`;
  if (await parses(path, after)) return true;
  if (await parses(path, before)) return false;
  const left = unpaired(after);
  return left === '' || left === unpaired(before);
}
