import { randomBytes } from 'node:crypto';
import { cp, lstat, mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { messageOf, SetupError } from '../../core/setup-error.js';
import { nestedWorktrees } from '../../git/local/nested.js';
import { configEnv, runGit, tryGit, type GitContext } from '../../git/process.js';
import { lendDependencies, NOT_SOURCE, notSourceAround } from './dependencies.js';
import { encodedLike } from './edits.js';

const NAMELESS = {
  GIT_AUTHOR_NAME: 'Quorum',
  GIT_AUTHOR_EMAIL: '',
  GIT_COMMITTER_NAME: 'Quorum',
  GIT_COMMITTER_EMAIL: '',
};

/** In a worktree's git folder: the tree that its work started from. */
const START_FILE = 'quorum-start';

function contextIn(cwd: string): GitContext {
  // Inside a hook these would point every command at the user's own index.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX)$/.test(name),
  );
  const settings = {
    'core.hooksPath': devNull,
    'core.fsmonitor': 'false',
    'core.splitIndex': 'false',
    'core.safecrlf': 'false',
  };
  // In a group of its own, git is not cut short by the Ctrl-C that asks for a hand-over.
  return { cwd, env: { ...Object.fromEntries(inherited), ...configEnv(settings) }, ownGroup: true };
}

const withEnv = (context: GitContext, env: NodeJS.ProcessEnv): GitContext => ({
  ...context,
  env: { ...context.env, ...env },
});

const ask = async (context: GitContext, ...args: string[]) =>
  (await runGit(context, args)).toString().trim();
const list = async (context: GitContext, ...args: string[]) =>
  (await runGit(context, [...args, '-z'])).toString().split('\0').filter(Boolean);

const pathsBetween = (context: GitContext, from: string, to: string) =>
  list(context, 'diff-tree', '-r', '--name-only', from, to);

/** The user's working tree as a commit would take it, by way of a copy of the index at `scratch`. */
async function snapshot(
  user: GitContext,
  scratch: string,
  leftOut: readonly string[],
): Promise<string> {
  const index = await ask(user, 'rev-parse', '--path-format=absolute', '--git-path', 'index');
  const copy = withEnv(user, { GIT_INDEX_FILE: scratch });
  try {
    // Git rereads files as new as the index. A newer copy would hide an edit made in that instant.
    await cp(index, scratch, { preserveTimestamps: true });
    await ask(copy, 'add', '--update');
    const skipped = leftOut.map((path) => `:(exclude,literal)${path}`);
    await ask(copy, 'add', '--all', '--', '.', ...skipped);
    return await ask(copy, 'write-tree');
  } finally {
    await rm(scratch, { force: true });
  }
}

/** A private checkout on a branch of its own. Its index holds what was written through it, and no more. */
export class Worktree {
  private constructor(
    readonly dir: string,
    readonly branch: string,
    /** The user's HEAD and working tree when the work began. */
    readonly start: { commit: string; tree: string; uncommitted: string[]; leftOut: string[] },
    private readonly user: GitContext,
    private readonly own: GitContext,
    /** What git ignored in the user's tree. */
    private readonly ignored: readonly string[],
  ) {}

  /** Copies the user's tree, uncommitted work included, into a new folder under `parent`. */
  static async open(root: string, parent: string): Promise<Worktree> {
    const user = contextIn(root);
    const name = `fix-${randomBytes(3).toString('hex')}`;
    await mkdir(parent, { recursive: true }).catch((error: unknown) => {
      throw new SetupError(
        `Could not make a folder for the worktree (${messageOf(error)}). Set XDG_STATE_HOME to one that you can write.`,
      );
    });
    const dir = join(await realpath(parent), `${basename(root)}-${name}`);
    const branch = `quorum/${name}`;
    const commit = await ask(user, 'rev-parse', 'HEAD');
    const others = await list(user, 'ls-files', '--others', '--exclude-standard');
    const notSource = [...new Set(others.flatMap((path) => notSourceAround(path) ?? []))];
    const leftOut = [...notSource, ...(await nestedWorktrees(user))];
    const tree = await snapshot(user, `${dir}.index`, leftOut);
    const untracked = ['--others', '--ignored', '--exclude-standard', '--directory'];
    const ignored = [...(await list(user, 'ls-files', ...untracked)), ...notSource];
    await ask(user, 'worktree', 'add', '--quiet', '--no-checkout', '-b', branch, dir, commit);

    // Named outright, so that nothing a test does to .git can lead us to another repository.
    const gitDir = await ask(contextIn(dir), 'rev-parse', '--absolute-git-dir');
    const own = withEnv(contextIn(dir), { GIT_DIR: gitDir, GIT_WORK_TREE: dir });
    const start = { commit, tree, uncommitted: await pathsBetween(user, commit, tree), leftOut };
    const worktree = new Worktree(dir, branch, start, user, own, ignored);
    try {
      await writeFile(join(gitDir, START_FILE), tree);
      await ask(own, 'read-tree', '--reset', '-u', tree);
      await lendDependencies(root, dir, ignored);
      return worktree;
    } catch (error) {
      await worktree.remove({ keepBranch: false });
      throw error;
    }
  }

