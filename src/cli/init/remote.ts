import { tryGit } from '../../git/process.js';
import { GitHub, type RepositoryName } from '../../github/client.js';
import { readSettings, type Lookup, type Settings } from '../../github/settings.js';
import { cloudApiOf, tokenIn } from '../environment.js';

export interface Remote extends RepositoryName {
  host: string;
}

/** What is known of the repository's home on GitHub. */
export interface Home {
  remote: Remote | null;
  isEnterpriseServer: boolean;
  settings: Lookup<Settings>;
}

const ADDRESS =
  /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?([\w.-]+)(?::\d+)?\/|(?:[^/@]*@)?([\w.-]+):\/?)([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;

/** Null for anything but a host, an owner and a name, all of which are safe in a shell. */
export function parseRemote(address: string): Remote | null {
  const [, urlHost, sshHost, owner, repo] = ADDRESS.exec(address) ?? [];
  const host = (urlHost ?? sshHost)?.toLowerCase();
  if (!host || !owner || !repo) return null;
  // People with several accounts name SSH aliases such as github.com-work.
  const isGitHubCom = /^((ssh|www)\.)?github(\.com)?(-\w+)?$/.test(host);
  return { host: isGitHubCom ? 'github.com' : host, owner, repo };
}

async function readRemote(cwd: string): Promise<Remote | null> {
  const git = async (...args: string[]) =>
    (await tryGit({ cwd, env: process.env }, args)).stdout.toString().trim();
  const names = (await git('remote')).split('\n');
  const name = names.includes('origin') ? 'origin' : names[0];
  return name ? parseRemote(await git('remote', 'get-url', '--', name)) : null;
}

async function askGitHub(remote: Remote | null, env: NodeJS.ProcessEnv): Promise<Home['settings']> {
  const token = tokenIn(env);
  if (!token)
    return { unread: 'There is no token. Set GH_TOKEN, as in GH_TOKEN=$(gh auth token).' };
  if (!remote) return { unread: 'No git remote names a repository on GitHub. Add it as `origin`.' };
  const { host, owner, repo } = remote;
  const given = env.GITHUB_API_URL?.trim().replace(/\/+$/, '') ?? '';
  // The remote may be on any kind of server, which must not be handed the token.
  const apiUrl = given || cloudApiOf(host);
  if (apiUrl === null)
    return { unread: `If ${host} is GitHub, set GITHUB_API_URL to https://${host}/api/v3.` };
  if (!/^https?:\/\//i.test(apiUrl) || !URL.canParse(apiUrl))
    return { unread: 'GITHUB_API_URL is not an http or https address. Correct or unset it.' };
  return readSettings(
    new GitHub({
      token,
      apiUrl,
      graphqlUrl: `${apiUrl.replace(/\/v3$/, '')}/graphql`,
      repository: { owner, repo },
      restriction: null,
      signal: new AbortController().signal,
      timeoutMs: 10_000,
      retryWaitsMs: [300],
    }),
  );
}

export async function readHome(root: string, env: NodeJS.ProcessEnv): Promise<Home> {
  const remote = await readRemote(root);
  const isEnterpriseServer = remote !== null && cloudApiOf(remote.host) === null;
  return { remote, isEnterpriseServer, settings: await askGitHub(remote, env) };
}
