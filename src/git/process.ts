import { spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { messageOf, SetupError } from '../core/setup-error.js';

export interface GitContext {
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal | undefined;
  /** Gives git a process group of its own, so that stopping it stops its transport too. */
  ownGroup?: boolean;
}

interface GitExit {
  /** Null when git was stopped. */
  status: number | null;
  stderr: string;
}

export interface GitProcess {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Rejects when git cannot start, or with the signal's reason. */
  exit: Promise<GitExit>;
  stop: () => void;
}

export function startGit(context: GitContext, args: readonly string[]): GitProcess {
  const { cwd, env, signal } = context;
  signal?.throwIfAborted();
  const detached = context.ownGroup === true && process.platform !== 'win32';
  const child = spawn('git', args, { cwd, env, detached, windowsHide: true });
  const stop = (): void => {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    if (detached) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  };
  signal?.addEventListener('abort', stop);

  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-4000);
  });
  // The exit status tells why git stopped reading.
  child.stdin.on('error', () => undefined);
  const exit = new Promise<GitExit>((resolve, reject) => {
    child.on('error', (error) => {
      const fix = 'Install git 2.31 or later and put it on the PATH.';
      reject(new SetupError(`Could not run git (${messageOf(error)}). ${fix}`));
    });
    child.on('close', (status) => resolve({ status, stderr }));
  }).finally(() => {
    signal?.removeEventListener('abort', stop);
    signal?.throwIfAborted();
  });
  // Callers read the output first, and meet a rejection afterwards.
  exit.catch(() => undefined);
  return { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, exit, stop };
}

interface RunOptions {
  input?: Uint8Array;
  /** Sees the size of each piece of output, and throws to stop git. */
  onOutput?: (bytes: number) => void;
}

export async function tryGit(
  context: GitContext,
  args: readonly string[],
  { input, onOutput }: RunOptions = {},
): Promise<GitExit & { stdout: Buffer }> {
  const git = startGit(context, args);
  git.stdin.end(input);
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of git.stdout as AsyncIterable<Buffer>) {
      onOutput?.(chunk.length);
      chunks.push(chunk);
    }
  } catch (error) {
    git.stop();
    await git.exit;
    throw error;
  }
  return { ...(await git.exit), stdout: Buffer.concat(chunks) };
}

export async function runGit(...call: Parameters<typeof tryGit>): Promise<Buffer> {
  const { status, stdout, stderr } = await tryGit(...call);
  if (status !== 0) throw gitFailure(call[1][0] ?? '', stderr);
  return stdout;
}

/** Git's answer, or null when it has none. */
export async function gitAnswer(
  context: GitContext,
  args: readonly string[],
): Promise<string | null> {
  const { status, stdout } = await tryGit(context, args);
  return status === 0 ? stdout.toString().trim() : null;
}

/** For a repository of the user's: their settings apply, but git answers in English and never prompts. */
export const userEnv = (): NodeJS.ProcessEnv => ({
  ...process.env,
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
});

export const gitFailure = (command: string, stderr: string): SetupError =>
  new SetupError(
    `git ${command} failed (${complaint(stderr)}). Check that git works and the disk has room, then try again.`,
  );

/** Git's error on one line, without its progress and hints. */
export function complaint(stderr: string): string {
  const errors = [...stderr.matchAll(/^(?:fatal|error): (.*)/gm)].map((match) => match[1]);
  return (
    errors.join('; ') ||
    (stderr
      .trim()
      .split(/[\r\n]/)
      .at(-1) ??
      '') ||
    'it was stopped'
  );
}

/** Settings as environment variables, which other users' `ps` does not show. */
export function configEnv(settings: Record<string, string>): NodeJS.ProcessEnv {
  const entries = Object.entries(settings);
  const env: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(entries.length) };
  entries.forEach(([key, value], index) => {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  });
  return env;
}

export const inheritedEnv = (names: RegExp): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => names.test(name)));
