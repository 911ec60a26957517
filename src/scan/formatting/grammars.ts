import { extname } from 'node:path/posix';

const EXTENSIONS = {
  javascript: ['.js', '.jsx', '.mjs', '.cjs'],
  typescript: ['.ts', '.mts', '.cts'],
  tsx: ['.tsx'],
  python: ['.py', '.pyi'],
  go: ['.go'],
  java: ['.java'],
  rust: ['.rs'],
  ruby: ['.rb', '.rake', '.gemspec'],
  php: ['.php'],
  css: ['.css'],
};

export type Grammar = keyof typeof EXTENSIONS;

const GRAMMARS = Object.keys(EXTENSIONS) as Grammar[];

export const grammarOf = (path: string): Grammar | undefined =>
  GRAMMARS.find((grammar) => EXTENSIONS[grammar].includes(extname(path)));

/** A file that ships in dist/grammars/ under `name`, and its place in node_modules. */
export interface ParserFile {
  name: string;
  source: string;
}

export const RUNTIME = { name: 'tree-sitter.mjs', source: 'web-tree-sitter/web-tree-sitter.js' };
export const ENGINE = { name: 'tree-sitter.wasm', source: 'web-tree-sitter/web-tree-sitter.wasm' };

export const grammarFile = (grammar: Grammar): ParserFile => ({
  name: `${grammar}.wasm`,
  source: `@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`,
});

export const parserFiles = (): ParserFile[] => [
  RUNTIME,
  ENGINE,
  { name: 'tree-sitter.license.txt', source: 'web-tree-sitter/LICENSE' },
  ...GRAMMARS.map(grammarFile),
  { name: 'grammars.license.txt', source: '@vscode/tree-sitter-wasm/LICENSE' },
];
