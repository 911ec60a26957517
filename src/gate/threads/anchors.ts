import {
  findFile,
  isChanged,
  lineOn,
  type Change,
  type DiffLine,
} from '../../core/change/change.js';
import type { Finding } from '../../core/findings/finding.js';
import type { Anchor } from '../../github/pulls/reviews.js';

type Place = Pick<Finding, 'path' | 'side' | 'line' | 'endLine'>;

/** The quoted lines that the diff shows, from one hunk: a range may not span two. */
function shownLines(place: Place, change: Change): DiffLine[] {
  const isQuoted = (line: DiffLine): boolean => {
    const number = lineOn(line, place.side);
    return number !== null && number >= place.line && number <= place.endLine;
  };
  const parts = (findFile(change, place.path)?.hunks ?? []).map(({ lines }) =>
    lines.filter(isQuoted),
  );
  return parts.find((part) => part.some(isChanged)) ?? parts.find((part) => part.length > 0) ?? [];
}

/** GitHub has removed lines on the LEFT, and all others on the RIGHT. */
function spanning(lines: DiffLine[], path: string): Anchor | null {
  const removed = lines.filter(({ kind }) => kind === 'removed');
  const side = removed.length > 0 ? 'LEFT' : 'RIGHT';
  const numbers =
    side === 'LEFT' ? removed.map((line) => line.baseLine) : lines.map((line) => line.headLine);
  const [startLine, line] = [numbers[0], numbers.at(-1)];
  return startLine && line ? { path, side, startLine, line } : null;
}

/** Where a finding can stand in the diff; null when none of its lines is there. */
export const anchorOf = (place: Place, change: Change): Anchor | null =>
  spanning(shownLines(place, change), findFile(change, place.path)?.path ?? place.path);

/**
 * One changed line, which GitHub's diff holds however it draws its hunks. A file with remarks is
 * left out, as GitHub may show no lines of it.
 */
export function cautiousAnchorOf(place: Place, change: Change): Anchor | null {
  const file = findFile(change, place.path);
  if (!file || file.remarks.length > 0) return null;
  return spanning(shownLines(place, change).filter(isChanged).slice(0, 1), file.path);
}

/** A suggestion replaces every anchored line, so those must be exactly the quoted ones. */
export const fitsSuggestion = (place: Place, anchor: Anchor): boolean =>
  place.side === 'head' &&
  anchor.side === 'RIGHT' &&
  anchor.startLine === place.line &&
  anchor.line === place.endLine;
