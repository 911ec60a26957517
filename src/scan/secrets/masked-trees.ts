import type { Tree, Trees } from '../../core/tree.js';
import { detectSecrets } from './detect.js';
import { Masks } from './masks.js';
import type { Secret, Source } from './secret.js';

/** Enough to share secretlint's cost for a call, and little enough to hold the thread for. */
const CHARACTERS_AT_ONCE = 250_000;

/** By path, the masked text of a file that has a secret, and null for one that has none. */
type Searched = Map<string, string | null>;

/**
 * The trees with the `known` secrets masked, and each file's own. `onShown` hears of the secrets
 * in each file that is read or found.
 */
export function maskTrees(
  trees: Trees,
  known: readonly Secret[],
  onShown: (secret: Secret) => void,
): Trees {
  const shared = new Masks(known);
  const masksWith = (own: readonly Secret[] = []) =>
    own.length === 0 ? shared : new Masks([...known, ...own]);
  /** By object id and path, as the two sides have most files in common. */
  const scanned: Searched = new Map();

  async function scan(sources: readonly (Source & { key: string })[]): Promise<void> {
    const secrets = await detectSecrets(sources);
    sources.forEach(({ key, text }, at) => {
      const masked = masksWith(secrets[at]).apply(text);
      scanned.set(key, masked === text ? null : masked);
    });
  }

  /**
   * Every file is masked before the first search. Were a pattern to meet a secret, then a match,
   * the lack of one, or even the cost of trying would say whether a guess at it was right.
   */
  async function maskAll(tree: Tree): Promise<Searched> {
    const keys = (await tree.list()).map(({ oid, path }) => ({ path, key: `${oid} ${path}` }));
    let batch: (Source & { key: string })[] = [];
    let size = 0;
    for (const { path, key } of keys.filter((each) => !scanned.has(each.key))) {
      // A file that cannot be read is left out, and must not stop the search of the rest.
      const text = await tree.read(path).catch(() => null);
      if (text === null) continue;
      batch.push({ path, text, key });
      size += text.length;
      if (size < CHARACTERS_AT_ONCE) continue;
      await scan(batch);
      [batch, size] = [[], 0];
    }
    await scan(batch);
    return new Map(
      keys.flatMap(({ path, key }) => (scanned.has(key) ? [[path, scanned.get(key) ?? null]] : [])),
    );
  }

  function maskTree(tree: Tree): Tree {
    const cache = new Map<string, Promise<Masks>>();
    let searched: Promise<Searched> | undefined;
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
    return {
      list: () => tree.list(),
      async read(path) {
        const text = await tree.read(path);
        return text === null ? null : (await masksAt(path)).apply(text);
      },
      async grep(query) {
        const ofMasked = { ...query, files: await (searched ??= maskAll(tree)) };
        const { matches, truncated } = await tree.grep(ofMasked);
        // What is shown is masked here too, and so does not rest on the tree heeding `files`.
        const masked = matches.map(async (match) => ({
          ...match,
          text: (await masksAt(match.path)).apply(match.text),
        }));
        return { matches: await Promise.all(masked), truncated };
      },
    };
  }

  return { base: maskTree(trees.base), head: maskTree(trees.head) };
}
