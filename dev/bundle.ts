// Builds dist/. With --check, fails when dist/ or what it is made from has changed since.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '../src/core/setup-error.js';
import { parserFiles } from '../src/scan/formatting/grammars.js';

const ENTRIES = ['action', 'cli'];
const SOURCE_FOLDERS = ['src', 'workflows', 'plugins'];
const SOURCE_FILES = ['action.yml', 'package-lock.json', 'tsconfig.json', 'dev/bundle.ts'];
const DIGEST = 'digest.txt';
const SQLITE = 'node_modules/node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm';
/** What ncc writes, without a word, in place of an import that it cannot find. */
const UNRESOLVED = /^module\.exports = eval\("require"\)\("(.+)"\);$/gm;
const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js');

async function build(into: string): Promise<void> {
  await Promise.all(
    ENTRIES.map((entry) =>
      promisify(execFile)(process.execPath, [
        ncc,
        ...['build', `src/${entry}/main.ts`, '--out', join(into, entry)],
        // Types are checked once, by tsc.
        ...['--transpile-only', '--no-cache', '--quiet', '--license', 'licenses.txt'],
      ]),
    ),
  );
  mkdirSync(join(into, 'grammars'));
  // Written anew, because a copy would keep the executable bit that some of them have.
  for (const { name, source } of parserFiles())
    writeFileSync(join(into, 'grammars', name), readFileSync(join('node_modules', source)));
  // ncc misses this file, which the SQLite driver reads from beside the bundle.
  writeFileSync(join(into, 'cli', basename(SQLITE)), readFileSync(SQLITE));
}

function filesIn(dir: string): Map<string, Buffer> {
  const entries = existsSync(dir) ? readdirSync(dir, { recursive: true, withFileTypes: true }) : [];
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(dir, path), readFileSync(path)]));
}

/** Of a build and its sources together, so that a stale build is known without making another. */
function digestOf(built: string): string {
  const files = [
    ...[built, ...SOURCE_FOLDERS].flatMap((dir) => [...filesIn(dir)]),
    ...SOURCE_FILES.map((path) => [path, readFileSync(path)] as const),
  ];
  const sha = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');
  const lines = files.flatMap(([path, content]) =>
    path === DIGEST ? [] : `${sha(content)} ${path}`,
  );
  return `${sha(lines.sort().join('\n'))}\n`;
}

function unresolvedImports(built: string): string[] {
  const scripts = [...filesIn(built)].filter(([path]) => path.endsWith('.js'));
  const found = scripts.flatMap(([, code]) => [...code.toString().matchAll(UNRESOLVED)]);
  return [...new Set(found.flatMap(([, name]) => name ?? []))];
}

function check(): void {
  if (filesIn('dist').get(DIGEST)?.toString() !== digestOf('dist'))
    throw new Error('dist/ is out of date. Run `npm run bundle` and commit it.');
}

async function replace(): Promise<void> {
  // On the same disk as dist/, so that two renames replace it and nobody sees half of a build.
  mkdirSync('build', { recursive: true });
  const scratch = mkdtempSync(join('build', 'bundle-'));
  try {
    const built = join(scratch, 'dist');
    await build(built);
    const missing = unresolvedImports(built).join(', ');
    if (missing)
      throw new Error(`Could not resolve ${missing}. Correct the import, or run \`npm ci\`.`);
    writeFileSync(join(built, DIGEST), digestOf(built));
    if (existsSync('dist')) renameSync('dist', join(scratch, 'previous'));
    renameSync(built, 'dist');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

try {
  if (process.argv.includes('--check')) check();
  else await replace();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
