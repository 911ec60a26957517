import { randomUUID } from 'node:crypto';
import { existsSync, copyFileSync, statSync, utimesSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import type { Change } from '../../core/change/change.js';
import { SetupError } from '../../core/setup-error.js';
import { findDefaultBranch, type DefaultBranch } from './default-branch.js';
import { isObjectId, objectId } from '../entries.js';
import { LIMITS } from '../limits.js';
import { editedSubmodules, nestedWorktrees } from './nested.js';
import { gitAnswer, complaint, runGit, tryGit, userEnv, type GitContext } from '../process.js';
import { Repository } from '../repository.js';
import { Store } from '../store.js';

interface Location {
  root: string;
  gitDir: string;
  index: string;
}

/** Opens the repository that holds `cwd`. Its objects are borrowed by a private one. */
export async function openLocal(
  cwd: string,
  signal?: AbortSignal,
  limits = LIMITS,
): Promise<LocalRepository> {
  if (!existsSync(cwd)) throw new SetupError(`The folder ${cwd} does not exist.`);
  const env = { ...userEnv(), GIT_OPTIONAL_LOCKS: '0' };
  const { status, stdout, stderr } = await tryGit({ cwd, env, signal }, [
    ...['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-dir'],
    ...['--git-path', 'index', '--git-path', 'objects', '--show-object-format'],
  ]);
  const [root, gitDir, index, objects, format] = stdout.toString().split('\n');
  if (status !== 0 || !root || !gitDir || !index || !objects || !format)
    throw new SetupError(
      `Could not open a git repository in ${cwd} (${complaint(stderr)}). ` +
        "Run this in your project's working tree.",
    );
  const store = await Store.create(format, signal, limits);
  await store.borrow(objects);
  // A hook may be given these as relative paths, which would mean something else from the root.
  const located = { ...env, GIT_DIR: gitDir, GIT_WORK_TREE: root };
  const location = { root: resolve(root), gitDir: resolve(gitDir), index };
  return new LocalRepository(store, { cwd: root, env: located, signal }, location);
}

export class LocalRepository extends Repository {
  readonly root: string;
  readonly gitDir: string;
  private readonly index: string;
  private keptIn: string | undefined;
  /** Ids known to be commits. Unlike names they cannot move, so git is not asked again. */
  private readonly commits = new Set<string>();

  constructor(
    store: Store,
    private readonly user: GitContext,
    location: Location,
  ) {
    super(store);
    this.root = location.root;
    this.gitDir = location.gitDir;
    this.index = location.index;
  }

  /** The id of the commit that a revision names. */
  async resolve(rev: string): Promise<string> {
    const id = await this.find(rev);
    if (id !== null) return id;
    throw new SetupError(
      (await this.ask('rev-list', '--all', '--max-count=1'))
        ? `${JSON.stringify(rev)} names no commit in this repository. Check the name, or fetch it.`
        : 'This repository has no commits yet. Make a first commit to compare against.',
    );
  }

  async mergeBase(a: string, b: string): Promise<string> {
    const id = await this.ask('merge-base', await this.resolve(a), await this.resolve(b));
    if (id !== null) {
      this.commits.add(id);
      return id;
    }
    throw new SetupError(
      (await this.ask('rev-parse', '--is-shallow-repository')) === 'true'
        ? `This shallow clone lacks the commit where ${a} and ${b} part. Run \`git fetch --unshallow\`.`
        : `${a} and ${b} have unrelated histories. Choose a base that the change started from.`,
    );
  }

  /** A revision such as "origin/main" or "master". */
  async defaultBranch(): Promise<string | null> {
    return (await this.findDefault())?.revision ?? null;
  }

  /** The same branch as its server knows it, such as "main". */
  async defaultBranchName(): Promise<string | null> {
    return (await this.findDefault())?.name ?? null;
  }

  /** Null when HEAD is detached. */
  async currentBranch(): Promise<string | null> {
    return (await this.ask('symbolic-ref', '--quiet', 'HEAD'))?.replace('refs/heads/', '') ?? null;
  }

  /** The local branch that a revision names outright, such as "HEAD" or "refs/heads/main". */
  async branchNamed(rev: string): Promise<string | null> {
    const full = await this.ask(
      'rev-parse',
      '--verify',
      '--symbolic-full-name',
      '--end-of-options',
      rev,
    );
    return full?.startsWith('refs/heads/') ? full.slice('refs/heads/'.length) : null;
  }

  /** Whole messages of the commits in `head` but not in `base`, oldest first, without merges. */
  async commitMessages(base: string, head: string): Promise<string[]> {
    const range = `${await this.resolve(base)}..${await this.resolve(head)}`;
    const output = await runGit(this.user, [
      ...['log', '-z', '--reverse', '--no-merges', '--no-show-signature', '--encoding=UTF-8'],
      ...['--format=%B', range, '--'],
    ]);
    return output
      .toString()
      .split('\0')
      .map((message) => message.trim())
      .filter(Boolean);
  }

  /** A tree of the working tree, with untracked files that are not ignored, or of the index. */
  snapshot({ staged = false }: { staged?: boolean } = {}): Promise<string> {
    return writeSnapshot(this.user, this.index, this.store, staged);
  }

  editedSubmodules(): Promise<string[]> {
    return editedSubmodules(this.user);
  }

  /** Shares snapshots, through `folder`, with every other repository that is given it. */
  async keepSnapshotsIn(folder: string): Promise<void> {
    await this.store.borrow(folder);
    this.keptIn = folder;
  }

  override async close(): Promise<void> {
    // A snapshot that is not kept is read afresh, and no more.
    if (this.keptIn !== undefined)
      await copyObjects(this.store.objectsDir, this.keptIn).catch(() => undefined);
    await super.close();
  }

  override async change(baseSha: string, headId: string): Promise<Change> {
    // A partial clone downloads blobs on demand, which only the user's own repository can do.
    if (await this.ask('config', '--get-regexp', '^remote\\..*\\.promisor$')) {
      const env = { ...this.user.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: this.store.objectsDir };
      const ids = [objectId(baseSha), objectId(headId)];
      await runGit({ ...this.user, env }, ['diff-tree', '-r', '--shortstat', ...ids, '--']);
    }
    return super.change(baseSha, headId);
  }

  private findDefault(): Promise<DefaultBranch | null> {
    return findDefaultBranch((...args) => this.ask(...args));
  }

  private async find(rev: string): Promise<string | null> {
    const verify = (name: string): Promise<string | null> =>
      this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', name);
    // Two steps, because a suffix would become part of a search such as ":/fix".
    const id = this.commits.has(rev) ? rev : await verify(rev);
    if (id === null || !isObjectId(id)) return null;
    const commit = this.commits.has(id) ? id : await verify(`${id}^{commit}`);
    if (commit !== null) this.commits.add(commit);
    return commit;
  }

  private ask(...args: string[]): Promise<string | null> {
    return gitAnswer(this.user, args);
  }
}

/** Each arrives whole or not at all: git would trust one that a kill had cut short. */
async function copyObjects(from: string, to: string): Promise<void> {
  for (const entry of await readdir(from, { recursive: true, withFileTypes: true })) {
    const source = join(entry.parentPath, entry.name);
    const target = join(to, relative(from, source));
    if (!entry.isFile() || entry.parentPath === join(from, 'info') || existsSync(target)) continue;
    const partial = join(to, `partial-${randomUUID()}`);
    await mkdir(dirname(target), { recursive: true });
    await copyFile(source, partial);
    await rename(partial, target);
  }
}

/**
 * Writes the working tree, or the index, as a tree in the store. The user's own settings apply,
 * as they would to a commit: ignore rules, line-ending conversion and filters.
 */
async function writeSnapshot(
  user: GitContext,
  userIndex: string,
  store: Store,
  staged: boolean,
): Promise<string> {
  const index = join(store.dir, `index-${randomUUID()}`);
  const original = statSync(userIndex, { throwIfNoEntry: false });
  if (original) {
    copyFileSync(userIndex, index);
    // Git rereads files as new as the index. A newer copy would hide an edit made in that instant.
    utimesSync(index, original.atime, Math.floor(original.mtimeMs / 1000));
  }
  const env = { ...user.env, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: store.objectsDir };
  const settings = [
    'core.hooksPath=/dev/null',
    'core.fsmonitor=false',
    'core.splitIndex=false',
    'core.safecrlf=false',
    `lfs.storage=${join(store.dir, 'lfs')}`,
  ].flatMap((setting) => ['-c', setting]);

  const run = async (...args: string[]): Promise<string> => {
    const { status, stdout, stderr } = await tryGit({ ...user, env }, [...settings, ...args]);
    if (status === 0) return stdout.toString().trim();
    throw new SetupError(
      stderr.includes('unmerged')
        ? 'The index has unresolved conflicts. Resolve them and stage the result first.'
        : `Could not read the working tree (${complaint(stderr)}). Mend or ignore that path.`,
    );
  };
  if (!staged) {
    const skipped = (await nestedWorktrees(user)).map((path) => `:(exclude,literal)${path}`);
    await run('add', '--all', '--', '.', ...skipped);
  }
  return run('write-tree');
}
