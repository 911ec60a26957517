export const SUMMARY_MARKER = '<!-- quorum:summary -->';

export const withMarker = (text: string, marker: string): string => `${text}\n\n${marker}`;

/** Only the last line counts: a suggestion or a quote above it may hold any text. */
export const hasMarker = (text: string, marker: string): boolean =>
  text.trimEnd().endsWith(`\n${marker}`);
