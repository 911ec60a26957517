import { createHash } from 'node:crypto';
import type { Finding } from '../core/finding.js';

export const SUMMARY_MARKER = '<!-- quorum:summary -->';

/** Knows a finding by the code that it quotes, since lines move and a model rewords. */
export function findingMarker({ path, side, quote }: Finding): string {
  const identity = JSON.stringify([path, side, quote.replace(/\s+/g, '')]);
  const fingerprint = createHash('sha256').update(identity).digest('hex').slice(0, 16);
  return `<!-- quorum:finding ${fingerprint} -->`;
}

export const withMarker = (text: string, marker: string): string => `${text}\n\n${marker}`;

/** Only the last line counts: a suggestion above it may hold any text. */
export const hasMarker = (text: string, marker: string): boolean => text.trimEnd().endsWith(marker);
