const LINGER_MS = 500;

/**
 * Ends the process once its output is out. A stalled sign-in holds a socket that nothing of ours
 * can close, and would keep a finished run alive.
 */
export async function endProcess(status: number): Promise<void> {
  process.exitCode = status;
  for (const stream of [process.stdout, process.stderr])
    await new Promise((resolve) => stream.write('', resolve));
  setTimeout(() => process.exit(), LINGER_MS).unref();
}