  tree = (): Promise<string> => ask(this.own, 'write-tree');

  paths = (): Promise<string[]> => list(this.own, 'ls-files');

  changedPaths = async (): Promise<string[]> =>
    pathsBetween(this.own, this.start.tree, await this.tree());

  /** Applies the work that a hand-over left in `dir`, which stays as it is. */
  async takeOver(dir: string): Promise<void> {
    const theirs = contextIn(dir);
    const start = await ask(theirs, 'rev-parse', '--absolute-git-dir')
      .then((gitDir) => readFile(join(gitDir, START_FILE), 'utf8'))
      .catch(() => {
        throw new SetupError(
          `${dir} holds no hand-over. Give --continue the folder that quorum fix named.`,
        );
      });
    const patch = `${this.dir}.patch`;
    try {
      await ask(theirs, 'diff-index', '--cached', '--binary', `--output=${patch}`, start);
      if ((await tryGit(this.own, ['apply', '--index', patch])).status !== 0)
        throw new SetupError(`The work in ${dir} no longer fits your files. Leave out --continue.`);
    } finally {
      await rm(patch, { force: true });
    }
  }

  /** Null deletes the file. The path must already have been checked as text. */
  async write(path: string, content: string | null): Promise<void> {
    const target = join(this.dir, path);
    for (let part = target; part !== this.dir; part = dirname(part)) {
      const found = await lstat(part).catch(() => null);
      if (found?.isSymbolicLink())
        throw new Error('It is reached through a symbolic link, which nobody writes through.');
    }
    if ((await tryGit(this.own, ['check-ignore', '--quiet', '--', `./${path}`])).status !== 1) {
      throw new Error(
        'Git ignores that path, or it is in a submodule, so no reviewer would see it.',
      );
    }
    if (content === null) await rm(target);
    else {
      const text = encodedLike(await readFile(target).catch(() => null), content);
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, text);
    }
    await ask(this.own, 'update-index', '--add', '--remove', '--', path);
  }

  /** Leaves only what a commit would hold, and the user's dependencies. */
  async sweep(): Promise<void> {
    await ask(this.own, 'clean', '--force', '--force', '-d', '-x', '--quiet');
    await lendDependencies(this.user.cwd, this.dir, this.ignored);
  }

  /** Runs `work`, then undoes whatever it did to the files: tests are no way round the write limits. */
  async leavingNoTrace<Value>(work: () => Promise<Value>): Promise<Value> {
    const tree = await this.tree();
    try {
      return await work();
    } finally {
      await ask(this.own, 'read-tree', '--reset', '-u', tree);
      await ask(
        this.own,
        'clean',
        '--force',
        '--force',
        '-d',
        '--quiet',
        ...NOT_SOURCE.map((name) => `--exclude=${name}`),
      );
    }
  }

  /** Commits `tree`, after the user's own uncommitted work if there was any, and gives the commit. */
  async commit(tree: string, message: string): Promise<string> {
    const { own, start } = this;
    const named = (await tryGit(own, ['var', 'GIT_COMMITTER_IDENT'])).status === 0;
    const author = named ? own : withEnv(own, NAMELESS);
    const commitOn = (parent: string, content: string, text: string) =>
      ask(author, 'commit-tree', content, '-p', parent, '-m', text);
    const parent =
      start.uncommitted.length > 0
        ? await commitOn(start.commit, start.tree, 'Work that was not yet committed')
        : start.commit;
    const commit = await commitOn(parent, tree, message);
    await ask(author, 'update-ref', `refs/heads/${this.branch}`, commit);
    return commit;
  }

  async remove({ keepBranch }: { keepBranch: boolean }): Promise<void> {
    // Git will not remove a worktree that a test has damaged, but it will forget a missing one.
    await rm(this.dir, { recursive: true, force: true });
    await ask(this.user, 'worktree', 'remove', '--force', this.dir);
    if (!keepBranch) await ask(this.user, 'branch', '--quiet', '-D', this.branch);
  }
}
