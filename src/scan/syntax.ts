// Whether a file would still parse with some of its lines replaced.
import { parse as parseToml } from 'smol-toml';
import { parseAllDocuments } from 'yaml';
import { extensionOf, nameOf } from '../core/change/paths.js';
import { splitLines } from '../core/change/tree.js';
import { grammarOf } from './formatting/grammars.js';
import { withSyntaxTree } from './formatting/parser.js';
import { withoutTrailingCommas } from './locks/syntax.js';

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

/** Settings files often have comments, last commas or a byte-order mark. */
function isLooseJson(path: string, text: string): boolean {
  if (!/^json[c5]?$/.test(extensionOf(path))) return false;
  const bare = text.replace(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\/|^\ufeff/g, '$1');
  try {
    JSON.parse(withoutTrailingCommas(bare));
    return true;
  } catch {
    return false;
  }
}

const CLOSERS: Record<string, string> = {
  '(': ')',
  '[': ']',
  '{': '}',
  '"': '"',
  if: 'fi',
  case: 'esac',
  do: 'done',
};
const SHELL_BLOCK =
  /(?<=(?:^|[;&|]|\bthen|\bdo|\belse)[ \t]*)(?:if|fi|case|esac|do|done)(?![\w=-])|["{}]/gm;
const XML_TAG = /<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<(\/?[\w:.-]+)(?:"[^"]*"|'[^']*'|[^<>"'])*>/g;

/** What opens and closes in a file of this kind, outside strings and comments. */
function marksIn(path: string, text: string): string[] {
  const extension = extensionOf(path);
  if (/^(xml|svg|xaml|plist|resx|xlf|\w+proj|props)$/.test(extension))
    return [...text.matchAll(XML_TAG)].flatMap(([tag, name]) =>
      name === undefined || tag.endsWith('/>') ? [] : `<${name}`,
    );
  const marks = /^(ba|z)?sh$/.test(extension) ? SHELL_BLOCK : /[()[\]{}"]/g;
  return text.replace(ANY_TEXT, '').match(marks) ?? [];
}

/** The brackets, quotes, blocks and tags that have no partner. */
function unpaired(path: string, text: string): string {
  const open: string[] = [];
  for (const mark of marksIn(path, text)) {
    const last = open.at(-1) ?? '';
    if (mark === (last.startsWith('<') ? `</${last.slice(1)}` : CLOSERS[last])) open.pop();
    else open.push(mark);
  }
  return open.join('');
}

/** Make takes only a tab before a recipe's line. */
const breaksRecipe = (path: string, first: string, suggestion: string): boolean =>
  /^(gnu)?makefile$|\.mk$/i.test(nameOf(path)) &&
  first.startsWith('\t') &&
  /(?<!\\\n)^ +[^\s#]/m.test(suggestion);

/** A file that no parser takes as it stands is held to its pairs. */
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
  if (isLooseJson(path, before)) return isLooseJson(path, after);
  if (breaksRecipe(path, lines[line - 1] ?? '', suggestion)) return false;
  const left = unpaired(path, after);
  return left === '' || left === unpaired(path, before);
}
