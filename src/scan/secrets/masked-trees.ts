import type { GrepMatch, GrepQuery, Tree, Trees } from '../../core/change/tree.js';
import { detectSecrets } from './detect.js';
import { Masks } from './masks.js';
import type { Secret, ScannedText } from './secret.js';

/** Enough to share secretlint's cost for a call, and little enough to hold the thread for. */
const CHARACTERS_AT_ONCE = 250_000;

/** Past this, masking a whole tree would hold up a review's first search for many seconds. */
const MOST_FILES_MASKED = 500;
/** Far above any caller's limit, so that the lines which are left out do not show in the count. */
const MOST_MATCHES = 2000;

/** By path, the masked text of a file that has a secret, and null for one that has none. */
type Searched = Map<string, string | null>;

/** A file that cannot be read is left out, and must not stop the search of the rest. */
const textAt = (tree: Tree, path: string) => tree.read(path).catch(() => null);

/**
 * The trees with the `known` secrets masked, and each file's own. A search has those of every
 * file masked. `onShown` hears of the secrets in each file that is read or found.
 */
export function maskTrees(
  trees: Trees,
  known: readonly Secret[],
  onShown: (secret: Secret) => void,
): Trees {
  const shared = new Masks(known);
  const masksWith = (own: readonly Secret[] = []) =>
    own.length === 0 ? shared : new Masks(own, shared);
  /** By object id and path, as the two sides have most files in common. */
  const detected = new Map<string, Secret[]>();

  async function secretsIn(tree: Tree): Promise<Secret[]> {
    const keys = (await tree.list()).map(({ oid, path }) => ({ path, key: `${oid} ${path}` }));
    let batch: (ScannedText & { key: string })[] = [];
    let size = 0;
    const scan = async () => {
      const secrets = await detectSecrets(batch);
      batch.forEach(({ key }, at) => detected.set(key, secrets[at] ?? []));
      [batch, size] = [[], 0];
    };
    for (const { path, key } of keys.filter((each) => !detected.has(each.key))) {
      const text = await textAt(tree, path);
      if (text === null) continue;
      batch.push({ path, text, key });
      size += text.length;
      if (size >= CHARACTERS_AT_ONCE) await scan();
    }
    await scan();
    return keys.flatMap(({ key }) => detected.get(key) ?? []);
  }

  /**
   * Every file is masked before the first search. Were a pattern to meet a secret, then a match,
   * the lack of one, or even the cost of trying would say whether a guess at it was right. Files
   * are read twice, as a value that is detected in one can stand bare in an earlier one.
   */
  async function maskAll(tree: Tree): Promise<{ files: Searched; masks: Masks }> {
    const masks = masksWith(await secretsIn(tree));
    const files: Searched = new Map();
    for (const { path } of await tree.list()) {
      const text = await textAt(tree, path);
      if (text === null) continue;
      const masked = masks.apply(text);
      files.set(path, masked === text ? null : masked);
    }
    return { files, masks };
  }

  function maskTree(tree: Tree): Tree {
    const cache = new Map<string, Promise<Masks>>();
    let searched: ReturnType<typeof maskAll> | undefined;
    const detect = async (path: string): Promise<Masks> => {
      const own = (await detectSecrets([{ path, text: (await tree.read(path)) ?? '' }])).flat();
      own.forEach(onShown);
      return masksWith(own);
    };
    const masksAt = (path: string): Promise<Masks> => {
      const masks = cache.get(path) ?? detect(path);
      cache.set(path, masks);
      return masks;
    };
    /** In a large tree no line with a secret is ever found, whatever the pattern guesses. */
    async function grepBesideSecrets(query: GrepQuery): ReturnType<Tree['grep']> {
      const all = await tree.grep({ ...query, limit: MOST_MATCHES });
      const matches: GrepMatch[] = [];
      for (const match of all.matches) {
        if ((await masksAt(match.path)).apply(match.text) === match.text) matches.push(match);
        if (matches.length > query.limit) return { matches: matches.slice(0, -1), truncated: true };
      }
      return { matches, truncated: all.truncated };
    }
    return {
      list: () => tree.list(),
      async read(path) {
        const text = await tree.read(path);
        return text === null ? null : (await masksAt(path)).apply(text);
      },
      async grep(query) {
        if ((await tree.list()).length > MOST_FILES_MASKED) return grepBesideSecrets(query);
        const { files, masks } = await (searched ??= maskAll(tree));
        const { matches, truncated } = await tree.grep({ ...query, files });
        // What is shown is masked here too, and so does not rest on the tree heeding `files`.
        const masked = matches.map(async (match) => ({
          ...match,
          text: masks.apply((await masksAt(match.path)).apply(match.text)),
        }));
        return { matches: await Promise.all(masked), truncated };
      },
    };
  }

  return { base: maskTree(trees.base), head: maskTree(trees.head) };
}
