import type { ChangedFile } from '../change.js';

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

/** A changed file, with what only its whole text and the rest of the repository can tell. */
export interface RevealedFile extends ChangedFile {
  /** At the base or the head. */
  uses?: Use[];
  /** On either side. */
  activeContent?: ActiveContent;
  /** Set when the newest side is a Git LFS pointer. `binary` then describes what it points to. */
  lfsOid?: string;
  /** It left an exemption, or is run in a new way, so all that it holds counts as added. */
  isNew?: boolean;
}

/** The other names that symlinks give the file. */
export const linkNamesOf = ({ uses = [] }: RevealedFile): string[] =>
  uses.filter(({ kind }) => kind === 'symlink').map(({ path }) => path);
