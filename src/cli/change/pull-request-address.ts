import { SetupError } from '../../core/setup-error.js';
import { cloudApiOf } from '../environment.js';
import { parseRemote } from '../init/remote.js';

export interface PullRequestAddress {
  /** An origin, such as https://github.com. */
  server: string;
  apiUrl: string;
  graphqlUrl: string;
  owner: string;
  repo: string;
  number: number;
}

interface Remote {
  name: string;
  server: string;
  owner: string;
  repo: string;
}

/** In a fork's clone, the pull requests are upstream's. */
const PREFERRED_REMOTES = ['upstream', 'origin'];

function webUrl(text = ''): URL | null {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
}

/** Reads a line of `git remote -v`. One that names a folder gives nothing. */
function remoteOf(line: string): Remote[] {
  const [name = '', address = ''] = line.split(/\s+/);
  const remote = parseRemote(address);
  if (!remote) return [];
  const { host, owner, repo } = remote;
  return [{ name, server: webUrl(address)?.origin ?? `https://${host}`, owner, repo }];
}

function apisOf(server: string, env: NodeJS.ProcessEnv): { apiUrl: string; graphqlUrl: string } {
  const apiUrl = cloudApiOf(new URL(server).hostname);
  if (apiUrl !== null) return { apiUrl, graphqlUrl: `${apiUrl}/graphql` };
  const onServer = (address?: string) => (webUrl(address)?.origin === server ? address : undefined);
  return {
    apiUrl: onServer(env.GITHUB_API_URL) ?? `${server}/api/v3`,
    graphqlUrl: onServer(env.GITHUB_GRAPHQL_URL) ?? `${server}/api/graphql`,
  };
}

function configuredServer(env: NodeJS.ProcessEnv): string | undefined {
  const configured = webUrl(env.GITHUB_SERVER_URL)?.origin;
  if (env.GITHUB_SERVER_URL && configured === undefined)
    throw new SetupError('GITHUB_SERVER_URL is not an http or https address. Correct or unset it.');
  return configured;
}

const mainRemote = (remotes: readonly Remote[]): Remote | undefined =>
  PREFERRED_REMOTES.flatMap((name) => remotes.filter((r) => r.name === name))[0] ?? remotes[0];

/** Where `--repo` points, or without it this clone. */
export function locateRepository(
  given: string | undefined,
  remoteLines: readonly string[],
  env: NodeJS.ProcessEnv,
): Omit<PullRequestAddress, 'number'> {
  const remote = mainRemote(remoteLines.flatMap(remoteOf));
  const [, owner, repo] =
    given === undefined
      ? ['', remote?.owner, remote?.repo]
      : (/^([\w-]+)\/([\w.-]+)$/.exec(given.trim()) ?? []);
  if (!owner || !repo)
    throw new SetupError(
      given === undefined
        ? 'No remote here names a repository. Run this in a clone, or give --repo OWNER/REPO.'
        : `--repo takes OWNER/REPO, and not ${JSON.stringify(given)}.`,
    );
  // A token that was set up for another server's API must not go to github.com.
  const byApi = webUrl(env.GITHUB_API_URL)?.origin.replace(
    /\/\/api\.(?=github\.com$|.*\.ghe\.com$)/,
    '//',
  );
  const server = configuredServer(env) ?? remote?.server ?? byApi ?? 'https://github.com';
  return { server, ...apisOf(server, env), owner, repo };
}

/** Where `--pr` points. The token goes there, so a pasted address cannot name a server of its own. */
export function locatePullRequest(
  given: string,
  remoteLines: readonly string[],
  env: NodeJS.ProcessEnv,
): PullRequestAddress {
  const remotes = remoteLines.flatMap(remoteOf);
  const configured = configuredServer(env);

  const [, digits] = /^#?([1-9]\d{0,8})$/.exec(given.trim()) ?? [];
  if (digits !== undefined) {
    const remote = mainRemote(remotes);
    if (!remote)
      throw new SetupError(
        `No remote here says which repository has pull request #${digits}. Run this in a clone, or give --pr its URL.`,
      );
    const { owner, repo } = remote;
    const server = configured ?? remote.server;
    return { server, ...apisOf(server, env), owner, repo, number: Number(digits) };
  }

  const url = webUrl(given.trim());
  const [, owner, repo, number] =
    /^\/([\w.-]+)\/([\w.-]+)\/pull\/([1-9]\d{0,8})(?:[/.]|$)/.exec(url?.pathname ?? '') ?? [];
  if (!url || !owner || !repo)
    throw new SetupError(
      '--pr takes a number, or an address such as https://github.com/OWNER/REPO/pull/12.',
    );
  const server = url.origin;
  if (server !== configured && !remotes.some((remote) => remote.server === server))
    throw new SetupError(
      `${server} is not the server of a remote here, so your token was not sent to it. If you trust it, set GITHUB_SERVER_URL=${server}.`,
    );
  return { server, ...apisOf(server, env), owner, repo, number: Number(number) };
}
