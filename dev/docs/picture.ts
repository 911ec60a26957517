// Makes the README's picture from the comment that dist/ posts in the demo's first step.
import { existsSync, readFileSync } from 'node:fs';
import { storedModel } from '../demo/models.js';
import { openSample } from '../demo/sample.js';
import { OPENED } from '../demo/steps.js';
import { runAction } from '../run-action.js';
import { photograph } from './photograph.js';

const PICTURE = 'docs/summary.png';

async function firstSummary(): Promise<string> {
  const [sample, model] = await Promise.all([openSample(), storedModel()]);
  const { github, number } = sample;
  try {
    model.prepare(OPENED);
    const { outputs } = await runAction({
      github,
      ...OPENED.perform(sample),
      inputs: model.inputs,
    });
    const [summary] = github.comments(number);
    if (outputs.complete === 'true' && summary) return summary.body;
    throw new Error('The review did not finish. `npm run demo` shows why.');
  } finally {
    await Promise.all([github.close(), model.close()]);
  }
}

const [stylesheet = ''] = process.argv.slice(2);
if (existsSync(stylesheet)) {
  photograph(await firstSummary(), readFileSync(stylesheet, 'utf8'), PICTURE);
  console.log(`Wrote ${PICTURE}.`);
} else {
  console.error(
    'Give the path of github-markdown-light.css, from the package github-markdown-css.',
  );
  process.exitCode = 1;
}
