import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../core/setup-error.js';
import { objectId } from './entries.js';
import { complaint, configEnv, inheritedEnv, startGit } from './process.js';
import { Repository } from './repository.js';
import { Store, STORE_SETTINGS } from './store.js';

export interface FetchOptions {
  url: string;
  token: string;
  /** Full commit ids. */
  commits: readonly string[];
  signal?: AbortSignal | undefined;
  /** The wait before each retry. */
  retryDelaysMs?: readonly number[];
  /** How long git may report no progress before the attempt is given up. */
  stallMs?: number;
}

const NETWORK_VARIABLES =
  /^((https?|all|no)_proxy|GIT_(PROXY_)?SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE)$/i;

/** Faults that a retry cannot mend, each with its fix. */
const LASTING: readonly [fault: RegExp, fix: string][] = [
  [
    /error: 40[134]|HTTP 40[134]|could not read Username|Authentication failed|repository .*not found/i,
    'Check that the token can read this repository: the workflow needs the permission `contents: read`.',
  ],
  [
    /not our ref|unadvertised object|couldn't find remote ref/,
    'The commit may have been replaced by a force-push. Run the review again on the current head.',
  ],
  [/certificate/i, "Set GIT_SSL_CAINFO to a file with the server's certificate authority."],
  [/error: 30\d/, 'The repository has moved. Run the review again from its new address.'],
  [/No space left/, 'Free some disk space on the runner.'],
];

const RETRY_DELAYS_MS = [1000, 3000];

const fixFor = (fault: string) => LASTING.find(([pattern]) => pattern.test(fault))?.[1];

/** A fetch failed in a way that may pass. */
export class GitOutage extends SetupError {}

/** The token as it is sent, which must be masked like the token itself. */
export const basicCredential = (token: string): string =>
  Buffer.from(`x-access-token:${token}`).toString('base64');

/** Brings the commits, without their history, into a private bare repository. */
export async function fetchRepository(options: FetchOptions): Promise<Repository> {
  const { token, signal, retryDelaysMs = RETRY_DELAYS_MS } = options;
  const commits = [...new Set(options.commits.map(objectId))];
  for (let attempt = 0; ; attempt += 1) {
    // A stopped fetch leaves lock files behind, so each attempt has a new folder.
    const store = await Store.create(commits[0]?.length === 64 ? 'sha256' : 'sha1', signal);
    const fault = await fetchOnce(store, { ...options, commits }).catch(async (error: unknown) => {
      await store.close();
      throw error;
    });
    if (fault === null) return new Repository(store, laterFetches(store, { ...options, commits }));
    await store.close();

    const fix = fixFor(fault);
    const delay = retryDelaysMs[attempt];
    if (fix !== undefined || delay === undefined) {
      const cause = [basicCredential(token), token]
        .filter(Boolean)
        .reduce((text, secret) => text.replaceAll(secret, '***'), fault);
      const next = fix ?? 'Run the review again when the server can be reached.';
      const message = `Could not fetch the code (${cause}). ${next}`;
      throw fix === undefined ? new GitOutage(message) : new SetupError(message);
    }
    await sleep(delay, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }
}

/** Apart from the first, since one missing commit fails a whole fetch. They take turns at git's locks. */
function laterFetches(store: Store, options: FetchOptions): (commits: string[]) => Promise<void> {
  const held = new Set(options.commits);
  // They share their retries, so that an outage is waited for only once.
  const delaysLeft = [...(options.retryDelaysMs ?? RETRY_DELAYS_MS)];
  let queue: Promise<unknown> = Promise.resolve();
  const fetch = async (wanted: string[]) => {
    const commits = [...new Set(wanted.map(objectId))].filter((commit) => !held.has(commit));
    while (commits.length > 0) {
      const fault = await fetchOnce(store, { ...options, commits });
      if (fault === null) break;
      const delay = fixFor(fault) === undefined ? delaysLeft.shift() : undefined;
      if (delay === undefined) throw new Error('An earlier commit could not be fetched.');
      await sleep(delay, undefined, { signal: options.signal });
      // A fetch that was stopped leaves this behind.
      await rm(join(store.dir, 'shallow.lock'), { force: true });
    }
    for (const commit of commits) held.add(commit);
  };
  return (wanted) => {
    const fetched = queue.then(() => fetch(wanted));
    queue = fetched.catch(() => undefined);
    return fetched;
  };
}

/** Null when the commits arrived, otherwise what went wrong. */
async function fetchOnce(store: Store, options: FetchOptions): Promise<string | null> {
  const { url, token, commits, stallMs = 45_000 } = options;
  const header = `AUTHORIZATION: basic ${basicCredential(token)}`;
  const env = {
    ...store.git.env,
    ...inheritedEnv(NETWORK_VARIABLES),
    ...configEnv({
      ...STORE_SETTINGS,
      ...(/^https?:/.test(url) && { [`http.${new URL(url).origin}/.extraheader`]: header }),
      // After a redirect, git would send the header to the new host.
      'http.followRedirects': 'false',
      'fetch.unpackLimit': '1',
      'protocol.version': '2',
    }),
    GIT_ALLOW_PROTOCOL: 'https:http:file',
  };
  const flags = ['--depth=1', '--no-tags', '--no-recurse-submodules', '--progress'];
  const context = { ...store.git, env, ownGroup: true };
  // With a name for each commit, a later fetch brings only what these lack.
  const refspecs = commits.map((commit) => `${commit}:refs/fetched/${commit}`);
  const git = startGit(context, ['fetch', ...flags, '--', url, ...refspecs]);
  git.stdin.end();
  git.stdout.resume();
  const stall = setTimeout(git.stop, stallMs);
  git.stderr.on('data', () => stall.refresh());
  const { status, stderr } = await git.exit.finally(() => clearTimeout(stall));
  if (status === null) return `no progress for ${stallMs / 1000} seconds`;
  return status === 0 ? null : complaint(stderr);
}
