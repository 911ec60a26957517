import { asData, inline, jsonRows, section } from '../../agent/data.js';
import { numberedPlaces } from '../../core/findings/identity.js';
import {
  shownFinding,
  type RememberedFinding,
  type RememberedPlace,
} from '../../core/findings/life.js';
import type { Assignment } from '../../core/reading/assignments.js';
import type { Piece } from '../../core/reading/pieces.js';
import { isMarked } from '../../core/reading/record.js';
import { groupByPath } from '../../core/reading/shards.js';
import type { Recalled } from '../prepare/recall.js';
import { rereviewRules } from '../reviewers/prompts.js';

const MOST_LISTED = 60;

/** What a reviewer needs to know of earlier rounds. Nothing, in a first review. */
export function earlierRounds(
  { role, pieces, rechecks, judgesRequirements }: Assignment,
  { ledger, reading }: Recalled,
): string[] {
  const unread = pieces.filter(
    (piece) => piece.against === 'base' && !isMarked(reading.read, role, piece),
  );
  const paths = groupByPath(pieces);
  const known = ledger.findings
    .filter(
      (each) => !rechecks.includes(each) && ['open', 'waived', 'refuted'].includes(each.state),
    )
    .flatMap((finding) =>
      finding.places
        .filter(({ path, stands }) => paths.has(path) && stands)
        .map(({ path, line, title }) => {
          const { id, status } = shownFinding(finding);
          return { known: id, status, path, line, title };
        }),
    )
    .slice(0, MOST_LISTED);
  const table = judgesRequirements
    ? ledger.requirements.map(({ text, status, evidence }) => ({ text, status, evidence }))
    : [];

  const someRead = pieces.some((piece) => isMarked(reading.read, role, piece));
  const sections = [
    section('New since your last reading', someRead ? rangesOf(unread) : ''),
    section('Findings to recheck', jsonRows(rechecks.map(rowOf))),
    section('Findings already known', jsonRows(known)),
    section('Your earlier requirements table', jsonRows(table)),
  ];
  const isAgain = reading.passed.has(role) || pieces.some(({ against }) => against !== 'base');
  return isAgain || rechecks.length > 0 ? [rereviewRules(), ...sections] : sections;
}

function rowOf(finding: RememberedFinding): object {
  const wording = ({ severity, category, title, explanation, clearsWhen }: RememberedPlace) => ({
    severity,
    category,
    title,
    explanation,
    clearsWhen,
  });
  const [first, ...others] = numberedPlaces(finding).map(({ key, lead, all }) => {
    const { path, line, side, quote, stands } = lead;
    const alsoSaid = all.filter(({ title }) => title !== lead.title).map(wording);
    const place = { path, line, side, quote, quoteStillThere: stands, ...wording(lead) };
    return { key, place: { ...place, ...(alsoSaid.length > 0 && { alsoSaid }) } };
  });
  const otherPlaces = others.map(({ key, place }) => ({ id: key, ...place }));
  return { recheck: finding.id, ...first?.place, ...(others.length > 0 && { otherPlaces }) };
}

function rangesOf(pieces: readonly Piece[]): string {
  if (pieces.length === 0) return 'No line of "Diff".';
  const rows = [...groupByPath(pieces)].map(([path, own]) => {
    const starts = own.flatMap(({ lines: [first] }) =>
      first ? [first.headLine === null ? `-${first.baseLine ?? 0}` : `+${first.headLine}`] : [],
    );
    return `- ${inline(path)}${starts.length === 0 ? '' : `: the changed lines from ${starts.join(', ')}`}`;
  });
  return asData(rows.join('\n'));
}
