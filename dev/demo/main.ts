import type { ReviewResult } from '../../src/core/verdict/result.js';
import { messageOf } from '../../src/core/setup-error.js';
import { count } from '../../src/core/wording.js';
import { runAction } from '../run-action.js';
import { type DemoModel, liveModel, recordedModel, storedModel } from './models.js';
import { describePosts, readPosts, section } from './posts.js';
import { openSample, type Sample } from './sample.js';
import { OPENED, type Step, STEPS } from './steps.js';

/** The runner's commands are not for the reader, and those that mask a secret hold it. */
const withoutCommands = (log: string): string => log.replace(/^::.*\n?/gm, '');

async function play(step: Step, sample: Sample, model: DemoModel): Promise<void> {
  const before = step === OPENED ? [] : readPosts(sample);
  model.prepare(step);
  const { exitCode, stdout, stderr, outputs, result } = await runAction({
    github: sample.github,
    ...step.perform(sample),
    inputs: { ...model.inputs, 'fail-job': 'false' },
  });
  console.log(section('Job log', withoutCommands(stdout) + stderr));
  console.log(describePosts(readPosts(sample), before));

  const faults = [...sample.github.violations, ...model.violations];
  if (faults.length > 0) throw new Error(faults.join('\n'));
  if (exitCode !== 0 || outputs.complete !== 'true') {
    throw new Error('The review did not finish. The output above says why.');
  }
  model.keep?.(step);
  const { usage } = result as ReviewResult;
  console.log(
    `\nThis step made ${usage.calls === 0 ? 'no model call' : count(usage.calls, 'model call')}.`,
  );
}

const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseUrl } = process.env;
const sample = await openSample();
const live = process.argv.includes('--record') ? recordedModel : liveModel;
const model = await (apiKey ? live(apiKey, baseUrl) : storedModel());
const notice = apiKey ? model.notice : `${model.notice}\nSet ANTHROPIC_API_KEY for a real review.`;
console.log(notice);
try {
  for (const [index, step] of STEPS.entries()) {
    if (step.isPossible?.(sample) === false) continue;
    console.log(`\nStep ${index + 1}. ${step.title}`);
    await play(step, sample, model);
  }
} catch (error) {
  console.error(`\n${messageOf(error)}`);
  process.exitCode = 1;
} finally {
  console.log(section('About this run', notice));
  await Promise.all([sample.github.close(), model.close()]);
}
