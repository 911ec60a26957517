import type { PullComment } from '../../github/pulls/conversation.js';

const SUMMARY_MARKER = '<!-- quorum:summary -->';

export const withMarker = (text: string, marker: string): string => `${text}\n\n${marker}`;

/** Only the last line counts: a suggestion or a quote above it may hold any text. */
const hasMarker = (text: string, marker: string): boolean => text.trimEnd().endsWith(`\n${marker}`);

export const summaryBody = (report: string, block: string | null): string =>
  withMarker(block === null ? report : withMarker(report, block), SUMMARY_MARKER);

/** Only the line before the marker counts, whatever the report above it quotes. */
export function blockIn({ body }: PullComment): string | null {
  const line = body
    .trimEnd()
    .split(/[\r\n]+/)
    .at(-2);
  return line?.startsWith('<!-- quorum:ledger ') ? line : null;
}

/** One that is as we wrote it comes first, or an edit to a reply of ours could displace it. */
export function findSummary(comments: readonly PullComment[]): PullComment | undefined {
  const ours = comments.filter((comment) => comment.ours);
  return (
    ours.findLast(
      ({ edited, body }) => edited !== 'by-another' && hasMarker(body, SUMMARY_MARKER),
    ) ??
    ours.findLast(
      ({ edited, body }) => edited === 'by-another' && /<!-- quorum:(?:summary|ledger) /.test(body),
    )
  );
}
