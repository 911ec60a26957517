// Measures the bundle's cost and speed against the stand-ins. docs/performance.md has the method.
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { messageOf } from '../../src/core/setup-error.js';
import { count } from '../../src/core/wording.js';
import { PACE } from './models.js';
import { type Options, readOptions } from './options.js';
import { instantRound, pacedRound, type Sample } from './round.js';
import { openStage, type Stage } from './stage.js';
import { renderTable, type Samples } from './table.js';

const conditions = ({ runs, scale }: Options): string =>
  [
    `Medians of ${count(runs, 'interleaved run')} against stand-ins for GitHub and the model.`,
    `Hardware: ${cpus()[0]?.model ?? 'unknown processor'}, ${count(availableParallelism(), 'core')}, ${Math.round(totalmem() / 2 ** 30)} GiB; Node ${process.version} on ${process.platform}; load average ${(loadavg()[1] ?? 0).toFixed(1)}.`,
    `Latency: ${PACE.firstTokenMs / 1000} s to the first token, then the reply and ${PACE.thinkingTokens} tokens of thinking at ${PACE.tokensPerSecond} a second.`,
    ...(scale === 1 ? [] : [`Waits were scaled by ${scale}; the Action's own time was not.`]),
    "Memory is the Action's process alone, without its git children. GitHub requests include git's.",
  ].join('\n');

async function measure(stages: readonly Stage[], options: Options): Promise<Samples> {
  const samples = new Map(stages.map(({ size }) => [size, new Array<Sample>()]));
  console.error('Warming up');
  for (const stage of stages) await instantRound(stage, options);
  for (let run = 1; run <= options.runs; run++) {
    for (const stage of stages) {
      console.error(`Run ${run} of ${options.runs}: ${stage.size}`);
      const instant = await instantRound(stage, options);
      samples.get(stage.size)?.push({ ...instant, ...(await pacedRound(stage, options)) });
    }
  }
  return samples;
}

const stages: Stage[] = [];
try {
  const options = await readOptions(process.argv.slice(2));
  for (const size of options.sizes) stages.push(await openStage(options.clones, size));
  console.log(`${renderTable(await measure(stages, options))}\n\n${conditions(options)}`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
} finally {
  await Promise.all(stages.map(({ github }) => github.close()));
}
