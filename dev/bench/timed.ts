import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** Runs a program to its end. Any exit status but 0 is an error, so a quick failure is never a time. */
export async function timed(program: string, args: string[], options: SpawnOptions) {
  const start = performance.now();
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const ms = performance.now() - start;
  if (child.exitCode !== 0) {
    const ending = child.signalCode ?? `status ${String(child.exitCode)}`;
    throw new Error(`${program} ended with ${ending}:\n${(stdout + stderr).slice(-3000)}`);
  }
  return ms;
}
