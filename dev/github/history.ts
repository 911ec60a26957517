import { type Files, ScratchRepository } from '../scratch-repository.js';
import { type ChangedFile, changedFiles } from './changed-files.js';
import { found } from './replies.js';

export interface PushOptions {
  /** Where a new or force-pushed branch starts; `main` unless given. */
  from?: string;
  message?: string;
  /** Drops what the branch held, and starts again at `from`. */
  force?: boolean;
}

/** The git repository behind the stand-in. Tests may also change it directly. */
export class History {
  readonly repository = new ScratchRepository();
  readonly #diffs = new Map<string, ChangedFile[]>();

  push(branch: string, files: Files, { from = 'main', message, force }: PushOptions): string {
    const start = force ? from : (this.resolve(`refs/heads/${branch}`) ?? from);
    this.repository.git('checkout', '--quiet', '-B', branch, start);
    return this.repository.commit(files, message);
  }

  resolve(ref: string): string | undefined {
    return this.#ask('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  }

  tip(branch: string): string {
    return found(this.resolve(`refs/heads/${branch}`));
  }

  mergeBase(base: string, head: string): string {
    return found(this.#ask('merge-base', base, head));
  }

  /** The commits of `head` that `base` lacks, oldest first. */
  commits(base: string, head: string): string[] {
    const listed = this.repository.git('rev-list', '--reverse', `${base}..${head}`, '--');
    return listed.split('\n').filter(Boolean);
  }

  /** What changed from the merge base to `head`, which is a commit's id. */
  files(base: string, head: string): ChangedFile[] {
    const mergeBase = this.mergeBase(base, head);
    const key = `${mergeBase} ${head}`;
    const files = this.#diffs.get(key) ?? changedFiles(this.repository, mergeBase, head);
    this.#diffs.set(key, files);
    return files;
  }

  #ask(...args: string[]): string | undefined {
    try {
      return this.repository.git(...args);
    } catch {
      return undefined;
    }
  }
}
