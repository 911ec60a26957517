import { isChanged, lineOn, type ChangedFile, type DiffLine, type Hunk } from '../change/change.js';
import { extensionOf, nameOf } from '../change/paths.js';

/** For each family of languages: what opens a comment or a string. */
const FAMILIES: [names: RegExp, openers: RegExp][] = [
  [
    /^([cm]?[jt]sx?|go|java|kts?|scala|groovy|gradle|cs|swift|dart|[ch](pp)?|cc|s?css|less|proto|prisma|mod|jsonc)$/,
    /(?<![:\\])\/\/|(?<![\w\\[*])\/\*|["'`]/g,
  ],
  [/^rs$/, /\/\/|\/\*|"/g],
  [/^(php|tf|tfvars|hcl)$/, /\/\/|\/\*|#(?!\[)|["']/g],
  [/^pyi?$/, /#|"""|'''|["']/g],
  [
    /^(rb|rake|gemspec|sh|bash|zsh|ya?ml|toml|ini|cfg|conf|properties|txt|in|pl|r|exs?|ps1|dockerfile|makefile|gemfile|rakefile|pipfile|codeowners|\.\w+)$/,
    /(?<!\S)#(?!\{)|["']/g,
  ],
  [/^(sql|lua|hs)$/, /--|\/\*|["']/g],
  [/^(html?|xml|svg|vue|svelte|erb|csproj|mdx?)$/, /<!--|(?<!\S)\/\/|"/g],
];

const BLOCKS: Record<string, string> = { '/*': '*/', '<!--': '-->', '"""': '"""', "'''": "'''" };

/** Where the string that opens at `start` ends, or the line does. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== text[start]) at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}

/** Reads consecutive lines of one side, and gives each without its comments. */
function commentStripper(openers: RegExp): (text: string) => string {
  let block: { closer: string; isComment: boolean } | null = null;
  let previous = '';
  return (text) => {
    // A hunk can begin in the middle of a block comment.
    if (block === null && /^\s+\*(\s|\/|$)/.test(text) && previous === '') return '';
    const indent = text.search(/\S/);
    let [code, at] = ['', 0];
    while (at < text.length) {
      if (block !== null) {
        const end = text.indexOf(block.closer, at);
        const next = end < 0 ? text.length : end + block.closer.length;
        code += block.isComment ? ' ' : text.slice(at, next);
        if (end >= 0) block = null;
        at = next;
        continue;
      }
      openers.lastIndex = at;
      const { 0: opener, index } = openers.exec(text) ?? { 0: '', index: text.length };
      code += text.slice(at, index);
      const closer = BLOCKS[opener];
      if (closer !== undefined) {
        // Triple quotes make a docstring only at the top of a file or a definition.
        const isDocstring =
          index === indent &&
          (previous.endsWith(':') || (previous === '' && text.trim() !== opener));
        block = { closer, isComment: closer !== opener || isDocstring };
        at = index + opener.length;
      } else if (/["'`]/.test(opener)) {
        at = endOfString(text, index);
        code += text.slice(index, at);
      } else break;
    }
    previous = code.trim() || previous;
    return code;
  };
}

/** The hunk's lines with their comments taken out. In an unknown language, everything is code. */
export function withoutCodeComments(path: string, { lines }: Hunk): DiffLine[] {
  const language = extensionOf(path) || nameOf(path).toLowerCase();
  const openers = FAMILIES.find(([names]) => names.test(language))?.[1];
  if (openers === undefined) return lines;
  const [base, head] = [commentStripper(openers), commentStripper(openers)];
  return lines.flatMap((line) => {
    const before = lineOn(line, 'base') === null ? null : base(line.text);
    const after = lineOn(line, 'head') === null ? null : head(line.text);
    if (before === null || after === null || before === after) {
      return { ...line, text: after ?? before ?? '' };
    }
    // An untouched line that a comment now encloses, or no longer does, has changed.
    return [
      { ...line, kind: 'removed', text: before },
      { ...line, kind: 'added', text: after },
    ];
  });
}

export const isChangedCode = (line: DiffLine): boolean => isChanged(line) && /\S/.test(line.text);

/** The added and removed lines that hold code, without their comments. */
export const changedCode = (file: ChangedFile): string[] =>
  file.hunks.flatMap((hunk) =>
    withoutCodeComments(file.path, hunk)
      .filter(isChangedCode)
      .map((line) => line.text),
  );
