import type { ChangedFile, DiffLine } from '../../core/change.js';
import { excerptOf, wholeDiff } from '../../core/excerpt.js';
import type { Piece } from '../../core/reading/pieces.js';
import { spellOut } from '../../core/quotes.js';
import { SHARD_CHARACTERS, sizeOfPieces } from '../../core/reading/shards.js';
import { splitLines } from '../../core/tree.js';
import { shorten } from '../../core/wording.js';
import type { Material } from '../material.js';
import { quoted } from './fence.js';
import { headingOf } from './heading.js';

const MARKS = { added: '+', removed: '-', context: ' ' };
const SINCE = 'since the last review';
const LONGEST_CONTEXT_LINE = 200;
/** Characters of enclosing functions that a request may carry besides its diff. */
const SURROUNDINGS = { least: 16_000, shareOfDiff: 0.3 };

export const renderLine = ({ kind, text, baseLine, headLine }: DiffLine): string =>
  `${MARKS[kind]}${headLine ?? baseLine ?? ''}| ${spellOut(text)}`;

/** The pieces' lines in full, file by file, with line numbers and, if asked, enclosing functions. */
export async function renderDiff(
  pieces: readonly Piece[],
  { trees }: Material,
  { surroundings }: { surroundings: boolean },
): Promise<string> {
  // By comparison and not by path: a file can be shown against more than one earlier state.
  const byFile = new Map<ChangedFile, Piece[]>();
  for (const piece of pieces) {
    const own = byFile.get(piece.file);
    if (own) own.push(piece);
    else byFile.set(piece.file, [piece]);
  }
  const allowance = surroundings
    ? Math.max(SURROUNDINGS.least, SURROUNDINGS.shareOfDiff * sizeOfPieces(pieces))
    : 0;
  const files = await Promise.all(
    [...byFile].map(async ([file, own]) => {
      const { standIn = null, against } = own[0] ?? {};
      const heading = `=== ${headingOf(file, against === 'base' ? [] : [SINCE])}`;
      if (standIn !== null) return `${heading}\n${quoted(standIn)}`;

      const wanted = new Set(own.flatMap((piece) => piece.lines));
      const head = file.base && file.head ? await trees.head.read(file.path) : null;
      const stretches = excerptOf(
        wholeDiff(file, splitLines(head ?? '')),
        wanted,
        allowance / byFile.size,
      );
      const show = (line: DiffLine) =>
        renderLine(
          wanted.has(line) ? line : { ...line, text: shorten(line.text, LONGEST_CONTEXT_LINE) },
        );
      return `${heading}\n${stretches.map((lines) => lines.map(show).join('\n')).join('\n…\n')}`;
    }),
  );
  return files.join('\n\n');
}

export const fileDiffRows = (file: ChangedFile): string[] => [
  `=== ${headingOf(file)}`,
  ...file.hunks.flatMap((hunk) => ['…', ...hunk.lines.map(renderLine)]),
];

/** For an agent that need not read every line: a file that does not fit is only named. */
export function renderChange(files: readonly ChangedFile[]): string {
  let room = SHARD_CHARACTERS;
  const shown = files.map((file) => {
    const whole = fileDiffRows(file).join('\n');
    if (whole.length > room)
      return `=== ${headingOf(file)}: not shown; use read_file with side "diff"`;
    room -= whole.length;
    return whole;
  });
  return shown.join('\n\n');
}
