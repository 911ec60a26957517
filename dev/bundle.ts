// Builds dist/. With --check, builds elsewhere and fails when the committed dist/ differs.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';

const ENTRIES = ['action', 'cli'];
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

const built = mkdtempSync(join(tmpdir(), 'quorum-bundle-'));
try {
  await build(built);
  if (process.argv.includes('--check')) {
    const stale = differences(built);
    if (stale.length > 0) {
      console.error(
        `dist/ is out of date (${stale.join(', ')}). Run \`npm run bundle\` and commit it.`,
      );
      process.exitCode = 1;
    }
  } else {
    rmSync('dist', { recursive: true, force: true });
    cpSync(built, 'dist', { recursive: true });
  }
} finally {
  rmSync(built, { recursive: true, force: true });
}
