import {
  isChanged,
  lineOn,
  pathsOf,
  type ChangedFile,
  type DiffLine,
  type Hunk,
} from './change.js';
import { digestOf } from './digest.js';
import type { Candidate } from './finding.js';

/**
 * The unit of reading: a run of changed lines, or a part of a long run. A file whose change has
 * no lines to show, such as a rename, is one piece without lines.
 */
export interface Piece {
  file: ChangedFile;
  lines: DiffLine[];
  /** Free of line numbers, so it outlives a rebase. It changes when the lines move in the file. */
  digest: string;
  /** What it takes up in a request, in characters. */
  size: number;
}

const LONGEST_LINE = 20_000;
const PIECE = { fewestLines: 12, mostLines: 80, mostCharacters: 24_000 };
const GUTTER = 8;

/** Carries an overlong changed line on over several rows, so that shards can share it out. */
export function foldLongLines(file: ChangedFile): ChangedFile {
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

/** `standIn` is text that is read in place of the file's lines, such as a lock file's digest. */
export function piecesOf(file: ChangedFile, standIn: string | null = null): Piece[] {
  const identity = [file.path, file.base?.path, file.base?.kind, file.head?.kind, file.remarks];
  const heading = 2 * file.path.length + 40;
  if (standIn !== null || file.hunks.length === 0) {
    // A stand-in may name whole blobs, which a rebase changes; the edits behind it stay the same.
    const edits =
      standIn === null ? file.binary && file.head?.oid : piecesOf(file).map(({ digest }) => digest);
    const digest = digestOf(identity, edits);
    return [{ file, lines: [], digest, size: heading + (standIn?.length ?? 0) }];
  }
  const seen = new Map<string, number>();
  return file.hunks.flatMap((hunk) =>
    spansOf(hunk).map(([start, end]) => {
      const lines = hunk.lines.slice(start, end);
      const content = digestOf(
        identity,
        hunk.heading,
        lines.map(({ kind, text }) => [kind, text]),
        landmark(hunk, start - 1, -1),
        landmark(hunk, end, 1),
      );
      // Equal edits in equal surroundings are still separate edits.
      const twins = seen.get(content) ?? 0;
      seen.set(content, twins + 1);
      const around = hunk.lines.slice(Math.max(0, start - 3), end + 3);
      const size = around.reduce(
        (sum, line) =>
          sum +
          GUTTER +
          (lines.includes(line) ? line.text.length : Math.min(line.text.length, 200)),
        seen.size === 1 ? heading : 0,
      );
      return { file, lines, digest: twins === 0 ? content : digestOf(content, twins), size };
    }),
  );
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
    const length = index + 1 - start;
    const full = length >= PIECE.mostLines || characters >= PIECE.mostCharacters;
    if (!next || !isChanged(next) || full || (length >= PIECE.fewestLines && endsPiece(line))) {
      spans.push([start, index + 1]);
      [start, characters] = [index + 1, 0];
    }
  });
  return spans;
}

/** True for about one line in sixteen, by content alone, so an edit moves only nearby cuts. */
function endsPiece({ text }: DiffLine): boolean {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return text.trim().length > 3 && Math.imul(hash, 0x9e3779b1) >>> 28 === 0;
}

/** The nearest line with a word in it: a brace or a blank says nothing of where an edit stands. */
function landmark({ lines }: Hunk, from: number, step: 1 | -1): string {
  for (let at = from; Math.abs(at - from) < 3; at += step) {
    const text = lines[at]?.text ?? '';
    if (/[\p{L}\p{N}]/u.test(text)) return text;
  }
  return '';
}
