import { parseArgs } from 'node:util';
import { STORIES } from './stories.js';
import { sweep } from './sweep.js';

// `npm run faults -- fix waiver --only 404` narrows the sweep to some stories and faults.
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' } },
});
const only = new RegExp(values.only);
const stories = STORIES.filter(({ name }) => !positionals.length || positionals.includes(name));

const startedAt = Date.now();
const sweeps = await Promise.all(
  stories.map(async (story) => {
    const swept = await sweep(story, {
      choose: (all) =>
        all.filter(({ call, fault, manner }) =>
          only.test(`${call.name}, ${fault.name}, ${manner}`),
        ),
      onBroken: console.log,
    });
    const { calls, tried, followed } = swept;
    console.log(`${story.name}: ${calls} calls, ${tried} faults, ${followed} follow-up runs`);
    return swept;
  }),
);
const tried = sweeps.reduce((sum, each) => sum + each.tried, 0);
const broken = sweeps.flatMap((each) => each.broken).length;
const seconds = Math.round((Date.now() - startedAt) / 1000);
console.log(`${tried} faults tried in ${seconds} s; ${broken} invariants broken.`);
process.exitCode = broken > 0 || tried === 0 ? 1 : 0;
