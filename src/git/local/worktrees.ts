// Which working tree a caller means, when a server serves all of one repository's.
import { realpath } from 'node:fs/promises';
import { isAbsolute, resolve } from 'node:path';
import { SetupError } from '../../core/setup-error.js';
import { listOf } from '../../core/wording.js';
import { complaint, tryGit } from '../process.js';

/** `quorum fix` keeps these for itself. */
const OURS = /^branch refs\/heads\/quorum\/fix-/;

const real = (path: string): Promise<string | null> => realpath(path).catch(() => null);

/** The real folders of the repository that holds `home`. */
async function listWorktrees(home: string): Promise<{ folder: string; isOurs: boolean }[]> {
  const context = { cwd: home, env: process.env };
  const { status, stdout, stderr } = await tryGit(context, ['worktree', 'list', '--porcelain']);
  if (status !== 0)
    throw new SetupError(
      `Could not open a git repository in ${home} (${complaint(stderr)}). Start Quorum in your project's working tree.`,
    );
  const found = [];
  for (const entry of stdout.toString().trim().split('\n\n')) {
    const [first = '', ...facts] = entry.split('\n');
    const folder = await real(first.slice('worktree '.length));
    if (folder !== null && !facts.includes('bare'))
      found.push({ folder, isOurs: facts.some((fact) => OURS.test(fact)) });
  }
  return found;
}

async function rootOf(folder: string): Promise<string | null> {
  const cwd = await real(folder);
  if (cwd === null) return null;
  const asked = await tryGit({ cwd, env: process.env }, ['rev-parse', '--show-toplevel']).catch(
    () => null,
  );
  return asked?.status === 0 ? real(asked.stdout.toString().replace(/\n$/, '')) : null;
}

/**
 * The root of the worktree that `given` lies in. A server cannot see where its caller works, and the
 * wrong folder would pass, so among several it never guesses, unless `anyWillDo`.
 */
export async function chooseWorktree(
  home: string,
  given: string | undefined,
  { anyWillDo = false } = {},
): Promise<string> {
  const all = await listWorktrees(home);
  const folders = all.filter(({ isOurs }) => !isOurs).map(({ folder }) => folder);
  const choices = `Give worktree as the full path of the one that you work in: ${listOf(folders, 10)}.`;
  if (given === undefined) {
    if (folders.length <= 1 || anyWillDo) return home;
    throw new SetupError(`Nothing was reviewed: this repository has several worktrees. ${choices}`);
  }
  // The caller's own folder is unknown, so "." could mean any of them.
  if (folders.length > 1 && !isAbsolute(given))
    throw new SetupError(`Nothing was reviewed: ${given} is not a full path. ${choices}`);
  const root = await rootOf(resolve(home, given));
  if (root !== null && all.some(({ folder }) => folder === root)) return root;
  throw new SetupError(`${given} is in no worktree of this repository. ${choices}`);
}
