import { readFile } from 'node:fs/promises';
import type * as TreeSitter from 'web-tree-sitter';
import { ENGINE, grammarFile, RUNTIME, type Grammar, type ParserFile } from './grammars.js';

let runtime: Promise<typeof TreeSitter> | undefined;
const languages = new Map<Grammar, Promise<TreeSitter.Language>>();

/** Computed at run time, so that the bundler does not copy the files into each bundle. */
function locate({ name, source }: ParserFile, here = import.meta.url): URL {
  const isSource = /\.ts(\?|$)/.test(here);
  const path = isSource ? `../../../node_modules/${source}` : `../grammars/${name}`;
  return new URL(path, here);
}

/** The runtime ships as it is published, because it does not survive bundling. */
async function loadRuntime(): Promise<typeof TreeSitter> {
  const loaded = (await import(
    /* webpackIgnore: true */ locate(RUNTIME).href
  )) as typeof TreeSitter;
  await loaded.Parser.init({ wasmBinary: await readFile(locate(ENGINE)) });
  return loaded;
}

/** What `read` makes of the syntax tree. Null after a syntax error, or past the deadline. */
export async function withSyntaxTree<T>(
  grammar: Grammar,
  text: string,
  deadline: number,
  read: (cursor: TreeSitter.TreeCursor) => T,
): Promise<T | null> {
  const { Language, Parser } = await (runtime ??= loadRuntime());
  const loading =
    languages.get(grammar) ??
    readFile(locate(grammarFile(grammar))).then((bytes) => Language.load(bytes));
  languages.set(grammar, loading);
  const language = await loading;

  const parser = new Parser();
  let tree: TreeSitter.Tree | null = null;
  let cursor: TreeSitter.TreeCursor | undefined;
  try {
    parser.setLanguage(language);
    tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
    // A missing node counts as an error too.
    if (tree === null || tree.rootNode.hasError) return null;
    cursor = tree.walk();
    return read(cursor);
  } finally {
    cursor?.delete();
    tree?.delete();
    parser.delete();
  }
}
