// Builds dist/. With --check, builds elsewhere and fails when the committed dist/ differs.
import { execFile } from 'node:child_process';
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
import { parserFiles } from '../src/scan/formatting/grammars.js';

const ENTRIES = ['action', 'cli'];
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

function differences(built: string): string[] {
  const [fresh, kept] = [filesIn(built), filesIn('dist')];
  return [...new Set([...fresh.keys(), ...kept.keys()])].filter((path) => {
    const [ours, theirs] = [fresh.get(path), kept.get(path)];
    return !ours || !theirs || !ours.equals(theirs);
  });
}

function unresolvedImports(built: string): string[] {
  const scripts = [...filesIn(built)].filter(([path]) => path.endsWith('.js'));
  const found = scripts.flatMap(([, code]) => [...code.toString().matchAll(UNRESOLVED)]);
  return [...new Set(found.flatMap(([, name]) => name ?? []))];
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

// On the same disk as dist/, so that two renames replace it and nobody sees half of a build.
mkdirSync('build', { recursive: true });
const scratch = mkdtempSync(join('build', 'bundle-'));
try {
  const built = join(scratch, 'dist');
  await build(built);
  const missing = unresolvedImports(built);
  if (missing.length > 0) {
    fail(`Could not resolve ${missing.join(', ')}. Correct the import, or run \`npm ci\`.`);
  } else if (process.argv.includes('--check')) {
    const stale = differences(built);
    if (stale.length > 0)
      fail(`dist/ is out of date (${stale.join(', ')}). Run \`npm run bundle\` and commit it.`);
  } else {
    if (existsSync('dist')) renameSync('dist', join(scratch, 'previous'));
    renameSync(built, 'dist');
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
