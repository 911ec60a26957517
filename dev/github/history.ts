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

type Question = (...revisions: string[]) => string[];

const COMMIT_ID = /^[\da-f]{40}$/;

/** The git repository behind the stand-in. Tests may also change it directly. */
export class History {
  readonly repository = new ScratchRepository();
  readonly #diffs = new Map<string, ChangedFile[]>();
  readonly #answers = new Map<string, string>();

  push(branch: string, files: Files, { from = 'main', message, force }: PushOptions): string {
    const start = force ? from : (this.resolve(`refs/heads/${branch}`) ?? from);
    this.repository.git('checkout', '--quiet', '-B', branch, start);
    return this.repository.commit(files, message);
  }

  resolve(ref: string): string | undefined {
    return (
      this.repository.peek(ref) ??
      this.#ask([ref], (name) => ['rev-parse', '--verify', '--end-of-options', `${name}^{commit}`])
    );
  }

  tip(branch: string): string {
    return found(this.resolve(`refs/heads/${branch}`));
  }

  mergeBase(base: string, head: string): string {
    return found(this.#ask([base, head], (...ends) => ['merge-base', ...ends]));
  }

  /** The commits of `head` that `base` lacks, oldest first. */
  commits(base: string, head: string): string[] {
    if (base === head) return [];
    const listed = this.#git([base, head], (...ends) => [
      'rev-list',
      '--reverse',
      ends.join('..'),
      '--',
    ]);
    return listed.split('\n').filter(Boolean);
  }

  /** A commit as the REST API lists it. */
  describe(sha: string) {
    const shown = this.#git([sha], (id) => ['show', '--no-patch', '--format=%P%n%cI%n%B', id]);
    const [parents = '', date, ...message] = shown.split('\n');
    return {
      sha,
      parents: parents.split(' ').flatMap((parent) => (parent ? { sha: parent } : [])),
      commit: { message: message.join('\n'), committer: { date } },
    };
  }

  /** As GraphQL gives it, but with a range for each line. */
  blame(sha: string, path: string): object[] {
    const output = this.repository.git('blame', '--line-porcelain', sha, '--', path);
    const records = /^([\da-f]{40}) \d+ (\d+)[^]*?^committer-time (\d+)[^]*?^summary (.*)/gm;
    return [...output.matchAll(records)].map(([, oid, line, time, message]) => ({
      startingLine: Number(line),
      endingLine: Number(line),
      commit: { oid, committedDate: new Date(Number(time) * 1000).toISOString(), message },
    }));
  }

  /** What changed from the merge base to `head`, which is a commit's id. */
  files(base: string, head: string): ChangedFile[] {
    const mergeBase = this.mergeBase(base, head);
    const key = `${mergeBase} ${head}`;
    const files = this.#diffs.get(key) ?? changedFiles(this.repository, mergeBase, head);
    this.#diffs.set(key, files);
    return files;
  }

  /** What git says of commits named by id never changes, so it is asked once. */
  #git(revisions: string[], question: Question): string {
    const ids = revisions.map((name) => this.repository.peek(`refs/heads/${name}`) ?? name);
    const args = question(...ids);
    const key = args.join(' ');
    const answer = this.#answers.get(key) ?? this.repository.git(...args);
    if (ids.every((id) => COMMIT_ID.test(id))) this.#answers.set(key, answer);
    return answer;
  }

  #ask(revisions: string[], question: Question): string | undefined {
    try {
      return this.#git(revisions, question);
    } catch {
      return undefined;
    }
  }
}
