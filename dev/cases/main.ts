// Measures how many known regressions the search for cases recovers, and how long it takes.
import { readFileSync } from 'node:fs';
import { SetupError } from '../../src/core/setup-error.js';
import { findCases } from '../../src/history/cases/find.js';
import { findClone } from '../../src/history/backtest/clone.js';

interface Known {
  id: string;
  repo: string;
  head: string;
  outcome: string;
  fixedBy?: string;
  source?: string;
}

/** Seconds of this process and of the children that have ended. Only Linux tells the latter. */
function cpuSeconds(): number {
  if (process.platform !== 'linux') return NaN;
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)?.split(' ') ?? [];
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / 100;
}

async function main([manifest, clones, since]: string[]): Promise<void> {
  if (manifest === undefined || clones === undefined)
    throw new SetupError('Usage: npm run cases -- <manifest> <folder of clones> [since]');
  const known = JSON.parse(readFileSync(manifest, 'utf8')) as Known[];
  const results: { source: string | undefined; change: boolean; pair: boolean }[] = [];
  for (const repo of new Set(known.map((each) => each.repo))) {
    const [cpu, clock] = [cpuSeconds(), performance.now()];
    const found = await findCases(findClone(clones, repo), { since, held: 1 });
    const broke = found.cases.filter(({ outcome }) => outcome === 'broke');
    console.log(
      `${repo}, ${found.since} to ${found.until}: ${found.changes} changes, ${broke.length} candidates, ${found.untraced} untraced, ` +
        `${(cpuSeconds() - cpu).toFixed(1)} s of CPU, ${((performance.now() - clock) / 1000).toFixed(1)} s in all`,
    );
    for (const { id, head, fixedBy, source } of known.filter(
      (each) => each.repo === repo && each.outcome === 'broke',
    )) {
      const same = broke.filter((each) => each.head === head);
      const pair = same.find((each) => each.fixedBy === fixedBy);
      results.push({ source, change: same.length > 0, pair: pair !== undefined });
      const other = same.length > 0 ? 'with another fix' : 'missed';
      console.log(`  ${id} (${source}): ${pair ? `rank ${pair.rank}, ${pair.clue}` : other}`);
    }
  }
  for (const source of new Set(results.map((each) => each.source))) {
    const own = results.filter((each) => each.source === source);
    const recovered = (key: 'change' | 'pair') => own.filter((each) => each[key]).length;
    console.log(
      `${source}: ${recovered('change')} of ${own.length} recovered, ${recovered('pair')} with the same fix`,
    );
  }
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
