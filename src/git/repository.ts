import type { Change } from '../core/change/change.js';
import type { Archive, Blame, Tree } from '../core/change/tree.js';
import { blameIn } from './blame.js';
import { compareEntries, readChange } from './change.js';
import { objectId } from './entries.js';
import type { Store } from './store.js';
import { GitTree } from './tree.js';

/** Read-only access to git objects. Ids are full ids, of commits or of trees. */
export class Repository {
  private readonly trees = new Map<string, Tree>();

  constructor(
    protected readonly store: Store,
    /** Brings further commits into the store. Without it, only those that are there can be read. */
    private readonly fetch?: (commits: string[]) => Promise<void>,
  ) {}

  tree(id: string): Tree {
    const tree = this.trees.get(id) ?? new GitTree(this.store, objectId(id));
    this.trees.set(id, tree);
    return tree;
  }

  /** Compares the two directly, so `baseSha` should be the merge base. */
  change(baseSha: string, headId: string): Promise<Change> {
    return readChange(this.store, baseSha, headId);
  }

  archive(): Archive {
    return {
      open: async ({ baseSha, headSha }) => {
        await this.fetch?.([baseSha, headSha]);
        const trees = { base: this.tree(baseSha), head: this.tree(headSha) };
        return { change: await this.change(baseSha, headSha), trees };
      },
      compare: (pairs) => compareEntries(this.store, pairs),
    };
  }

  blame(): Blame {
    return blameIn(this.store);
  }

  /** Ends the reading process and removes the temporary folder. */
  close(): Promise<void> {
    return this.store.close();
  }
}
