import { parseArgs } from 'node:util';
import { SetupError } from '../../src/core/setup-error.js';
import { compare } from './compare.js';
import { TOOLS, whyMissing } from './tools.js';

const NAMES = TOOLS.map(({ name }) => name);
const USAGE = `Usage: npm run whitespace -- [--seed NUMBER] [--rounds NUMBER] [${NAMES.join(' ')}]`;

function readArguments(): { names: string[]; seed: number; rounds: number } {
  const { positionals: names, values } = parseArgs({
    allowPositionals: true,
    strict: false,
    options: { seed: { type: 'string', default: '1' }, rounds: { type: 'string', default: '500' } },
  });
  const isValid =
    Object.entries(values).every(([key, value]) =>
      /^(seed|rounds)=[1-9]\d*$/.test(`${key}=${String(value)}`),
    ) && names.every((name) => NAMES.includes(name));
  if (!isValid) throw new SetupError(USAGE);
  return { names, seed: Number(values.seed), rounds: Number(values.rounds) };
}

async function main(): Promise<void> {
  const { names, ...size } = readArguments();
  for (const tool of TOOLS.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const reason = whyMissing(tool);
    if (reason !== null) {
      console.log(`${tool.name}: skipped, because ${reason}`);
      continue;
    }
    const { tried, proved, counterExamples } = await compare(tool, size);
    console.log(
      `${tool.name}: ${tried} mutants, ${proved} proved, ${counterExamples.length} of those differ`,
    );
    for (const pair of counterExamples) console.log(JSON.stringify(pair));
    if (counterExamples.length > 0) process.exitCode = 1;
  }
}

try {
  await main();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
