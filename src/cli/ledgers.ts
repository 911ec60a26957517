// What `stats` and `learn` share: reading a repository's ledgers in a person's view.
import { SetupError } from '../core/setup-error.js';
import { GitHub } from '../github/client.js';
import { startOfDay } from '../history/day.js';
import { recentLedgers, type PullLedger } from '../history/ledgers.js';
import type { locateRepository } from './change/pull-request-address.js';
import { tokenIn } from './environment.js';
import type { LedgerOptions } from './options.js';
import { tell } from './progress.js';

type Address = ReturnType<typeof locateRepository>;

const TELL_EVERY = 250;

export function connectTo({ owner, repo, apiUrl, graphqlUrl }: Address, signal: AbortSignal) {
  const token = tokenIn(process.env);
  if (token === undefined)
    throw new SetupError(
      'This needs a token that can read pull requests. Set GH_TOKEN or GITHUB_TOKEN, for example with GH_TOKEN=$(gh auth token).',
    );
  const repository = { owner, repo };
  return new GitHub({ token, apiUrl, graphqlUrl, restriction: null, signal, repository });
}

export async function* readLedgers(
  github: GitHub,
  { since, account }: LedgerOptions,
): AsyncGenerator<PullLedger> {
  const search = { since: startOfDay(since), account };
  const { owner, repo } = github.repository;
  tell(`Reading the pull requests of ${owner}/${repo} since ${since}`);
  let read = 0;
  for await (const each of recentLedgers(github, search)) {
    if (++read % TELL_EVERY === 0)
      tell(`${read} read, back to ${each.pull.createdAt.slice(0, 10)}`);
    yield each;
  }
}
