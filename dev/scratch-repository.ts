import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Null deletes the path. */
export type FileContent = string | Uint8Array | { executable: string } | { symlink: string } | null;
export type Files = Record<string, FileContent>;

const ISOLATED = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  // Or each commit starts another process, to see whether the repository needs tidying.
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: 'maintenance.auto',
  GIT_CONFIG_VALUE_0: 'false',
  GIT_AUTHOR_NAME: 'Sample',
  GIT_AUTHOR_EMAIL: 'sample@example.com',
  GIT_COMMITTER_NAME: 'Sample',
  GIT_COMMITTER_EMAIL: 'sample@example.com',
};

/** A real git repository in a temporary folder, on the branch `main`. */
export class ScratchRepository {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), 'quorum-scratch-')));

  constructor() {
    this.git('init', '--quiet', '--template=', '--initial-branch=main');
  }

  git(...args: string[]): string {
    return execFileSync('git', args, {
      cwd: this.dir,
      env: { PATH: process.env.PATH, ...ISOLATED },
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 30,
    }).trimEnd();
  }

  write(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      const target = join(this.dir, path);
      rmSync(target, { force: true, recursive: true });
      if (content === null) continue;
      mkdirSync(dirname(target), { recursive: true });
      if (typeof content === 'string' || ArrayBuffer.isView(content))
        writeFileSync(target, content);
      else if ('symlink' in content) symlinkSync(content.symlink, target);
      else writeFileSync(target, content.executable, { mode: 0o755 });
    }
  }

  /** Commits on the current branch and returns the commit's id. */
  commit(files: Files, message = 'Change some files'): string {
    this.write(files);
    this.git('add', '--all', '--force');
    this.git('commit', '--quiet', '--allow-empty', '--message', message);
    return this.peek('HEAD') ?? this.git('rev-parse', 'HEAD');
  }

  /** Reads a ref's own file, which spares a process. Undefined means that git must be asked. */
  peek(ref: string): string | undefined {
    if (!/^(HEAD|refs\/heads(\/[\w-]+)+)$/.test(ref)) return undefined;
    try {
      const content = readFileSync(join(this.dir, '.git', ref), 'utf8').trim();
      return content.startsWith('ref: ') ? this.peek(content.slice('ref: '.length)) : content;
    } catch {
      return undefined;
    }
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }
}
