// Measures how masking grows with the files and their secrets. Each size gets its own process.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { openLocal } from '../../src/git/local/local.js';
import { concealSecrets } from '../../src/scan/secrets/conceal.js';
import { ScratchRepository } from '../scratch-repository.js';

const FILES = 200;
const TOKENS_EACH = 5;
const MOST = { cpu: 12, memory: 4 };

const fixture = (file: number): string =>
  Array.from({ length: TOKENS_EACH }, (_, at) => {
    const random = createHash('sha256').update(`${file} ${at}`).digest('hex');
    return `token${at}: ghp_${random.slice(0, 36)}\n`;
  }).join('');

/** Masks the change and reads each file through the mask. Prints CPU seconds and peak MiB. */
async function mask(dir: string): Promise<void> {
  const repository = await openLocal(dir);
  try {
    const [base, head] = [await repository.resolve('HEAD^'), await repository.resolve('HEAD')];
    const change = await repository.change(base, head);
    const start = process.cpuUsage();
    const { trees, findings } = await concealSecrets({
      change,
      trees: { base: repository.tree(base), head: repository.tree(head) },
      texts: [],
    });
    for (const { path } of change.files) await trees.head.read(path);
    if (findings.length !== change.files.length * TOKENS_EACH)
      throw new Error(`Only ${findings.length} of the tokens were found.`);
    const { user, system } = process.cpuUsage(start);
    console.log(`${(user + system) / 1e6} ${process.resourceUsage().maxRSS / 1024}`);
  } finally {
    await repository.close();
  }
}

function measure(files: number): { cpu: number; memory: number } {
  const scratch = new ScratchRepository();
  try {
    scratch.commit({ 'README.md': 'Fixtures\n' });
    scratch.commit(
      Object.fromEntries(Array.from({ length: files }, (_, at) => [`data/${at}.yml`, fixture(at)])),
    );
    const args = [...process.execArgv, ...process.argv.slice(1, 2), scratch.dir];
    const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
    const [cpu = NaN, memory = NaN] = output.split(' ').map(Number);
    console.log(`${files} files: ${cpu.toFixed(2)} s of CPU, ${memory.toFixed(0)} MiB`);
    return { cpu, memory };
  } finally {
    scratch.remove();
  }
}

const [dir] = process.argv.slice(2);
if (dir === undefined) {
  const [small, large] = [measure(FILES), measure(FILES * 10)];
  for (const figure of ['cpu', 'memory'] as const) {
    const growth = large[figure] / small[figure];
    const result = growth <= MOST[figure] ? 'met' : 'missed';
    console.log(`${figure}: ${growth.toFixed(1)} times, at most ${MOST[figure]}: ${result}`);
  }
} else await mask(dir);
