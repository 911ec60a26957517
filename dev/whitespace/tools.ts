import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';

/** What a tool makes of a source that it refuses. The drivers print the same word. */
export const REFUSED = 'refused';

export interface Tool {
  name: string;
  /** The kinds of sample that it takes. */
  extensions: string[];
  /** A command that succeeds where the tool is installed. */
  probe?: [string, ...string[]];
  /** For each source, what it compiles to, less positions. */
  compile(sources: string[], extension: string): string[];
}

/** The samples are ours, and report what they compute through `log`. */
function runInNode(source: string): string {
  const logged: unknown[] = [];
  try {
    runInNewContext(source, { log: (...values: unknown[]) => logged.push(values) });
    return JSON.stringify(logged);
  } catch {
    return REFUSED;
  }
}

function shapeOf(node: ts.Node): unknown[] {
  const children: unknown[] = [];
  node.forEachChild((child) => void children.push(shapeOf(child)));
  const text = 'text' in node && !ts.isSourceFile(node) && !ts.isJsxText(node) && node.text;
  const isLayout = (child: unknown) => Array.isArray(child) && child[0] === ts.SyntaxKind.JsxText;
  return [
    node.kind,
    text,
    'operator' in node && node.operator,
    children.filter((each) => !isLayout(each)),
  ];
}

/** The tree of the source, for its types, and that of the output, for the text in JSX. */
function compileWithTsc(source: string, extension: string): string {
  const fileName = `a.${extension}`;
  const target = ts.ScriptTarget.ESNext;
  const { outputText, diagnostics = [] } = ts.transpileModule(source, {
    fileName,
    reportDiagnostics: true,
    compilerOptions: { target, jsx: ts.JsxEmit.React, removeComments: true },
  });
  if (diagnostics.length > 0) return REFUSED;
  const trees = [source, outputText].map((text) => ts.createSourceFile(fileName, text, target));
  return JSON.stringify(trees.map(shapeOf));
}

const run = (command: string, flags: string[], input = '') =>
  spawnSync(command, flags, { input, encoding: 'utf8', maxBuffer: Infinity });

function compileWithRustc(input: string): string {
  const flags = ['--edition=2021', '--crate-type=lib', '--emit=mir=-', '-Awarnings', '-'];
  const { status, stdout } = run('rustc', flags, input);
  return status === 0 ? stdout.replace(/<anon>:\d+:\d+(: \d+:\d+)?/g, '') : REFUSED;
}

/** A driver reads sources that are parted by NUL, and prints a line for each. */
function driven(file: string, command: string, ...flags: string[]): Tool['compile'] {
  const driver = fileURLToPath(new URL(`fixtures/drivers/${file}`, import.meta.url));
  return (sources) => {
    const { status, stdout, stderr } = run(command, [...flags, driver], sources.join('\0'));
    const lines = status === 0 ? stdout.trimEnd().split('\n') : [];
    if (lines.length !== sources.length) throw new Error(`${command} failed on ${file}: ${stderr}`);
    return lines;
  };
}

export const TOOLS: Tool[] = [
  { name: 'node', extensions: ['js'], compile: (sources) => sources.map(runInNode) },
  {
    name: 'tsc',
    extensions: ['js', 'ts', 'tsx'],
    compile: (sources, extension) => sources.map((source) => compileWithTsc(source, extension)),
  },
  {
    name: 'python',
    extensions: ['py'],
    probe: ['python3', '--version'],
    compile: driven('driver.py', 'python3'),
  },
  {
    name: 'go',
    extensions: ['go'],
    probe: ['go', 'version'],
    compile: driven('driver.go', 'go', 'run'),
  },
  {
    name: 'rustc',
    extensions: ['rs'],
    probe: ['rustc', '--version'],
    compile: (sources) => sources.map(compileWithRustc),
  },
  {
    name: 'javac',
    extensions: ['java'],
    probe: ['javac', '-version'],
    compile: driven('Driver.java', 'java'),
  },
  {
    name: 'php',
    extensions: ['php'],
    probe: ['php', '--version'],
    compile: driven('driver.php', 'php'),
  },
  {
    name: 'ruby',
    extensions: ['rb'],
    probe: ['ruby', '--version'],
    compile: driven('driver.rb', 'ruby', '-W0'),
  },
];

/** Why a tool cannot be asked. Null when it can. */
export function whyMissing({ probe }: Tool): string | null {
  if (probe === undefined) return null;
  const [command, ...flags] = probe;
  const { error, status } = run(command, flags);
  if (error) return `${command} is not on the path`;
  return status === 0 ? null : `\`${probe.join(' ')}\` fails`;
}
