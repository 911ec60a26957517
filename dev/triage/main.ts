import { SetupError } from '../../src/core/setup-error.js';
import { withClone } from '../clones.js';
import { describeFigures } from './figures.js';
import { readManifest } from './manifest.js';
import { measure, type Outcome } from './measure.js';

async function main([manifest, clones]: string[]): Promise<void> {
  if (manifest === undefined || clones === undefined) {
    throw new SetupError('Usage: npm run triage -- <manifest> <folder of clones>');
  }
  const labels = await readManifest(manifest);
  const outcomes: Outcome[] = [];
  for (const repo of new Set(labels.map((label) => label.repo))) {
    await withClone(clones, repo, async (repository) => {
      for (const label of labels.filter((each) => each.repo === repo)) {
        outcomes.push(await measure(repository, label));
      }
    });
  }
  console.log(describeFigures(outcomes));
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
