import type { Assignment } from '../../core/assignments.js';
import type { Ledger } from '../../core/ledger.js';
import type { Piece } from '../../core/pieces.js';
import { piecesByDigest } from '../../core/rereview/reading.js';
import { groupByPath } from '../../core/shards.js';
import { rereviewRules } from '../roles.js';
import { fence, inline, jsonRows, section } from './fence.js';

const MOST_LISTED = 60;

/** What a reviewer needs to know of earlier rounds. Nothing, in a first review. */
export function earlierRounds(
  { role, pieces, rechecks, judgesRequirements }: Assignment,
  ledger: Ledger,
): string[] {
  const remembered = piecesByDigest(ledger);
  const unread = pieces.filter(({ digest }) => !remembered.get(digest)?.readBy.includes(role));
  const paths = groupByPath(pieces);
  const known = ledger.findings
    .filter(({ path, status, memory }) => paths.has(path) && memory.stands && status !== 'fixed')
    .filter(
      (finding) =>
        !rechecks.includes(finding) && (finding.status !== 'dismissed' || finding.verification),
    )
    .slice(0, MOST_LISTED)
    .map(({ id, status, path, line, title }) => ({ known: id, status, path, line, title }));
  const toRecheck = rechecks.map(
    ({ id, path, line, side, quote, severity, title, explanation, clearsWhen, memory }) => ({
      recheck: id,
      ...{ path, line, side, quote, quoteStillThere: memory.stands },
      ...{ severity, title, explanation, clearsWhen },
    }),
  );
  const table = judgesRequirements
    ? ledger.requirements.map(({ text, status, evidence }) => ({ text, status, evidence }))
    : [];
  const withdrawn = ledger.withdrawn.slice(0, MOST_LISTED).map((path) => `- ${inline(path)}`);

  const readBefore = [...remembered.values()].some(({ passedBy }) => passedBy.includes(role));
  const sections = [
    section(
      'New since your last reading',
      readBefore && unread.length < pieces.length ? rangesOf(unread) : '',
    ),
    section(
      'Files from which edits were taken back',
      withdrawn.length === 0 ? '' : fence(withdrawn.join('\n')),
    ),
    section('Findings to recheck', jsonRows(toRecheck)),
    section('Findings already known', jsonRows(known)),
    section('Your earlier requirements table', jsonRows(table)),
  ];
  return readBefore || rechecks.length > 0 ? [rereviewRules(), ...sections] : sections;
}

function rangesOf(pieces: readonly Piece[]): string {
  if (pieces.length === 0) return 'No line.';
  const rows = [...groupByPath(pieces)].map(([path, own]) => {
    const starts = own.flatMap(({ lines: [first] }) =>
      first ? [first.headLine === null ? `-${first.baseLine ?? 0}` : `+${first.headLine}`] : [],
    );
    return `- ${inline(path)}${starts.length === 0 ? '' : `: the changed lines from ${starts.join(', ')}`}`;
  });
  return fence(rows.join('\n'));
}
