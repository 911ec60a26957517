import { posix } from 'node:path';
import type { Use } from '../change/change.js';

/** Linux gives up after as many. */
const MOST_HOPS = 40;
const AFTER_AT = /@((?:\\ |\S)+)/g;
/** Where a path may end and the sentence go on, even in a script that has no spaces. */
const POSSIBLE_END =
  /(?<=[\p{L}\p{N}])[^\p{L}\p{N}/]|(?<=\w)\P{ASCII}|(?<=\/)[^\p{L}\p{N}](?![^/.]*[/.]\w)/gu;
const MOST_ENDS = 30;

/** Every path that an agent could take to follow an `@`. Doubt counts as an import. */
function importsIn(text: string): string[] {
  const words = [...text.matchAll(AFTER_AT)].flatMap(([, word = '']) => [word, ...word.split('@')]);
  return [...new Set(words)].flatMap((word) => {
    const path = word.replaceAll('\\ ', ' ').slice(0, 1000);
    const ends = [...path.matchAll(POSSIBLE_END)].slice(0, MOST_ENDS);
    const bare = path.replace(/#.*|[.,;:!?*_`"'<>()[\]]+$/, '');
    return [path, bare, ...ends.map(({ index }) => path.slice(0, index))].filter(Boolean);
  });
}

/** Paths are compared as macOS and Windows do, so a link in another letter case still counts. */
export const folded = (path: string): string => path.normalize().toLowerCase();

/** The path itself and each folder above it, up to the root, which is empty. */
function selfAndFolders(path: string): string[] {
  const names = path.split('/');
  return ['', ...names.map((_, at) => names.slice(0, at + 1).join('/'))];
}

/** The symlinks and the imports of one commit, and the files that they lead to. */
export class Links {
  private readonly targets: Map<string, string>;
  /** By the folded path of the file or folder that is reached. */
  private readonly reached = new Map<string, Use[]>();

  /** Takes each symlink's path and its text. */
  constructor(symlinks: readonly (readonly [path: string, target: string])[]) {
    this.targets = new Map(symlinks.map(([path, target]) => [folded(path), target]));
    for (const [path, target] of symlinks) {
      const end = this.resolve(path);
      for (const each of end === null ? this.waysBackIn(target) : [end])
        this.add(each, { kind: 'symlink', path });
    }
  }

  /** Where a path ends once every symlink is followed. Null outside the repository, or in a loop. */
  resolve(path: string): string | null {
    const ahead = path.split('/').reverse();
    const behind: string[] = [];
    let hops = 0;
    for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
      if (name === '' || name === '.') continue;
      if (name === '..') {
        if (behind.pop() === undefined) return null;
        continue;
      }
      const target = this.targets.get(folded([...behind, name].join('/')));
      if (target === undefined) behind.push(name);
      else if (target.startsWith('/') || ++hops > MOST_HOPS) return null;
      else ahead.push(...target.split('/').reverse());
    }
    return behind.join('/');
  }

  /** Records each `@path` in the text at `from` as a use by `instructions`, and returns the paths. */
  addImports(instructions: string, from: string, text: string): string[] {
    const written = importsIn(text);
    // Agents differ on whether a path starts at the importing file or at the root.
    const folders = [posix.dirname(from), posix.dirname(this.resolve(from) ?? from), '.'];
    const candidates = written.flatMap((path) => folders.map((folder) => `${folder}/${path}`));
    const ends = new Set<string>();
    for (const path of new Set(candidates)) {
      const end = this.resolve(path);
      if (!end) continue;
      // Without a slash, a word such as `@docs` is a mention, and reaches no folder's files.
      this.add(path.endsWith('/') ? end : `${end}/`, { kind: 'import', path: instructions });
      ends.add(end);
    }
    return [...ends];
  }

  usesOf(path: string): Use[] {
    if (this.reached.size === 0) return [];
    const direct = this.direct(path);
    // A symlink can itself stand in a folder that another one leads to.
    const further = direct.flatMap((use) =>
      use.kind === 'symlink' ? this.direct(use.path, use.throughRoot) : [],
    );
    return [...direct, ...further];
  }

  private direct(path: string, throughRoot = false): Use[] {
    return [...selfAndFolders(path), `${path}/`].flatMap((start) =>
      (this.reached.get(folded(start)) ?? []).map((use) =>
        use.kind === 'symlink'
          ? {
              ...use,
              path: posix.join(use.path, path.slice(start.length)),
              throughRoot: throughRoot || start === '',
            }
          : use,
      ),
    );
  }

  /** A link that leaves the checkout may come back in, as `/srv/app/docs/a.md` does. */
  private waysBackIn(target: string): string[] {
    const names = posix.normalize(target).split('/');
    return names.flatMap((_, at) => {
      const end = this.resolve(names.slice(at).join('/'));
      return end ? `${end}/` : [];
    });
  }

  /** An `end` with a closing slash reaches that very file, and nothing below a folder of the name. */
  private add(end: string, use: Use): void {
    const uses = this.reached.get(folded(end)) ?? [];
    if (uses.at(-1)?.path !== use.path) uses.push(use);
    this.reached.set(folded(end), uses);
  }
}
