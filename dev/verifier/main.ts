// Puts true and false findings on real changes before the verifier, and counts its mistakes.
import { fileURLToPath } from 'node:url';
import { modelFrom } from '../../src/cli/environment.js';
import { messageOf, SetupError } from '../../src/core/setup-error.js';
import { findClone } from '../../src/history/backtest/clone.js';
import { readClaims } from './claims.js';
import { describeOutcomes } from './figures.js';
import { measure } from './measure.js';

const CLAIMS = fileURLToPath(new URL('fixtures/claims.json', import.meta.url));

/** Whether every change was measured. */
async function run(clones: string, path: string): Promise<boolean> {
  const changes = await readClaims(path);
  for (const { repo } of changes) findClone(clones, repo);
  const model = modelFrom(process.env);
  if ('unavailable' in model) throw new SetupError(model.unavailable);
  if (model.provider)
    throw new SetupError(
      'This tool reaches no cloud. Set ANTHROPIC_API_KEY or ANTHROPIC_BASE_URL.',
    );

  const attempts = await Promise.all(
    changes.map((change) =>
      measure(change, clones, model).catch((error: unknown) => {
        console.error(
          `Not measured: ${change.repo} ${change.head.slice(0, 7)}. ${messageOf(error)}`,
        );
        return null;
      }),
    ),
  );
  const measured = attempts.filter((outcomes) => outcomes !== null);
  console.log(`Changes measured: ${measured.length} of ${changes.length}.`);
  if (measured.length > 0) console.log(describeOutcomes(measured.flat()).join('\n'));
  return measured.length === changes.length;
}

const [clones, path = CLAIMS] = process.argv.slice(2);
try {
  if (!clones) throw new SetupError('Usage: npm run verifier -- CLONES [CLAIMS]');
  process.exitCode = (await run(clones, path)) ? 0 : 2;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
