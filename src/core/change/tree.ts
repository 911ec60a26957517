import type { Change, ChangedFile, Commits, Entry, EntryPair, Side } from './change.js';

export interface GrepQuery {
  /** A regular expression, or plain text when `literal` is set. */
  patterns: readonly string[];
  literal?: boolean;
  wholeWords?: boolean;
  /** Only paths that pass are searched. */
  within?: (path: string) => boolean;
  /** The only files that a pattern may meet, each with the text to search, or null for its own. */
  files?: ReadonlyMap<string, string | null>;
  limit: number;
}

export interface GrepMatch {
  path: string;
  line: number;
  text: string;
}

/** The files of one commit, read-only. A path is a name in the tree and never reaches a disk. */
export interface Tree {
  /** Every entry, sorted by path. */
  list(): Promise<readonly Entry[]>;
  /**
   * The decoded text with its own line endings and no byte-order mark; a symlink gives its
   * target's name. Null for a missing path, a submodule or binary content.
   */
  read(path: string): Promise<string | null>;
  /** Matches in path order. Rejects, saying why, when a pattern is invalid or too costly. */
  grep(query: GrepQuery): Promise<{ matches: GrepMatch[]; truncated: boolean }>;
}

export type Trees = Record<Side, Tree>;

/** Reaches the earlier states of a change. */
export interface Archive {
  /** Rejects when the commits cannot be had. */
  open(commits: Commits): Promise<{ change: Change; trees: Trees }>;
  /** Compares blobs of the states that have been opened, in the order given. */
  compare(pairs: readonly EntryPair[]): Promise<ChangedFile[]>;
}

/** Lines of a file, from 1, and the commit that last wrote them. */
export interface BlamedLines {
  from: number;
  to: number;
  commit: string;
  /** As 2026-01-31. */
  date: string;
  message: string;
}

/** For each file, who wrote at least its `lines`, which are in order, as they stand in `commit`. */
export type Blame = (
  commit: string,
  files: readonly { path: string; lines: readonly number[] }[],
) => Promise<BlamedLines[][]>;

/** Lines as git counts them, without their endings. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
