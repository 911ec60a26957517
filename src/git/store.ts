import { randomUUID } from 'node:crypto';
import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Entry } from '../core/change/change.js';
import { SetupError } from '../core/setup-error.js';
import { Blobs, type BlobContent } from './blobs.js';
import { LIMITS, MEGABYTE, type GitLimits } from './limits.js';
import { configEnv, inheritedEnv, runGit, type GitContext } from './process.js';

/** A blob that git has already, or text to store as UTF-8. */
export type BlobSource = { oid: string } | { text: string };

export const STORE_SETTINGS = {
  'core.attributesFile': '/dev/null',
  'core.hooksPath': '/dev/null',
  'core.ignoreCase': 'false',
  // Git takes a blob above this size for binary without looking.
  'core.bigFileThreshold': '512m',
  'gc.auto': '0',
  'maintenance.auto': 'false',
};

/** A private bare repository. No setting or attribute of the user or the project reaches it. */
export class Store {
  readonly git: GitContext;
  readonly objectsDir: string;
  private readonly blobs: Blobs;

  private constructor(
    readonly dir: string,
    readonly limits: GitLimits,
    signal: AbortSignal | undefined,
  ) {
    const env = {
      ...inheritedEnv(/^(PATH|SystemRoot|TMPDIR|TE?MP|GIT_EXEC_PATH|LD_LIBRARY_PATH)$/i),
      ...configEnv(STORE_SETTINGS),
      GIT_DIR: dir,
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_ATTR_NOSYSTEM: '1',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_TERMINAL_PROMPT: '0',
      LC_ALL: 'C',
    };
    this.git = { cwd: dir, env, signal };
    this.objectsDir = join(dir, 'objects');
    this.blobs = new Blobs(this.git, limits.textFileBytes);
  }

  static async create(format: string, signal?: AbortSignal, limits = LIMITS): Promise<Store> {
    const store = new Store(await mkdtemp(resolve(tmpdir(), 'quorum-git-')), limits, signal);
    try {
      await runGit(store.git, ['init', '--bare', '--template=', `--object-format=${format}`]);
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /** Lets it read the objects in another folder, which it never writes to. */
  borrow(objectsDir: string): Promise<void> {
    return appendFile(join(this.objectsDir, 'info', 'alternates'), `${objectsDir}\n`);
  }

  async read({ oid, path }: Entry): Promise<Exclude<BlobContent, { kind: 'oversized' }>> {
    const content = await this.blobs.read(oid);
    if (content.kind !== 'oversized') return content;
    throw new SetupError(
      `${JSON.stringify(path)} is past the limit of ${this.limits.textFileBytes / MEGABYTE} MB ` +
        'for a text file. Split it, or keep it in Git LFS.',
    );
  }

  /** Writes a tree for each list, with each file named by its index, and returns their ids. */
  async writeNumberedTrees(lists: readonly (readonly BlobSource[])[]): Promise<string[]> {
    // Padding makes git list the files in the order given.
    const name = (index: number): string => String(index).padStart(8, '0');
    const script = lists.flatMap((sources, list) => [
      `commit refs/numbered/${randomUUID()}\nmark :${list + 1}\n`,
      'committer Quorum <> 0 +0000\ndata 0\n',
      ...sources.map((source, index) =>
        'oid' in source
          ? `M 100644 ${source.oid} ${name(index)}\n`
          : `M 100644 inline ${name(index)}\ndata ${Buffer.byteLength(source.text)}\n${source.text}\n`,
      ),
      `\nget-mark :${list + 1}\n`,
    ]);
    const input = Buffer.concat(script.map((part) => Buffer.from(part)));
    const ids = await runGit(this.git, ['fast-import', '--quiet', '--depth=0'], { input });
    return ids.toString().trim().split('\n');
  }

  async close(): Promise<void> {
    await this.blobs.close();
    await rm(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
