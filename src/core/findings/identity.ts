// When two reports are one finding. Doubt makes them two, which costs a verification at most.
import { byStrictReviewer } from '../reviewers/table.js';
import { atLeast, type Candidate, type FindingPlace } from './finding.js';
import { leadingFirst, type RememberedFinding, type RememberedPlace } from './life.js';
import { findQuote, wordOverlap, wordsOf } from './location/quotes.js';
import { isBeyondVerifiers, isSecurity, mayRestOn, type Checked } from './verification.js';

type Report = Omit<Candidate, 'status' | 'statusReason'>;

const quotesOverlap = (a: Report, b: Report): boolean =>
  findQuote(a.quote, [b.quote]).length > 0 || findQuote(b.quote, [a.quote]).length > 0;

/** A requirement's place is its words. So is the place of a finding that has no lines. */
export function samePlace(a: Report, b: Report): boolean {
  if (a.origin !== b.origin) return false;
  if (a.origin === 'requirement') return a.quote === b.quote || quotesOverlap(a, b);
  if (a.path !== b.path || a.side !== b.side) return false;
  return a.line === 0 || b.line === 0
    ? a.line === b.line && a.quote === b.quote
    : a.line <= b.endLine && b.line <= a.endLine;
}

const sameTitle = (a: Report, b: Report): boolean =>
  a.title.trim().toLowerCase() === b.title.trim().toLowerCase();

export function sayTheSame(a: Report, b: Report): boolean {
  const [ours, theirs] = [wordsOf(a.title), wordsOf(b.title)];
  return sameTitle(a, b) || Math.min(wordOverlap(ours, theirs), wordOverlap(theirs, ours)) >= 0.6;
}

const isThere = ({ stands, line }: FindingPlace): boolean => stands || line === 0;

/** Whether all that was decided of `known` was decided of `report`: no more lines, and no graver. */
const isWithin = (report: Report, known: FindingPlace): boolean =>
  isThere(known) &&
  samePlace(known, report) &&
  (report.origin === 'requirement' ||
    (report.line >= known.line && report.endLine <= known.endLine)) &&
  atLeast(known.severity, report.severity) &&
  (isSecurity(known) || !isSecurity(report));

/** The same finding again, beyond doubt: the same lines, title and kind. */
export const repeats = (report: Report, known: RememberedPlace): boolean =>
  isWithin(report, known) &&
  sameTitle(known, report) &&
  known.category === report.category &&
  (byStrictReviewer(known) || !byStrictReviewer(report));

/** Whether the ledger already holds all that a verifier could say of this report. */
export const isKnown = (findings: readonly RememberedFinding[], report: Report): boolean =>
  findings.some(
    (known) =>
      (known.state === 'open' && known.places.some((place) => repeats(report, place))) ||
      covers(known, { finding: report, duplicateOf: null }),
  );

/** A known finding word for word, about lines that have gone. Its recheck decides it. */
export const echoes = (findings: readonly RememberedFinding[], report: Report): boolean =>
  findings.some(
    ({ state, places }) =>
      state !== 'misquoted' &&
      places.some(
        (known) =>
          !isThere(known) &&
          known.path === report.path &&
          known.quote === report.quote &&
          sameTitle(known, report) &&
          atLeast(known.severity, report.severity),
      ),
  );

/** A waiver or a refutation covers that fault at that place. In other words, it takes a verifier to say so. */
export function covers(
  known: RememberedFinding,
  { finding, duplicateOf }: { finding: Report; duplicateOf: string | null },
): boolean {
  if (known.state !== 'waived' && (known.state !== 'refuted' || isBeyondVerifiers(finding)))
    return false;
  // A low report gets no verifier.
  const vouched = (place: Report) =>
    duplicateOf === known.id || (finding.severity === 'low' && sayTheSame(place, finding));
  // A refutation answers one trigger, and a push can bring another.
  const answers = (place: Report) =>
    known.state === 'waived' || place.explanation === finding.explanation;
  // That a break was declared says nothing for a loss of data on its lines.
  const applies = ({ restsOn }: RememberedPlace) =>
    known.state === 'waived' || restsOn === null || mayRestOn(finding, restsOn.path);
  return known.places
    .filter(applies)
    .some(
      (place) =>
        (repeats(finding, place) && answers(place)) || (isWithin(finding, place) && vouched(place)),
    );
}

/** Whether a fresh report belongs to a finding that is open, or shows that a fixed one is not. */
export function joins(
  known: RememberedFinding,
  { finding, duplicateOf }: Checked,
  revision: number,
): boolean {
  const named = duplicateOf === known.id;
  // A fault that this very push brought back is expected to be reported, in whatever words.
  const isBack =
    known.state === 'open' && known.changedIn === revision && known.checkedAgainst === '';
  const isAlike = (place: Report) =>
    place.origin === 'requirement' ||
    sayTheSame(place, finding) ||
    (isBack && place.category === finding.category);
  const isHere = (place: FindingPlace) =>
    isThere(place) && samePlace(place, finding) && (named || isAlike(place));
  if (known.state === 'fixed') return known.places.some(isHere);
  return known.state === 'open' && (named || known.places.some(isHere));
}

/** An open finding outlives its quote: the same words in the same file are taken for it. */
export const continues = (known: RememberedFinding, { finding }: Checked): boolean =>
  known.state === 'open' &&
  known.places.every(({ stands }) => !stands) &&
  known.places.some((place) => place.path === finding.path && sayTheSame(place, finding));

type Keyed = Omit<Checked, 'restsOn'>;

/** One line can hold two faults, so only a verifier may join reports that are worded apart. */
function areOne(a: Keyed, b: Keyed): boolean {
  if (a.finding.status !== 'open' || b.finding.status !== 'open') return false;
  if (a.duplicateOf === b.key || b.duplicateOf === a.key) return true;
  if (a.finding.origin !== 'reviewer' || b.finding.origin !== 'reviewer') return false;
  const oneReviewer = a.finding.sources.some((source) => b.finding.sources.includes(source));
  const [isHere, isAlike] = [samePlace(a.finding, b.finding), sayTheSame(a.finding, b.finding)];
  if (oneReviewer) return isHere && sameTitle(a.finding, b.finding);
  // No verifier sees two remarks, and a merge keeps the words of both.
  const areRemarks = a.finding.severity === 'low' && b.finding.severity === 'low';
  return areRemarks ? isHere || isAlike : isHere && isAlike;
}

/** Groups one run's reports by fault. A dismissed one never takes another with it. */
export function groupByFault<Each extends Keyed>(reports: readonly Each[]): Each[][] {
  let groups: Each[][] = [];
  for (const report of reports) {
    const joined = groups.filter((group) => group.some((other) => areOne(report, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), report]];
  }
  return groups;
}

/** A finding's distinct places, the leading one first, each under the id that models know it by. */
export function numberedPlaces({
  id,
  places,
}: RememberedFinding): { key: string; lead: RememberedPlace; all: RememberedPlace[] }[] {
  const groups: ReturnType<typeof numberedPlaces> = [];
  for (const place of places.toSorted(leadingFirst)) {
    const own = groups.find(({ lead }) => lead.stands === place.stands && samePlace(lead, place));
    const key = groups.length === 0 ? id : `${id}.${groups.length + 1}`;
    if (own) own.all.push(place);
    else groups.push({ key, lead: place, all: [place] });
  }
  return groups;
}
