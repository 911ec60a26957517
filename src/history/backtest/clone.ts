import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SetupError } from '../../core/setup-error.js';
import { findDefaultBranch } from '../../git/local/default-branch.js';
import { gitAnswer, userEnv } from '../../git/process.js';
import { Repository } from '../../git/repository.js';
import { Store } from '../../git/store.js';

const PACE_DAYS = 90;

/** The git directory of "owner/name", in a folder of clones that are bare or not. */
export function findClone(folder: string, repo: string): string {
  const flat = repo.replace('/', '+');
  const gitDir = [join(flat, 'repo'), flat, repo, `${repo}.git`]
    .flatMap((place) => [resolve(folder, place, '.git'), resolve(folder, place)])
    .find((place) => existsSync(join(place, 'objects')) && existsSync(join(place, 'HEAD')));
  if (gitDir !== undefined) return gitDir;
  throw new SetupError(
    `There is no clone of ${repo} in ${folder}. ` +
      `Run: git clone --bare https://github.com/${repo} ${join(folder, flat)}`,
  );
}

/** A repository, bare or not, that is only read. */
export class Clone {
  constructor(
    readonly gitDir: string,
    private readonly signal: AbortSignal,
  ) {}

  /** Git's answer, or null when it has none. */
  ask(...args: string[]): Promise<string | null> {
    const env = { ...userEnv(), GIT_DIR: this.gitDir };
    return gitAnswer({ cwd: this.gitDir, env, signal: this.signal }, args);
  }

  find(rev: string): Promise<string | null> {
    return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${rev}^{commit}`);
  }

  async resolve(rev: string): Promise<string> {
    const id = await this.find(rev);
    if (id !== null) return id;
    const isShallow = (await this.ask('rev-parse', '--is-shallow-repository')) === 'true';
    const fix = isShallow ? 'Run `git fetch --unshallow`.' : 'Check the name, or fetch it.';
    throw new SetupError(`${rev} names no commit in ${this.gitDir}. ${fix}`);
  }

  /** Cloned with `--filter`. Nothing is fetched into a clone, so its older files are out of reach. */
  async isPartial(): Promise<boolean> {
    return (await this.ask('config', '--get-regexp', '^remote\\..*\\.promisor$', 'true')) !== null;
  }

  async defaultBranch(): Promise<string> {
    return (await findDefaultBranch((...args) => this.ask(...args)))?.revision ?? 'HEAD';
  }

  async describe(commit: string): Promise<{ date: string; title: string; message: string }> {
    const format = ['--no-show-signature', '--encoding=UTF-8', '--format=%cs%n%s%n%B'];
    const text = (await this.ask('log', '-1', ...format, commit, '--')) ?? '';
    const [date = '', title = '', ...lines] = text.split('\n');
    return { date, title, message: lines.join('\n') };
  }

  /** Merged changes a month, over the last three months of the branch or all of a younger one. */
  async pace(tip: string): Promise<number> {
    const listed = await this.ask('rev-list', '--first-parent', '--timestamp', tip, '--');
    const days = (listed ?? '').split('\n').map((line) => Number.parseInt(line, 10) / 86_400);
    const [last = 0] = days;
    const span = Math.min(PACE_DAYS, Math.max(30, last - (days.at(-1) ?? 0)));
    return Math.round((30 * days.filter((day) => last - day <= span).length) / span);
  }

  /** Lends its objects through a private repository, which none of its settings reach. */
  async lend<Value>(use: (repository: Repository) => Promise<Value>): Promise<Value> {
    const where = ['--path-format=absolute', '--git-path', 'objects', '--show-object-format'];
    const [objects, format = 'sha1'] = (await this.ask('rev-parse', ...where))?.split('\n') ?? [];
    if (!objects) throw new SetupError(`Git cannot open ${this.gitDir}. Check that you own it.`);
    const store = await Store.create(format, this.signal);
    try {
      await store.borrow(objects);
      return await use(new Repository(store));
    } finally {
      await store.close();
    }
  }
}
