// Plays seeded random histories, and fails if one ends in a false pass or a lost finding.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../../src/core/setup-error.js';
import { bundled } from './bundled.js';
import { inProcess } from './in-process.js';
import { play, type Tally } from './play.js';

const USAGE = 'Usage: npm run histories -- [--count N] [--from SEED] [--seed SEED] [--bundle DIR]';
const MOST_STORIES = 3;

function whole(name: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Error(`--${name} must be a whole number above 0, not "${text}".`);
}

async function main(): Promise<boolean> {
  const text = { type: 'string' } as const;
  const options = { count: text, from: text, seed: text, bundle: text };
  const { count, from = '1', seed, bundle } = parseArgs({ options }).values;
  const replay = seed !== undefined;
  const first = replay ? whole('seed', seed) : whole('from', from);
  const total = replay ? 1 : whole('count', count ?? (bundle === undefined ? '10000' : '20'));
  const open = bundle === undefined ? inProcess() : bundled(resolve(bundle));

  const tally: Tally = new Map();
  let failed = 0;
  for (let each = first; each < first + total; each++) {
    const { story, objections } = await play(each, open, tally).catch((error: unknown) => ({
      story: [],
      objections: [`The history broke off: ${messageOf(error)}`],
    }));
    if (objections.length > 0) failed++;
    if (replay || (objections.length > 0 && failed <= MOST_STORIES))
      console.log(`\n${story.join('\n')}`);
    for (const objection of objections) console.log(`Seed ${each}. ${objection}`);
  }
  console.log();
  for (const what of [...tally.keys()].sort())
    console.log(`${String(tally.get(what)).padStart(7)}  ${what}`);
  console.log(`\n${failed} of ${total} histories failed, against a scripted model.`);
  if (failed > 0 && !replay) console.log('Replay one with --seed.');
  return failed === 0;
}

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 2;
}
