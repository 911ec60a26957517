import type { Finding } from '../../core/findings/finding.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { hexDigest } from '../status/stamps.js';

/** What the last line of an inline comment records of its finding. */
export interface ThreadMarker {
  id: string;
  /** Of the quoted code, since lines move and a model rewords. */
  fingerprint: string;
  /** Ids start again when the ledger is lost, so one names a finding only within its era. */
  era: string;
  status: string;
  /** The severity, and whether it gates. */
  grade: string;
}

/** Only the last line counts: a suggestion above it may hold any text. */
const MARKER = /<!-- quorum:finding (\w+) (\w+) (\w+) (\w+) ([\w-]+) -->$/;

const digest = (text: string): string => hexDigest(text).slice(0, 16);

/** Null when the history knows of no lost ledger. */
export function eraOf({ history }: Pick<ReviewResult, 'history'>): string | null {
  const reset = history.findLast(({ kind }) => kind === 'reset');
  return reset ? digest(reset.at) : null;
}

export const markerOf = (finding: Finding, era: string | null): ThreadMarker => ({
  id: finding.id,
  fingerprint: digest(`${finding.side} ${finding.quote.replace(/\s+/g, '')}`),
  era: era ?? 'first',
  status: finding.status,
  grade: `${finding.severity}-${finding.gating ? 'gating' : 'optional'}`,
});

export const marked = (text: string, marker: ThreadMarker): string =>
  `${text}\n\n<!-- quorum:finding ${marker.id} ${marker.fingerprint} ${marker.era} ${marker.status} ${marker.grade} -->`;

export function readMarked(body: string): { text: string; marker: ThreadMarker } | null {
  const match = MARKER.exec(body.trimEnd());
  if (!match) return null;
  const [, id = '', fingerprint = '', era = '', status = '', grade = ''] = match;
  const text = body.slice(0, match.index).trimEnd();
  return { text, marker: { id, fingerprint, era, status, grade } };
}
