import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, lstat, mkdir, realpath, rm, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { configEnv, runGit, tryGit, type GitContext } from '../git/process.js';
import { lendDependencies } from './dependencies.js';

const NAMELESS = {
  GIT_AUTHOR_NAME: 'Quorum',
  GIT_AUTHOR_EMAIL: '',
  GIT_COMMITTER_NAME: 'Quorum',
  GIT_COMMITTER_EMAIL: '',
};

function contextIn(cwd: string): GitContext {
  // Inside a hook these would point every command at the user's own index.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX)$/.test(name),
  );
  return {
    cwd,
    env: { ...Object.fromEntries(inherited), ...configEnv({ 'core.hooksPath': devNull }) },
  };
}

const ask = async (context: GitContext, ...args: string[]) =>
  (await runGit(context, args)).toString().trim();
const list = async (context: GitContext, ...args: string[]) =>
  (await runGit(context, [...args, '-z'])).toString().split('\0').filter(Boolean);

/** A private checkout on a branch of its own. Its index holds what was written through it, and no more. */
export class Worktree {
  private constructor(
    readonly dir: string,
    readonly branch: string,
    /** The user's working tree when the work began. */
    readonly startTree: string,
    private readonly user: GitContext,
    private readonly own: GitContext,
  ) {}

  /** Copies the user's tree, uncommitted work included, into a new folder under `parent`. */
  static async open(root: string, parent: string): Promise<Worktree> {
    const user = contextIn(root);
    const name = `fix-${randomBytes(3).toString('hex')}`;
    await mkdir(parent, { recursive: true });
    const dir = join(await realpath(parent), `${basename(root)}-${name}`);
    const branch = `quorum/${name}`;
    await ask(user, 'worktree', 'add', '--quiet', '--no-track', '-b', branch, dir, 'HEAD');

    const edited = await list(user, 'diff-index', '--name-only', '--ignore-submodules', 'HEAD');
    const untracked = await list(user, 'ls-files', '--others', '--exclude-standard');
    for (const path of [...edited, ...untracked.filter((each) => !each.endsWith('/'))]) {
      await rm(join(dir, path), { force: true, recursive: true });
      const found = await lstat(join(root, path)).catch(() => null);
      if (found && !found.isDirectory())
        await cp(join(root, path), join(dir, path), { verbatimSymlinks: true });
    }
    const own = contextIn(dir);
    await ask(own, 'add', '--all');
    const startTree = await ask(own, 'write-tree');
    await lendDependencies(
      root,
      dir,
      await list(user, 'ls-files', '--others', '--ignored', '--exclude-standard', '--directory'),
    );
    return new Worktree(dir, branch, startTree, user, own);
  }

  tree = (): Promise<string> => ask(this.own, 'write-tree');

  paths = (): Promise<string[]> => list(this.own, 'ls-files');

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
    else await mkdir(dirname(target), { recursive: true }).then(() => writeFile(target, content));
    await ask(this.own, 'update-index', '--add', '--remove', '--', path);
  }

  /** Runs `work`, then undoes whatever it did to the files: tests are no way round the write limits. */
  async leavingNoTrace<Value>(work: () => Promise<Value>): Promise<Value> {
    const tree = await this.tree();
    try {
      return await work();
    } finally {
      await ask(this.own, 'read-tree', '--reset', '-u', tree);
      await ask(this.own, 'clean', '--force', '-d', '--quiet');
    }
  }

  /** Commits `tree`, after the user's own uncommitted work if there was any, and gives the commit. */
  async commit(tree: string, message: string): Promise<string> {
    const named = (await tryGit(this.own, ['var', 'GIT_COMMITTER_IDENT'])).status === 0;
    const author = named ? this.own : { ...this.own, env: { ...this.own.env, ...NAMELESS } };
    let parent = await ask(this.own, 'rev-parse', 'HEAD');
    if ((await ask(this.own, 'rev-parse', 'HEAD^{tree}')) !== this.startTree) {
      parent = await ask(
        author,
        'commit-tree',
        this.startTree,
        '-p',
        parent,
        '-m',
        'Work that was not yet committed',
      );
    }
    const commit = await ask(author, 'commit-tree', tree, '-p', parent, '-m', message);
    await ask(author, 'update-ref', `refs/heads/${this.branch}`, commit);
    return commit;
  }

  async remove({ keepBranch }: { keepBranch: boolean }): Promise<void> {
    if (existsSync(this.dir)) await ask(this.user, 'worktree', 'remove', '--force', this.dir);
    if (!keepBranch) await ask(this.user, 'branch', '--quiet', '-D', this.branch);
  }
}
