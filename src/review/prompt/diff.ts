import { quoted } from '../../agent/data.js';
import type { DiffLine } from '../../core/change/change.js';
import { excerptOf, wholeDiff } from '../../core/change/excerpt.js';
import { splitLines } from '../../core/change/tree.js';
import { groupBy } from '../../core/group.js';
import type { Piece } from '../../core/reading/pieces.js';
import { sizeOfPieces } from '../../core/reading/shards.js';
import { shorten } from '../../core/wording.js';
import type { PreparedChange } from '../prepare/prepare.js';
import { fileHeading, renderLine } from '../../agent/diff.js';

const SINCE = 'since the last review';
const LONGEST_CONTEXT_LINE = 200;
/** Characters of enclosing functions that a request may carry besides its diff. */
const SURROUNDINGS = { least: 16_000, shareOfDiff: 0.3 };

/** The pieces' lines in full, file by file, with line numbers and, if asked, enclosing functions. */
export async function renderDiff(
  pieces: readonly Piece[],
  { trees }: PreparedChange,
  { surroundings }: { surroundings: boolean },
): Promise<string> {
  // By comparison and not by path: a file can be shown against more than one earlier state.
  const byFile = groupBy(pieces, ({ file }) => file);
  const allowance = surroundings
    ? Math.max(SURROUNDINGS.least, SURROUNDINGS.shareOfDiff * sizeOfPieces(pieces))
    : 0;
  const files = await Promise.all(
    [...byFile].map(async ([file, own]) => {
      const { standIn = null, against } = own[0] ?? {};
      const heading = `=== ${fileHeading(file, against === 'base' ? [] : [SINCE])}`;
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
