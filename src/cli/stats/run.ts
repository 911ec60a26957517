import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf, SetupError } from '../../core/setup-error.js';
import { GitHub } from '../../github/client.js';
import { DAY_MS, dayOf, startOfDay } from '../../history/day.js';
import { recentLedgers, type PullLedger } from '../../history/ledgers.js';
import { statsPage } from '../../history/stats/page.js';
import { gatherStats } from '../../history/stats/stats.js';
import { statsText } from '../../history/stats/terminal.js';
import { inertJson } from '../../report/plain.js';
import { locateRepository } from '../change/pull-request-address.js';
import { tokenIn } from '../environment.js';
import { askGit } from '../folders.js';
import { interruptibly } from '../interruption.js';
import { tell } from '../progress.js';
import { explainToPerson } from '../pull-request.js';
import type { StatsOptions } from './command.js';

const USUAL_DAYS = 30;
const TELL_EVERY = 250;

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
  const { since = dayOf(Date.now() - USUAL_DAYS * DAY_MS), account } = options;
  const search = { since: startOfDay(since), account };
  const remotes = await askGit('remote', '-v');
  const addresses = (options.repo ?? [undefined])
    .map((given) => locateRepository(given, remotes, process.env))
    .map((address) => ({ ...address, name: `${address.owner}/${address.repo}` }))
    .filter(
      ({ name }, at, all) =>
        all.findIndex((a) => a.name.toLowerCase() === name.toLowerCase()) === at,
    );
  const token = tokenIn(process.env);
  if (token === undefined)
    throw new SetupError(
      'quorum stats needs a token that can read pull requests. Set GH_TOKEN or GITHUB_TOKEN, for example with GH_TOKEN=$(gh auth token).',
    );

  async function* ledgers(token: string, signal: AbortSignal): AsyncGenerator<PullLedger> {
    for (const { name, owner, repo, apiUrl, graphqlUrl } of addresses) {
      tell(`Reading the pull requests of ${name} since ${since}`);
      const client = { token, apiUrl, graphqlUrl, restriction: null, signal };
      let read = 0;
      for await (const each of recentLedgers(
        new GitHub({ ...client, repository: { owner, repo } }),
        search,
      )) {
        if (++read % TELL_EVERY === 0)
          tell(`${read} read, back to ${each.pull.createdAt.slice(0, 10)}`);
        yield each;
      }
    }
  }
  const scope = { repositories: addresses.map(({ name }) => name), since };
  const stats = await interruptibly((signal) =>
    gatherStats(ledgers(token, signal), scope).catch(explainToPerson),
  );
  process.stdout.write(options.json ? `${inertJson(stats, 2)}\n` : statsText(stats));
  if (options.html !== undefined) await writePage(options.html, statsPage(stats));
}
