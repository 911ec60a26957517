import type { Entry } from '../core/change/change.js';
import { splitLines, type GrepMatch, type GrepQuery, type Tree } from '../core/change/tree.js';
import { byPath, decodePath, parseTree } from './entries.js';
import { gitGrep } from './grep.js';
import { complaint, runGit, tryGit } from './process.js';
import type { Store } from './store.js';

/** Of the paths on one command line, well within what Windows takes. */
const MOST_PATH_CHARACTERS = 20_000;

/** A flat tree, whose files are named by their place in `paths`. */
interface Numbered {
  tree: string | undefined;
  paths: string[];
}

/** The trees that are made of one such map are kept for the next search. */
type Files = NonNullable<GrepQuery['files']>;

export class GitTree implements Tree {
  private listing: Promise<{ sorted: Entry[]; named: Map<string, Entry> }> | undefined;
  private plainPaths: Promise<Set<string>> | undefined;
  private copies: Promise<Numbered> | undefined;
  private readonly chosen = new WeakMap<Files, Promise<Numbered[]>>();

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
    const { files } = query;
    const searches = files
      ? (await this.treesOf(files)).map(({ tree, paths }) => this.search(tree, query, paths))
      : [
          this.search(this.id, query),
          (this.copies ??= this.copyMistakenFiles()).then(({ tree, paths }) =>
            this.search(tree, query, paths),
          ),
        ];
    // In order, so that the same search always fails in the same way.
    const matches: GrepMatch[] = [];
    for (const found of await Promise.allSettled(searches)) {
      if (found.status === 'rejected') throw found.reason;
      matches.push(...found.value);
    }
    matches.sort(byPath);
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
  private async search(
    tree: string | undefined,
    query: GrepQuery,
    paths?: string[],
  ): Promise<GrepMatch[]> {
    if (tree === undefined) return [];
    const matches: GrepMatch[] = [];
    let file: { path: string; lines: string[] } | undefined;
    const visit = async (name: string, line: number): Promise<boolean> => {
      const path = paths?.[Number(name)] ?? name;
      if (query.within?.(path) === false) return true;
      if (file?.path !== path)
        file = { path, lines: splitLines(query.files?.get(path) ?? (await this.read(path)) ?? '') };
      const text = file.lines[line - 1];
      if (text !== undefined) matches.push({ path, line, text });
      return matches.length <= query.limit;
    };
    const only = paths ? null : await this.fewPathsIn(query);
    if (only?.length === 0) return [];
    await gitGrep(this.store, { tree, query, only, visit, asText: paths !== undefined });
    return matches;
  }

  /** Naming them to git keeps a search of one folder from running out of time on a large tree. */
  private async fewPathsIn({ within }: GrepQuery): Promise<string[] | null> {
    if (!within) return null;
    const paths = (await this.list()).map(({ path }) => path).filter(within);
    const line = paths.join(' ');
    // A name that is not UTF-8 cannot be given as an argument.
    return line.length > MOST_PATH_CHARACTERS || line.includes('\ufffd') ? null : paths;
  }

  /** The files that git takes for text. */
  private async findPlainPaths(): Promise<Set<string>> {
    const args = ['grep', '-I', '--files-with-matches', '--null', '-e', '', this.id, '--'];
    const { status, stdout, stderr } = await tryGit(this.store.git, args);
    if (status !== 0 && status !== 1) throw new Error(`git grep failed: ${complaint(stderr)}`);
    return new Set(
      stdout
        .toString('latin1')
        .split('\0')
        .map((name) => decodePath(Buffer.from(name.slice(this.id.length + 1), 'latin1'))),
    );
  }

  /** Decoded copies of the text files that git takes for binary. */
  private async copyMistakenFiles(): Promise<Numbered> {
    const plain = await (this.plainPaths ??= this.findPlainPaths());
    return this.copy((await this.list()).filter(({ path }) => !plain.has(path)));
  }

  private treesOf(files: Files): Promise<Numbered[]> {
    const build = async () => {
      const plain = await (this.plainPaths ??= this.findPlainPaths());
      const entries = (await this.list()).filter(({ path }) => files.has(path));
      const isAsStored = ({ path }: Entry) => plain.has(path) && files.get(path) === null;
      const others = entries.filter((entry) => !isAsStored(entry));
      return Promise.all([this.link(entries.filter(isAsStored)), this.copy(others, files)]);
    };
    const trees = this.chosen.get(files) ?? build();
    this.chosen.set(files, trees);
    return trees;
  }

  /** Not by fast-import, whose time grows with the square of a folder's size. */
  private async link(entries: readonly Entry[]): Promise<Numbered> {
    const rows = entries.map(
      ({ oid }, at) => `100644 blob ${oid}\t${String(at).padStart(8, '0')}\n`,
    );
    const tree = await runGit(this.store.git, ['mktree'], { input: Buffer.from(rows.join('')) });
    return { tree: tree.toString().trim(), paths: entries.map(({ path }) => path) };
  }

  private async copy(entries: readonly Entry[], files?: Files): Promise<Numbered> {
    const found: { path: string; text: string }[] = [];
    for (const { path, kind } of entries) {
      if (kind === 'symlink') continue;
      // A partial clone may lack a large file, which must not stop the search of the rest.
      const text = files?.get(path) ?? (await this.read(path).catch(() => null));
      if (text) found.push({ path, text });
    }
    const [tree] = found.length > 0 ? await this.store.writeNumberedTrees([found]) : [];
    return { tree, paths: found.map(({ path }) => path) };
  }
}
