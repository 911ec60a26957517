import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { count } from '../../core/wording.js';
import { maskFor } from '../../scan/secrets/conceal.js';
import { NONE_NAMED, testsNamedIn, type NamedTests } from './failures.js';

export interface TestRun extends NamedTests {
  passed: boolean;
  timedOut: boolean;
  /** How it ended, then its output, capped and with secrets masked. */
  report: string;
}

/** A longer output is not searched for the names of tests. */
const MOST_SEARCHED = 20_000_000;
const KEPT = { head: 3000, tail: 9000 };

/** Listing what may pass is the only way to be sure that no key does. */
const PASSED_ON =
  /^(?:PATH|PATHEXT|HOME|USER|USERPROFILE|SHELL|COMSPEC|SYSTEMROOT|TMPDIR|TEMP|TMP|TZ|LANG|LC_\w+|(?:LOCAL)?APPDATA|XDG_CACHE_HOME|(?:JAVA|CARGO|RUSTUP|GEM|GRADLE_USER)_HOME|GEM_PATH|GO(?:PATH|ROOT|CACHE|MODCACHE)|(?:PYENV|RBENV|DOTNET)_(?:ROOT|VERSION)|NVM_DIR|ASDF_(?:DATA_)?DIR|VIRTUAL_ENV|CONDA_PREFIX)$/i;

function testEnvironment(dir: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const programs = ['node_modules/.bin', '.venv/bin', 'venv/bin'].map((folder) =>
    join(dir, folder),
  );
  const srcIsPackage = existsSync(join(dir, 'src', '__init__.py'));
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => PASSED_ON.test(name))),
    PATH: [...programs, env.PATH].join(delimiter),
    // An editable install points at the user's own tree, which lacks the fix.
    PYTHONPATH: (srcIsPackage ? [dir] : [join(dir, 'src'), dir]).join(delimiter),
    // Python takes an edit of the same size, in the same second, for no edit.
    PYTHONDONTWRITEBYTECODE: '1',
    // Runners then neither watch nor prompt.
    CI: 'true',
    NO_COLOR: '1',
  };
}

/** Runs the one configured command. Whatever it started ends with it. */
export async function runTestCommand(
  command: string,
  { dir, timeoutMs, signal }: { dir: string; timeoutMs: number; signal: AbortSignal },
): Promise<TestRun> {
  signal.throwIfAborted();
  const detached = process.platform !== 'win32';
  const env = testEnvironment(dir, process.env);
  const child = spawn(command, {
    cwd: dir,
    env,
    shell: true,
    detached,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { head: '', tail: '', length: 0 };
  const keep = (text: string) => {
    const room = KEPT.head - output.head.length;
    output.head += text.slice(0, room);
    output.tail = (output.tail + text.slice(room)).slice(-KEPT.tail);
    output.length += text.length;
  };
  // Apart, or one stream could cut into a line of the other.
  const whole = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text: string) => {
      keep(text);
      if (output.length <= MOST_SEARCHED) whole[name] += text;
    });

  const stop = () => {
    try {
      if (detached && child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
      else child.kill('SIGKILL');
    } catch {
      // It has already gone.
    }
  };
  const late = AbortSignal.timeout(timeoutMs);
  const ended = new AbortController();
  for (const each of [late, signal]) each.addEventListener('abort', stop, { signal: ended.signal });
  const status = await new Promise<number | null>((resolve, reject) => {
    child.on('error', reject).on('close', resolve);
    child.on('exit', (code) => {
      stop();
      // A daemon that left the group can hold the pipes open for ever.
      setTimeout(resolve, 1000, code).unref();
    });
  }).finally(() => {
    ended.abort();
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  });
  signal.throwIfAborted();

  const cut = output.length - output.head.length - output.tail.length;
  const text =
    output.head + (cut > 0 ? `\n[${count(cut, 'character')} left out]\n` : '') + output.tail;
  const timedOut = status === null && late.aborted;
  const ending = timedOut
    ? `It was stopped after ${timeoutMs / 1000} s.`
    : `It exited with status ${status ?? 'none'}.`;
  const { failures, passes } =
    output.length > MOST_SEARCHED
      ? NONE_NAMED
      : testsNamedIn(`${whole.stdout}\n${whole.stderr}`, command);
  const mask = await maskFor([text, ...failures, passes.join('\n')]);
  return {
    passed: status === 0,
    timedOut,
    failures: failures.map(mask),
    passes: passes.map(mask),
    report: mask(`${ending}\n${text}`),
  };
}
