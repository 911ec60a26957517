// How grounding grows with the files and the misquotes. Each run has a process of its own.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { ChangedFile } from '../../src/core/change/change.js';
import { groundLeniently, type ReviewedCode } from '../../src/core/findings/location/grounding.js';

const LINES = 1_000;
const RUNS = 3;
const SIZES = [
  [20, 100],
  [200, 100],
  [20, 1_000],
  [200, 1_000],
] as const;
const MOST = { cpu: 12, memory: 4 };

interface Cost {
  cpu: number;
  memory: number;
}

const lineOf = (file: number, line: number) =>
  `  const total${line} = price(cart${file}, items[${line}]) * rate;`;

/** A wrong operator, real words in a wrong order, an invented line, and one with a gap. */
const misquoteOf = (at: number): string =>
  [
    lineOf(at % 20, at).replace('*', '/'),
    `const total${at} = price(cart${at % 20}, items[${at + 1}]) * rate;`,
    `return rate(${at});`,
    `const sum${at} = price(...) * rate;`,
  ][at % 4] ?? '';

async function measure(files: number, misquotes: number): Promise<Cost> {
  const texts = new Map(
    Array.from({ length: files }, (_, file) => [
      `src/${file}.js`,
      Array.from({ length: LINES }, (__, line) => lineOf(file, line)).join('\n'),
    ]),
  );
  const changed = [...texts.keys()].map((path): ChangedFile => {
    const entry = { path, kind: 'file', oid: '' } as const;
    return {
      path,
      status: 'modified',
      base: entry,
      head: entry,
      binary: null,
      remarks: [],
      hunks: [],
    };
  });
  const tree = () => ({
    read: (path: string) => Promise.resolve(texts.get(path) ?? null),
    list: () => Promise.resolve([]),
  });
  const source: ReviewedCode = {
    change: { baseSha: '', headSha: '', files: changed },
    trees: { base: tree(), head: tree() },
    describe: () => '',
    stillParses: () => Promise.resolve(true),
  };
  const start = process.cpuUsage();
  for (let at = 0; at < misquotes; at++) {
    const citation = { path: `src/${at % files}.js`, line: 1, quote: misquoteOf(at) };
    if (await groundLeniently({ ...citation, side: 'head' }, source))
      throw new Error(`A misquote was found: ${citation.quote}`);
  }
  const { user, system } = process.cpuUsage(start);
  return { cpu: (user + system) / 1e6, memory: process.resourceUsage().maxRSS / 1024 };
}

function medianCost(size: readonly number[]): Cost {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), ...size.map(String)];
  const runs = Array.from(
    { length: RUNS },
    () => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Cost,
  );
  const median = (key: keyof Cost) =>
    runs.map((run) => run[key]).sort((a, b) => a - b)[RUNS >> 1] ?? NaN;
  return { cpu: median('cpu'), memory: median('memory') };
}

const [files, misquotes] = process.argv.slice(2).map(Number);
if (files && misquotes) console.log(JSON.stringify(await measure(files, misquotes)));
else {
  let least: Cost | undefined;
  for (const size of SIZES) {
    const { cpu, memory } = medianCost(size);
    least ??= { cpu, memory };
    const growth = { cpu: cpu / least.cpu, memory: memory / least.memory };
    const missed = growth.cpu > MOST.cpu || growth.memory > MOST.memory;
    if (missed) process.exitCode = 1;
    console.log(
      `${size[0]} files, ${size[1]} misquotes: ${cpu.toFixed(2)} s of CPU (${growth.cpu.toFixed(1)}x), ${memory.toFixed(0)} MB (${growth.memory.toFixed(1)}x)${missed ? ', missed' : ''}`,
    );
  }
}
