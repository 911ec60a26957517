import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import pLimit from 'p-limit';
import { modelFrom } from '../../src/cli/environment.js';
import { wholeNumber } from '../../src/cli/options.js';
import { messageOf, SetupError } from '../../src/core/setup-error.js';
import type { Case } from './case.js';
import { accountOf, tableOf } from './figures.js';
import { readManifest } from './manifest.js';
import { modelFor, provenanceOf, refuseStale, type Models } from './provenance.js';
import { withPushes } from './pushes.js';
import { isDue, runStage, STAGES, trialsByArm, type Stage } from './stages.js';
import { Store } from './store.js';

interface Options extends Models {
  out: string;
  only?: string[];
  stages: Stage[];
  jobs: number;
  minutes: number;
  scoreOnly?: boolean;
}

function choose(all: Case[], only: string[] | undefined): Case[] {
  const unknown = only?.filter((id) => !all.some((each) => each.id === id)) ?? [];
  if (unknown.length > 0) throw new SetupError(`The manifest has no case ${unknown.join(', ')}.`);
  return all.filter(({ id }) => only?.includes(id) ?? true);
}

/** One case's failure costs only that case, and a second run takes it up again. */
async function runAll(
  cases: Case[],
  clones: string,
  options: Options,
  store: Store,
): Promise<void> {
  const model = modelFrom(process.env);
  if ('unavailable' in model) throw new SetupError(model.unavailable);
  let finished = 0;
  await pLimit(options.jobs).map(cases, async (subject) => {
    try {
      for (const stage of STAGES.filter((each) => options.stages.includes(each))) {
        if (!isDue(stage, subject, store)) continue;
        console.error(`${subject.id}: ${stage}`);
        const setting = {
          clones,
          model: modelFor(stage, options),
          timeoutMinutes: options.minutes,
        };
        await withPushes(subject, setting, (pushes) =>
          runStage(stage, subject, pushes, model, store),
        );
        store.write(subject.id, 'provenance', {
          ...store.read(subject.id, 'provenance'),
          [stage]: provenanceOf(stage, subject, options),
        });
      }
      console.error(`${subject.id}: done (${++finished} of ${cases.length})`);
    } catch (error) {
      console.error(`${subject.id}: failed. ${messageOf(error)}`);
      process.exitCode = 1;
    }
  });
}

async function evaluate(manifest: string, clones: string, options: Options): Promise<void> {
  const cases = choose(readManifest(manifest), options.only);
  const store = new Store(options.out);
  for (const subject of cases)
    refuseStale(
      subject,
      options,
      store,
      options.scoreOnly ? ['case'] : ['case', 'model', 'prompts'],
    );
  if (!options.scoreOnly) await runAll(cases, clones, options, store);
  const { byArm, unfinished } = trialsByArm(cases, store);
  if (unfinished.length > 0)
    console.error(`Left out, as not run or not judged: ${unfinished.join(', ')}`);
  if (unfinished.length === cases.length) {
    const nothing = `No case is finished in ${options.out}, so there are no figures.`;
    if (options.scoreOnly) throw new SetupError(`${nothing} Check --out.`);
    console.error(nothing);
    return;
  }
  const reading = join(options.out, 'reading.md');
  writeFileSync(
    reading,
    [...byArm].flatMap(([arm, trials]) => trials.map((trial) => accountOf(arm, trial))).join('\n'),
  );
  console.log(`${tableOf(byArm)}\n\nEvery finding and miss: ${reading}`);
}

await new Command('npm run eval --')
  .description(
    'Scores the panel and a one-prompt baseline, at the endpoint that ANTHROPIC_API_KEY and ANTHROPIC_BASE_URL name.',
  )
  .argument('<manifest>', 'the cases, in JSON or YAML')
  .argument('[clones]', 'a folder of clones of the repositories that they name', '.')
  .requiredOption('--out <folder>', 'where answers and decisions are kept; a second run resumes')
  .option('--only <ids...>', 'some cases alone')
  .addOption(
    new Option('--stages <stages...>', 'some stages alone').choices(STAGES).default(STAGES),
  )
  .option('--score-only', 'print the figures of what is kept, and call no model')
  .option('--model <id>', 'for both arms')
  .option('--judge-model <id>', 'for grading and judging')
  .option('--jobs <number>', 'cases at once', wholeNumber(1, 9999), 2)
  .option('--minutes <number>', 'the time limit of each stage', wholeNumber(1, 9999), 15)
  .action(evaluate)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 2;
  });
