import { createInterface } from 'node:readline/promises';
import { SetupError } from '../core/setup-error.js';
import { tell } from './progress.js';

/** Throws `refusal` unless the person at the terminal says yes. */
export async function confirm(question: string, refusal: string): Promise<void> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string | null>((resolve) => {
    prompt.on('close', () => resolve(null)).on('SIGINT', () => resolve(null));
    prompt.question(`${question} [y/N] `).then(resolve, () => resolve(null));
  }).finally(() => prompt.close());
  // Ctrl-C and Ctrl-D leave the cursor after the question.
  if (answer === null) tell('');
  if (!/^y(?:es)?$/i.test(answer?.trim() ?? '')) throw new SetupError(refusal);
}

/** An agent's shell has no terminal. This stops a slip, and is no defence against a program that means it. */
export function requirePerson(): void {
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new SetupError(
      'A waiver needs a person at a terminal. Ask one to run this command, or dispute the finding.',
    );
}
