// What a clone needs to read its policy as the gate would: the parents, and the base for the rules.
import { SetupError } from '../../core/setup-error.js';
import type { OpenParent } from '../../intake/policy/parents.js';
import type { RuleFacts } from '../../intake/policy/resolve.js';
import { heedProxy } from '../../runtime/proxy.js';
import { locateRepository } from '../change/pull-request-address.js';
import { cloudApiOf, tokenIn } from '../environment.js';
import { askGit } from '../folders.js';

const SET_TOKEN =
  'Set GH_TOKEN to a token that can read its contents, for example with GH_TOKEN=$(gh auth token).';

/** Reads a parent from this clone's server. GitHub's client is loaded only when there is one. */
export const openParent: OpenParent = async (parent) => {
  const { env } = process;
  const token = tokenIn(env);
  if (token === undefined) return { advice: SET_TOKEN };
  const remotes = await askGit('remote', '-v');
  const { server, ...address } = locateRepository(`${parent.owner}/${parent.repo}`, remotes, env);
  // A remote may be on any kind of server, which must not be handed the token unasked.
  const isNamed = Boolean(env.GITHUB_SERVER_URL) || env.GITHUB_API_URL?.startsWith(`${server}/`);
  if (cloudApiOf(new URL(server).hostname) === null && !isNamed)
    return { advice: `If ${server} is GitHub, set GITHUB_SERVER_URL=${server}.` };

  const [{ GitHub }, { readOtherTree }, { explainToPerson }] = await Promise.all([
    import('../../github/client.js'),
    import('../../github/other-repository.js'),
    import('../pull-request.js'),
    heedProxy(env),
  ]);
  const { signal } = new AbortController();
  const github = new GitHub({ ...address, token, repository: parent, restriction: null, signal });
  const tree = await readOtherTree(github, parent).catch(explainToPerson);
  return tree ?? { advice: `Check the name. ${SET_TOKEN}` };
};

/** The branch that a revision names, without its remote; null for a commit or a tag. */
export async function branchNamed(revision: string | null | undefined): Promise<string | null> {
  if (!revision || revision === 'HEAD') return null;
  if (revision.startsWith('-')) throw new SetupError(`${revision} is not the name of a branch.`);
  const [ref = ''] = await askGit('rev-parse', '--verify', '--symbolic-full-name', revision);
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(ref)?.[1] ?? null;
}

/** Only GitHub can say who pushed, so a local change has no author unless one is supposed. */
export const localTarget = (base: string | null, author: string | null = null): RuleFacts => ({
  base: () => base,
  author,
  doubtAboutAuthor: () => Promise.resolve(null),
});
