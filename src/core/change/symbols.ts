import { isChanged, type ChangedFile } from './change.js';

const NAME = String.raw`([A-Za-z_$][\w$]{3,60})`;

const DECLARATIONS = [
  String.raw`\b(?:function\*?|def|fn|fun|class|interface|struct|enum|trait|type|module)\s+(?:self\.)?${NAME}`,
  String.raw`\bfunc\s+(?:\([^)]*\)\s*)?${NAME}`,
  String.raw`^(?:export\s+|pub\s+)?(?:const|let|var|static)\s+${NAME}`,
  String.raw`${NAME}\s*[:=]\s*(?:async\s+)?(?:function\b|\([^)]*\)\s*=>)`,
  // A method or a C-style function: a name, its parameters and an opening brace.
  String.raw`^\s*(?:[\w<>[\],*&?]+\s+){0,5}${NAME}\s*\([^;'"()]*\)[^;=()]*\{\s*$`,
].map((source) => new RegExp(source));

/** Keywords that look like declarations, and names too common to tell callers by. */
const UNTELLING = new Set(
  'while switch catch foreach function return constructor __init__ init main self this test setup string name type data value error result options config'.split(
    ' ',
  ),
);

function declaredIn(text: string): string[] {
  const line = text.slice(0, 200);
  if (/^\s*(?:\/\/|#|\*|\/\*)/.test(line)) return [];
  const name = DECLARATIONS.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
  return name === undefined || UNTELLING.has(name.toLowerCase()) ? [] : [name];
}

/**
 * The names whose users a change could break: first those whose declaration was removed or
 * rewritten, then those whose body was edited. A new name has no users outside the change.
 */
export function changedSymbols({ hunks, base }: ChangedFile): string[] {
  if (!base) return [];
  const redeclared = hunks.flatMap(({ lines }) =>
    lines.filter(({ kind }) => kind === 'removed').flatMap(({ text }) => declaredIn(text)),
  );
  const edited = hunks.flatMap(({ heading, lines }) => {
    const above = [heading, ...lines.slice(0, lines.findIndex(isChanged)).map(({ text }) => text)];
    return above.flatMap(declaredIn).slice(-1);
  });
  return [...new Set([...redeclared, ...edited])];
}
