import { DEFAULT_TIMING } from '../../src/model/transport/watch.js';
import { injectionsAt, type Injection } from './faults.js';
import { brokenUnder, brokenWhenWell } from './invariants.js';
import { setStage, type Performance } from './stage.js';
import type { Story } from './stories.js';

// A review takes no timing from its caller, so this process's defaults are shortened.
const MODEL_TIMING = { silence: 1500, backoff: 1 };

interface Options {
  /** Picks those to try. */
  choose?: (all: Injection[]) => Injection[];
  onBroken?: (line: string) => void;
}

const told = ({ outcome: { ending, result, problems }, state, hits }: Performance): string =>
  `${ending}, ${state ?? 'no status'}, ${hits} hits: ${result.reasons[0]?.message ?? ''} ${problems.join(' ')}`;

/** Learns every call of a story's run, then fails each in every way. */
export async function sweep(story: Story, { choose = (all) => all, onBroken }: Options = {}) {
  Object.assign(DEFAULT_TIMING, MODEL_TIMING);
  const stage = await setStage(story);
  const broken: string[] = [];
  function note(where: string, invariants: string[], run: Performance): void {
    for (const invariant of invariants) {
      const line = `${story.name}, ${where}: BROKE "${invariant}" (${told(run).trim()})`;
      broken.push(line);
      onBroken?.(line);
    }
  }
  try {
    const well = await stage.perform();
    note('no fault', brokenWhenWell(story, well), well);
    const injections = choose(well.calls.flatMap(injectionsAt));
    const followed = new Set<string>();
    for (const injection of injections) {
      const { call, fault, manner } = injection;
      const where = `${call.name}, ${fault.name}, ${manner}`;
      const run = await stage.perform(injection);
      note(where, brokenUnder(story, injection, run), run);

      // Most faults leave the same things behind, and one follow-up speaks for them all.
      const { complete, findings } = run.outcome.result;
      const written = [run.summaries, run.replies, run.inline].map(({ length }) => length);
      const left = [
        call.name,
        run.posted,
        written,
        complete,
        findings.length,
        run.outcome.problems.length,
      ];
      if (followed.has(JSON.stringify(left))) continue;
      followed.add(JSON.stringify(left));
      const next = await stage.followUp();
      note(`after ${where}`, brokenWhenWell(story, next), next);
    }
    return { calls: well.calls.length, tried: injections.length, followed: followed.size, broken };
  } finally {
    await stage.close();
  }
}
