import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf, SetupError } from '../../core/setup-error.js';
import type { PullLedger } from '../../history/ledgers.js';
import { statsPage } from '../../history/stats/page.js';
import { gatherStats } from '../../history/stats/stats.js';
import { statsText } from '../../history/stats/terminal.js';
import { inertJson } from '../../report/plain.js';
import { locateRepository } from '../change/pull-request-address.js';
import { askGit } from '../folders.js';
import { interruptibly } from '../interruption.js';
import { connectTo, readLedgers } from '../ledgers.js';
import type { LedgerOptions } from '../options.js';
import { tell } from '../progress.js';
import { explainToPerson } from '../pull-request.js';

export interface StatsOptions extends LedgerOptions {
  repo?: string[];
  json?: true;
  html?: string;
}

async function writePage(path: string, page: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, page);
  } catch (error) {
    throw new SetupError(
      `Could not write ${path} (${messageOf(error)}). Give --html another file.`,
    );
  }
  tell(`Wrote ${path}`);
}

export async function runStats(options: StatsOptions): Promise<void> {
  const remotes = await askGit('remote', '-v');
  const addresses = (options.repo ?? [undefined])
    .map((given) => locateRepository(given, remotes, process.env))
    .map((address) => ({ ...address, name: `${address.owner}/${address.repo}` }))
    .filter(
      ({ name }, at, all) =>
        all.findIndex((a) => a.name.toLowerCase() === name.toLowerCase()) === at,
    );

  async function* ledgers(signal: AbortSignal): AsyncGenerator<PullLedger> {
    for (const address of addresses) yield* readLedgers(connectTo(address, signal), options);
  }
  const scope = { repositories: addresses.map(({ name }) => name), since: options.since };
  const stats = await interruptibly((signal) =>
    gatherStats(ledgers(signal), scope).catch(explainToPerson),
  );
  process.stdout.write(options.json ? `${inertJson(stats, 2)}\n` : statsText(stats));
  if (options.html !== undefined) await writePage(options.html, statsPage(stats));
}
