import { readFileSync } from 'node:fs';
import type { ChangedFile } from '../../src/core/change/change.js';
import type { Tree } from '../../src/core/change/tree.js';
import { proveFormatting } from '../../src/scan/formatting/proof.js';
import { mutate, seeded } from './mutate.js';
import { REFUSED, type Tool } from './tools.js';

interface Pair {
  before: string;
  after: string;
}

export interface Comparison {
  /** Distinct mutants. */
  tried: number;
  proved: number;
  /** Proved, though the tool tells the two apart. */
  counterExamples: Pair[];
}

const treeOf = (text: string): Tree => ({
  read: () => Promise.resolve(text),
  list: () => Promise.resolve([]),
  grep: () => Promise.resolve({ matches: [], truncated: false }),
});

async function isProved(extension: string, { before, after }: Pair): Promise<boolean> {
  const path = `a.${extension}`;
  const entry = { path, kind: 'file', oid: '' } as const;
  const file: ChangedFile = {
    path,
    status: 'modified',
    base: entry,
    head: entry,
    binary: null,
    remarks: [],
    hunks: [],
  };
  return (await proveFormatting([file], { base: treeOf(before), head: treeOf(after) })).has(path);
}

/** A file holds several small programs, parted by a line of dashes. */
const samplesOf = (extension: string): string[] =>
  readFileSync(new URL(`fixtures/samples/${extension}.txt`, import.meta.url), 'utf8').split(
    /^----\n/m,
  );

/** Mutates each sample `rounds` times, and asks the tool about each mutant that is proved. */
export async function compare(
  tool: Tool,
  { seed, rounds, prove = isProved }: { seed: number; rounds: number; prove?: typeof isProved },
): Promise<Comparison> {
  const random = seeded(seed);
  const result: Comparison = { tried: 0, proved: 0, counterExamples: [] };
  for (const extension of tool.extensions) {
    const samples = samplesOf(extension);
    const pairs: Pair[] = [];
    for (const before of samples) {
      if (!(await prove(extension, { before, after: before }))) {
        throw new Error(`Nothing can be proved about this sample:\n${before}`);
      }
      const mutants = new Set(Array.from({ length: rounds }, () => mutate(before, random)));
      mutants.delete(before);
      result.tried += mutants.size;
      for (const after of mutants) {
        if (await prove(extension, { before, after })) pairs.push({ before, after });
      }
    }
    const sources = [...samples, ...pairs.map(({ after }) => after)];
    const outputs = tool.compile(sources, extension);
    const compiled = new Map(sources.map((source, at) => [source, outputs[at]]));
    // A sample that does not compile would agree with every broken mutant.
    const broken = samples.find((sample) => compiled.get(sample) === REFUSED);
    if (broken !== undefined) throw new Error(`${tool.name} refuses this sample:\n${broken}`);
    result.proved += pairs.length;
    result.counterExamples.push(
      ...pairs.filter(({ before, after }) => compiled.get(before) !== compiled.get(after)),
    );
  }
  return result;
}
