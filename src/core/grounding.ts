import {
  changedLines,
  findFile,
  lineOn,
  type Change,
  type ChangedFile,
  type Side,
} from './change.js';
import type { Candidate, ReportedFinding } from './finding.js';
import { findQuote, readingsOf, type Span } from './quotes.js';
import { splitLines, type Tree } from './tree.js';

/** What quotes are checked against. */
export interface Source {
  change: Change;
  trees: Record<Side, Pick<Tree, 'read'>>;
  /** What reviewers were told of a file besides its lines: its heading, a lock file's digest. */
  describe: (file: ChangedFile) => string;
}

export type Citation = Pick<ReportedFinding, 'path' | 'line' | 'side' | 'quote'>;

export interface Place extends Citation, Span {
  /** The first quoted line's own indentation. */
  indent: string;
}

/**
 * Finds a quote: in the named file, else in another changed file. A quote of the base is taken
 * from the head where it still stands there. One of the head is never taken from the base, or a
 * change could be blamed for the very line that it removes.
 */
export async function ground(citation: Citation, source: Source): Promise<Place | null> {
  const named = findFile(source.change, citation.path);
  const others = source.change.files.filter((file) => file !== named);
  for (const file of [named ?? citation.path, ...others]) {
    const inBase = citation.side === 'base' ? await findIn(file, 'base', citation, source) : null;
    if (inBase?.changed) return inBase.place;
    const found = (await findIn(file, 'head', citation, source)) ?? inBase;
    if (found) return found.place;
    const told = (quote: string) =>
      named && findQuote(quote, splitLines(source.describe(named))).length > 0;
    if (file === named && readingsOf(citation.quote).some(told)) {
      return { ...citation, path: named.path, line: 0, endLine: 0, whole: false, indent: '' };
    }
  }
  return null;
}

async function findIn(
  file: ChangedFile | string,
  side: Side,
  citation: Citation,
  { trees }: Source,
): Promise<{ place: Place; changed: boolean } | null> {
  const path = typeof file === 'string' ? file.replace(/^\.?\//, '') : file[side]?.path;
  const text = path === undefined ? null : await trees[side].read(path);
  if (path === undefined || text === null) return null;
  const lines = splitLines(text);
  for (const quote of readingsOf(citation.quote)) {
    const spans = findQuote(quote, lines);
    if (spans.length === 0) continue;
    const edited = new Set(
      typeof file === 'string' ? [] : changedLines(file).map((line) => lineOn(line, side)),
    );
    const changed = ({ line, endLine }: Span) =>
      lines.slice(line - 1, endLine).some((_, at) => edited.has(line + at));
    const exact = (span: Span) => span.line <= citation.line && citation.line <= span.endLine;
    // The stated line wins when it is right; after that a changed line, then the nearest.
    const distance = (span: Span) =>
      exact(span)
        ? 0
        : Math.abs(span.line - citation.line) + (changed(span) ? 0 : lines.length + citation.line);
    const span = spans.reduce((best, each) => (distance(each) < distance(best) ? each : best));
    const indent = /^\s*/.exec(lines[span.line - 1] ?? '')?.[0] ?? '';
    return { place: { ...span, path, side, quote, indent }, changed: changed(span) };
  }
  return null;
}

/** Sets a finding where its quote stands. A suggestion is kept only if it would apply cleanly. */
export function settle(finding: Candidate, { whole, indent, ...place }: Place): Candidate {
  // A mask or a spelt-out character must never be committed in place of the real text.
  const masked = `${place.quote}${finding.suggestion}`.includes('⟨');
  const applies = whole && place.side === 'head' && finding.suggestion.trim() !== '' && !masked;
  return { ...finding, ...place, suggestion: applies ? reindent(finding.suggestion, indent) : '' };
}

/** Models often drop the indentation of a suggestion's first line, or of all its lines. */
function reindent(suggestion: string, indent: string): string {
  const [first = '', ...rest] = splitLines(suggestion);
  if (/^\s/.test(first)) return [first, ...rest].join('\n');
  const flush = rest.some((line) => line.trim() !== '' && !line.startsWith(indent));
  return [
    indent + first,
    ...rest.map((line) => (flush && line !== '' ? indent + line : line)),
  ].join('\n');
}
