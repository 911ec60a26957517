// Reads a few files of another repository through the API, without fetching all of it.
import type { Entry } from '../core/change/change.js';
import { binaryFormat, decodeText } from '../core/change/text.js';
import type { Tree } from '../core/change/tree.js';
import { SetupError } from '../core/setup-error.js';
import type { GitHub, RepositoryName } from './client.js';
import { unlessAbsent, type Purpose } from './faults.js';

const KINDS: Record<string, Entry['kind']> = { '120000': 'symlink', '160000': 'submodule' };

/** The last two are what an empty repository and an unknown ref give. */
const UNREADABLE = [403, 404, 409, 422];

/** Null when it does not exist, or the token may not read it: GitHub does not say which. */
export async function readOtherTree(
  github: GitHub,
  { ref, ...name }: RepositoryName & { ref: string | null },
): Promise<Tree | null> {
  const fullName = `${name.owner}/${name.repo}`;
  const purpose: Purpose = { to: `read the policy in ${fullName}`, needs: 'contents: read' };
  const answer = await unlessAbsent(
    () =>
      github.send(purpose, async ({ rest }) => {
        // By its full name, so that a tag cannot stand in for the default branch.
        const defaultTip = async () => {
          const { default_branch: branch } = (await rest.repos.get(name)).data;
          return (await rest.git.getRef({ ...name, ref: `heads/${branch}` })).data.object.sha;
        };
        const tree_sha = ref ?? (await defaultTip());
        return rest.git.getTree({ ...name, tree_sha, recursive: '1' });
      }),
    UNREADABLE,
  );
  if (answer === null) return null;
  if (answer.data.truncated)
    throw new SetupError(
      `${fullName} has more files than GitHub lists. Move the policy to a smaller repository.`,
    );
  const entries = answer.data.tree
    .filter(({ type }) => type !== 'tree')
    .map(({ path, mode, sha }): Entry => ({ path, kind: KINDS[mode] ?? 'file', oid: sha }));

  async function read(path: string): Promise<string | null> {
    const entry = entries.find((each) => each.path === path);
    if (!entry || entry.kind === 'submodule') return null;
    const { data } = await github.send(purpose, ({ rest }) =>
      rest.git.getBlob({ ...name, file_sha: entry.oid }),
    );
    const bytes = Buffer.from(data.content, 'base64');
    return decodeText(bytes, await binaryFormat(bytes))?.text ?? null;
  }

  return {
    list: () => Promise.resolve(entries),
    read,
    grep: () => Promise.reject(new Error(`${fullName} cannot be searched.`)),
  };
}
