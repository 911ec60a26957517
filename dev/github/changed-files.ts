import type { ScratchRepository } from '../scratch-repository.js';
import type { Anchor } from './records.js';

export interface ChangedFile {
  filename: string;
  previous_filename?: string;
  status: string;
  additions: number;
  deletions: number;
  changes: number;
  patch?: string;
}

// GitHub does not document where it drops a patch; it has been seen to at 2,081 changed lines.
const MAX_PATCH_LINES = 2000;
const MAX_PATCH_BYTES = 500_000;
const STATUSES: Record<string, string> = { A: 'added', D: 'removed', R: 'renamed', T: 'changed' };

export function changedFiles(repository: ScratchRepository, from: string, to: string) {
  const diff = (...options: string[]) => repository.git('diff', '-M', ...options, from, to);
  const fields = diff('--name-status', '-z').split('\0');
  const sections = `\n${diff()}`.split('\ndiff --git ').slice(1);
  const files: ChangedFile[] = [];
  while (fields.length > 1) {
    const letter = fields.shift()?.[0] ?? '';
    const [before = '', filename = before] = fields.splice(0, letter === 'R' ? 2 : 1);
    // git shows a change of type as a removal and an addition.
    const patch = sections
      .splice(0, letter === 'T' ? 2 : 1)
      .flatMap((section) => /\n(@@ .*)/s.exec(section)?.[1] ?? [])
      .join('\n');
    const count = (sign: string) => patch.split(`\n${sign}`).length - 1;
    const [additions, deletions] = [count('+'), count('-')];
    const changes = additions + deletions;
    const shown =
      patch && changes <= MAX_PATCH_LINES && Buffer.byteLength(patch) <= MAX_PATCH_BYTES;
    files.push({
      filename,
      ...(letter === 'R' && { previous_filename: before }),
      status: STATUSES[letter] ?? 'modified',
      additions,
      deletions,
      changes,
      ...(shown && { patch }),
    });
  }
  return files;
}

/** Why GitHub would refuse a review comment at this place, if it would. */
export function anchorFault(files: ChangedFile[], anchor: Anchor): string | undefined {
  const file = files.find(({ filename }) => filename === anchor.path);
  if (!file) return 'Path could not be resolved';
  const { line, side = 'RIGHT', start_line, start_side = side } = anchor;
  const hunk = hunkAt(file, side, line);
  if (hunk === -1) return 'Line could not be resolved';
  if (start_line === undefined) return undefined;
  if (hunkAt(file, start_side, start_line) !== hunk)
    return 'Start line must be part of the same hunk as the line';
  if (start_side === side && start_line >= Number(line))
    return 'Start line must precede the end line';
  return undefined;
}

function hunkAt({ patch = '' }: ChangedFile, side: string, line = 0): number {
  if (side !== 'LEFT' && side !== 'RIGHT') return -1;
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].findIndex(
    (header) => {
      const [start, length = '1'] = header.slice(side === 'LEFT' ? 1 : 3);
      return line >= Number(start) && line < Number(start) + Number(length);
    },
  );
}
