import type { Entry } from '../core/change.js';
import { splitLines, type GrepMatch, type GrepQuery, type Tree } from '../core/tree.js';
import { byPath, decodePath, parseTree } from './entries.js';
import { gitGrep } from './grep.js';
import { complaint, runGit, tryGit } from './process.js';
import type { Store } from './store.js';

/** Decoded copies of the text files that git takes for binary, named by their place in `paths`. */
interface Copies {
  tree: string | undefined;
  paths: string[];
}

export class GitTree implements Tree {
  private listing: Promise<{ sorted: Entry[]; named: Map<string, Entry> }> | undefined;
  private copies: Promise<Copies> | undefined;

  constructor(
    private readonly store: Store,
    private readonly id: string,
  ) {}

  async list(): Promise<readonly Entry[]> {
    return (await this.entries()).sorted;
  }

  async read(path: string): Promise<string | null> {
    const entry = (await this.entries()).named.get(path);
    if (!entry || entry.kind === 'submodule') return null;
    const content = await this.store.read(entry);
    return content.kind === 'text' ? content.text : null;
  }

  async grep(query: GrepQuery): ReturnType<Tree['grep']> {
    if (query.patterns.length === 0) return { matches: [], truncated: false };
    const [plain, copies] = await Promise.all([
      this.search(this.id, query),
      (this.copies ??= this.copyMistakenFiles()),
    ]);
    const decoded = copies.tree ? await this.search(copies.tree, query, copies.paths) : [];
    const matches = plain.concat(decoded).sort(byPath);
    return { matches: matches.slice(0, query.limit), truncated: matches.length > query.limit };
  }

  private entries(): NonNullable<typeof this.listing> {
    return (this.listing ??= runGit(this.store.git, ['ls-tree', '-r', '-z', this.id]).then(
      (output) => {
        const sorted = parseTree(output).sort(byPath);
        return { sorted, named: new Map(sorted.map((entry) => [entry.path, entry])) };
      },
    ));
  }

  /** Finds one match more than the limit, which shows that there are more. */
  private async search(tree: string, query: GrepQuery, paths?: string[]): Promise<GrepMatch[]> {
    const matches: GrepMatch[] = [];
    let file: { path: string; lines: string[] } | undefined;
    const visit = async (name: string, line: number): Promise<boolean> => {
      const path = paths?.[Number(name)] ?? name;
      if (query.within?.(path) === false) return true;
      if (file?.path !== path) file = { path, lines: splitLines((await this.read(path)) ?? '') };
      const text = file.lines[line - 1];
      if (text !== undefined) matches.push({ path, line, text });
      return matches.length <= query.limit;
    };
    await gitGrep(this.store, { tree, query, visit, asText: paths !== undefined });
    return matches;
  }

  private async copyMistakenFiles(): Promise<Copies> {
    const args = ['grep', '-I', '--files-with-matches', '--null', '-e', '', this.id, '--'];
    const { status, stdout, stderr } = await tryGit(this.store.git, args);
    if (status !== 0 && status !== 1) throw new Error(`git grep failed: ${complaint(stderr)}`);
    const searchable = new Set(
      stdout
        .toString('latin1')
        .split('\0')
        .map((name) => decodePath(Buffer.from(name.slice(this.id.length + 1), 'latin1'))),
    );
    const found: { path: string; text: string }[] = [];
    for (const { path, kind } of await this.list()) {
      if (searchable.has(path) || kind === 'symlink') continue;
      // A partial clone may lack a large file, which must not stop the search of the rest.
      const text = await this.read(path).catch(() => null);
      if (text) found.push({ path, text });
    }
    const [tree] = found.length > 0 ? await this.store.writeNumberedTrees([found]) : [];
    return { tree, paths: found.map(({ path }) => path) };
  }
}
