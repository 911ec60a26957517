import {
  isChanged,
  lineOn,
  pathsOf,
  type ChangedFile,
  type DiffLine,
  type Hunk,
} from '../change/change.js';
import type { Candidate } from '../findings/finding.js';

/**
 * The unit of reading: a run of changed lines, or a part of a long run. A file whose change has
 * no lines to show, such as a rename, is one piece without lines.
 */
export interface Piece {
  file: ChangedFile;
  lines: DiffLine[];
  /** Text that is read in place of the file's lines, such as a lock file's digest. */
  standIn: string | null;
  /** What `file` compares the head with: the base, or a head that was read earlier. */
  against: 'base' | 'earlier head';
  /** What it takes up in a request, in characters. */
  size: number;
}

const LONGEST_LINE = 20_000;
const PIECE = { mostLines: 80, mostCharacters: 24_000 };
const GUTTER = 8;

/** Carries an overlong changed line on over several rows, so that shards can share it out. */
function foldLongLines(file: ChangedFile): ChangedFile {
  const isLong = (line: DiffLine) => isChanged(line) && line.text.length > LONGEST_LINE;
  if (!file.hunks.some((hunk) => hunk.lines.some(isLong))) return file;
  const row = new RegExp(`[^]{1,${LONGEST_LINE}}`, 'gu');
  const fold = (line: DiffLine) =>
    isLong(line) ? [...line.text.matchAll(row)].map(([text]) => ({ ...line, text })) : [line];
  return {
    ...file,
    hunks: file.hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.flatMap(fold) })),
  };
}

export function piecesOf(
  changed: ChangedFile,
  standIn: string | null = null,
  against: Piece['against'] = 'base',
): Piece[] {
  const file = foldLongLines(changed);
  const heading = 2 * file.path.length + 40;
  if (standIn !== null || file.hunks.length === 0)
    return [{ file, lines: [], standIn, against, size: heading + (standIn?.length ?? 0) }];
  return file.hunks
    .flatMap((hunk) => spansOf(hunk).map(([start, end]) => ({ hunk, start, end })))
    .map(({ hunk, start, end }, index) => {
      const lines = hunk.lines.slice(start, end);
      const size = hunk.lines
        .slice(Math.max(0, start - 3), end + 3)
        .map((line) => (lines.includes(line) ? line.text.length : Math.min(line.text.length, 200)))
        .reduce((sum, length) => sum + GUTTER + length, index === 0 ? heading : 0);
      return { file, lines, standIn, against, size };
    });
}

/** Whether a place in the code takes in any of a piece's lines. */
export function touches(
  { file, lines }: Piece,
  { path, side, line, endLine }: Pick<Candidate, 'path' | 'side' | 'line' | 'endLine'>,
): boolean {
  if (!pathsOf(file).includes(path)) return false;
  const within = (number: number | null) => number !== null && number >= line && number <= endLine;
  return line === 0 || lines.length === 0 || lines.some((each) => within(lineOn(each, side)));
}

function spansOf({ lines }: Hunk): [number, number][] {
  const spans: [number, number][] = [];
  let [start, characters] = [0, 0];
  lines.forEach((line, index) => {
    if (!isChanged(line)) {
      start = index + 1;
      return;
    }
    characters += line.text.length;
    const next = lines[index + 1];
    const full = index + 1 - start >= PIECE.mostLines || characters >= PIECE.mostCharacters;
    if (!next || !isChanged(next) || full) {
      spans.push([start, index + 1]);
      [start, characters] = [index + 1, 0];
    }
  });
  return spans;
}
