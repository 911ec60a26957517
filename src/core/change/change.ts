import { Type, type Static } from 'typebox';
import { COMMIT } from '../schema.js';

export type Side = 'head' | 'base';

/** One path in a git tree. */
export interface Entry {
  path: string;
  kind: 'file' | 'executable' | 'symlink' | 'submodule';
  /** The blob's id, or the commit's for a submodule. */
  oid: string;
}

export interface DiffLine {
  kind: 'added' | 'removed' | 'context';
  /** Without its line ending. */
  text: string;
  /** Counted from 1; null on the side that lacks the line. */
  baseLine: number | null;
  headLine: number | null;
}

export interface Hunk {
  /** The nearest declaration above the hunk, as git names it. May be empty. */
  heading: string;
  lines: DiffLine[];
}

export interface ChangedFile {
  /** The path at the head, or at the base for a deleted file. */
  path: string;
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  base: Entry | null;
  head: Entry | null;
  /**
   * Set when the newest side is not text in any encoding; `format` is what its first bytes say
   * ("png", "zip", "elf"…, or "unknown"). Its hunks show only text that it replaced.
   */
  binary: { format: string; bytes: number } | null;
  /** What the hunks cannot show: "line endings changed from LF to CRLF", "encoded as UTF-16". */
  remarks: string[];
  hunks: Hunk[];

  // What only its whole text and the rest of the repository can tell, set by `revealChange`.
  /** At the base or the head. */
  uses?: Use[];
  /** On either side. */
  activeContent?: ActiveContent;
  /** Set when the newest side is a Git LFS pointer. `binary` then describes what it points to. */
  lfsOid?: string;
  /** It left an exemption, or is run in a new way, so all that it holds counts as added. */
  isNew?: boolean;
}

/** A file's two sides, before they are compared. */
export type EntryPair = Pick<ChangedFile, 'path' | 'base' | 'head'>;

/** A merge base and a head, which settle a change. */
export const COMMITS = Type.Object({
  baseSha: COMMIT,
  headSha: COMMIT,
});
export type Commits = Static<typeof COMMITS>;

/** Everything between the merge base and the head. */
export interface Change extends Commits {
  files: ChangedFile[];
}

export const isChanged = (line: DiffLine): boolean => line.kind !== 'context';

export const changedLines = (file: Pick<ChangedFile, 'hunks'>): DiffLine[] =>
  file.hunks.flatMap((hunk) => hunk.lines.filter(isChanged));

export const countChangedLines = (files: readonly Pick<ChangedFile, 'hunks'>[]): number =>
  files.reduce((sum, file) => sum + changedLines(file).length, 0);

/** Both paths of a rename, otherwise the one. */
export const pathsOf = (file: ChangedFile): string[] => [
  ...new Set([file.path, file.base?.path ?? file.path]),
];

export const lineOn = (line: DiffLine, side: Side): number | null =>
  side === 'head' ? line.headLine : line.baseLine;

export const findFile = (change: Change, path: string): ChangedFile | undefined =>
  change.files.find((file) => file.path === path) ??
  change.files.find((file) => file.base?.path === path);

/** Another way to a file: a symlink to it or its folder, or an import in an agent's instructions. */
export interface Use {
  kind: 'symlink' | 'import';
  /** The name that a symlink gives the file, or the instructions that import it. */
  path: string;
  /** By way of a symlink to the root, which gives every file a second name. */
  throughRoot?: boolean;
}

/** What makes a document more than writing. */
export interface ActiveContent {
  name: string;
  /** It is a program, and not only an order to the tool that builds the pages. */
  runs: boolean;
}

/** The other names that symlinks give the file. */
export const linkNamesOf = ({ uses = [] }: ChangedFile): string[] =>
  uses.filter(({ kind }) => kind === 'symlink').map(({ path }) => path);
