// Commits, trees and diffs without git. As in git, an id follows from the content.
import { createHash } from 'node:crypto';
import { structuredPatch } from 'diff';
import type { Change, ChangedFile, DiffLine, Entry, Hunk } from '../../src/core/change/change.js';
import type { Tree as ReadableTree, Trees } from '../../src/core/change/tree.js';
import { fileAt, textOf, type File, type Tree } from './files.js';

interface Pair {
  path: string;
  base: Entry | null;
  head: Entry | null;
}

const KINDS: Record<string, DiffLine['kind']> = { '+': 'added', '-': 'removed', ' ': 'context' };

const sha = (text: string) => createHash('sha1').update(text).digest('hex');

function hunksOf(before: string, after: string): Hunk[] {
  return structuredPatch('a', 'b', before, after, '', '', { context: 3 }).hunks.map((hunk) => {
    let [base, head] = [hunk.oldStart, hunk.newStart];
    const lines = hunk.lines.map((row) => ({
      kind: KINDS[row.charAt(0)] ?? 'context',
      text: row.slice(1).replace(/\r$/, ''),
      baseLine: row.startsWith('+') ? null : base++,
      headLine: row.startsWith('-') ? null : head++,
    }));
    const above = before.split(/\r?\n/).slice(0, Math.max(0, hunk.oldStart - 1));
    return { heading: above.findLast((row) => /^[a-z]/.test(row))?.slice(0, 80) ?? '', lines };
  });
}

export class MemoryRepository {
  readonly #blobs = new Map<string, string>();
  readonly #commits = new Map<string, Tree>();

  #entry = (file: File): Entry => {
    const oid = sha(textOf(file));
    this.#blobs.set(oid, textOf(file));
    return { path: file.path, kind: 'file', oid };
  };

  commit(tree: Tree, parent = ''): string {
    const id = sha(parent + JSON.stringify(tree.map(this.#entry)));
    this.#commits.set(id, tree);
    return id;
  }

  open({ baseSha, headSha }: Omit<Change, 'files'>): { change: Change; trees: Trees } {
    const [base, head] = [this.#commits.get(baseSha), this.#commits.get(headSha)];
    if (!base || !head) throw new Error(`${base ? headSha : baseSha} is no commit.`);
    const pairs = head
      .map((file) => ({
        path: file.path,
        base: this.#entry(base[file.id] ?? file),
        head: this.#entry(file),
      }))
      .sort(byPath);
    return {
      change: { baseSha, headSha, files: this.compare(pairs) },
      trees: { base: this.#readable(base), head: this.#readable(head) },
    };
  }

  compare(pairs: readonly Pair[]): ChangedFile[] {
    const text = (entry: Entry | null) => this.#blobs.get(entry?.oid ?? '') ?? '';
    return pairs
      .filter(({ base, head }) => base?.oid !== head?.oid || base?.path !== head?.path)
      .map((pair) => ({
        ...pair,
        status: statusOf(pair),
        binary: null,
        remarks: [],
        hunks: hunksOf(text(pair.base), text(pair.head)),
      }));
  }

  #readable(tree: Tree): ReadableTree {
    const sorted = tree.toSorted(byPath);
    return {
      list: () => Promise.resolve(sorted.map(this.#entry)),
      read: (path) => {
        const file = fileAt(tree, path);
        return Promise.resolve(file ? textOf(file) : null);
      },
      // It serves the search for related code, which the scripted model has no use for.
      grep: () => Promise.resolve({ matches: [], truncated: false }),
    };
  }
}

const byPath = (a: { path: string }, b: { path: string }) => (a.path < b.path ? -1 : 1);

function statusOf({ base, head }: Pair): ChangedFile['status'] {
  if (!base || !head) return base ? 'deleted' : 'added';
  return base.path === head.path ? 'modified' : 'renamed';
}
