import { appendFile, mkdir, mkdtemp, readFile, realpath, writeFile } from 'node:fs/promises';
import { tmpdir, homedir } from 'node:os';
import { dirname, isAbsolute, join, posix, relative, sep, win32 } from 'node:path';
import { messageOf, SetupError } from '../core/setup-error.js';
import { tryGit } from '../git/process.js';
import { RESULT_FILES } from '../report/files.js';

/** What git says in the current folder; nothing outside a repository. */
export async function askGit(...args: string[]): Promise<string[]> {
  const { status, stdout } = await tryGit({ cwd: process.cwd(), env: process.env }, args);
  return status === 0 ? stdout.toString().split('\n').filter(Boolean) : [];
}

/** The path as git names it, or null when it is no part of the working tree. Both are real paths. */
export function projectPath(root: string, path: string): string | null {
  const within = relative(root, path);
  const parts = within.split(sep);
  return isAbsolute(within) || parts[0] === '..' || parts.includes('.git') ? null : parts.join('/');
}

/** Git's own folder, which no `git status` shows. A pull request needs no repository. */
export async function defaultOutFolder(): Promise<string> {
  const [gitDir] = await askGit('rev-parse', '--absolute-git-dir');
  return gitDir === undefined ? mkdtemp(join(tmpdir(), 'quorum-')) : join(gitDir, 'quorum');
}

/** Git's private list, since a .gitignore would itself change a folder that is the user's. */
async function excludeLocally(paths: string[]): Promise<void> {
  const [list] = await askGit('rev-parse', '--git-path', 'info/exclude');
  if (list === undefined) return;
  const text = await readFile(list, 'utf8').catch(() => '');
  const lines = paths
    .map((path) => `/${path.replace(/[\\*?[]/g, '\\$&').replace(/[\r\n]/g, '?')}`)
    .filter((line) => !text.split(/\r?\n/).includes(line));
  if (lines.length === 0) return;
  try {
    await mkdir(dirname(list), { recursive: true });
    await appendFile(list, `\n# Written by quorum --out\n${lines.join('\n')}\n`);
  } catch (error) {
    throw new SetupError(
      `Could not write ${list} (${messageOf(error)}). Give --out a new folder, or one outside the repository.`,
    );
  }
}

/** Hides the files `names` from git, or the next run would review them. */
export async function makeOutFolder(
  dir: string,
  names = Object.values(RESULT_FILES),
): Promise<void> {
  // Writing the first file reports a folder that cannot be made.
  const made = await mkdir(dir, { recursive: true }).catch(() => null);
  if (made === null) return;
  const [root] = await askGit('rev-parse', '--show-toplevel');
  if (root === undefined) return;
  const folder = projectPath(root, await realpath(dir));
  if (folder === null) return;
  if (made !== undefined) return writeFile(join(dir, '.gitignore'), '*\n');

  const paths = names.map((name) => posix.join(folder, name));
  const specs = paths.map((path) => `:(top,literal)${path}`);
  const [tracked] = await askGit('ls-files', '--full-name', '--', ...specs);
  if (tracked !== undefined)
    throw new SetupError(
      `--out would overwrite ${tracked}, which git tracks. Choose another folder.`,
    );
  const ignored = await askGit(
    'check-ignore',
    '--',
    ...names.map((name) => join(root, folder, name)),
  );
  if (ignored.length < names.length) await excludeLocally(paths);
}

/** Where Quorum keeps what must outlive an upgrade. The folder may not exist yet. */
export function stateFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string {
  const path = platform === 'win32' ? win32 : posix;
  // The XDG specification says to ignore a relative path.
  const absolute = (folder = '') => (path.isAbsolute(folder) ? folder : undefined);
  const home = absolute(platform === 'win32' ? env.USERPROFILE : env.HOME) ?? homedir();
  const usual = () => {
    if (platform === 'win32') return absolute(env.LOCALAPPDATA) ?? path.join(home, 'AppData/Local');
    return path.join(home, platform === 'darwin' ? 'Library/Application Support' : '.local/state');
  };
  return path.join(absolute(env.XDG_STATE_HOME) ?? usual(), 'quorum');
}
