// Looks up every remembered finding in today's code: where it is, and whether its exit still holds.
import { findFile } from '../change/change.js';
import { withHistory, type Ledger } from '../ledger.js';
import { authorSays, mayHideRulings, requirementsSay } from '../requirements.js';
import type { HistoryEntry } from '../verdict/result.js';
import { filesOf, inputsOf, statesOf, type CurrentChange } from './dependencies.js';
import {
  ground,
  searchFile,
  placedAt,
  withSoundSuggestion,
  type ReviewedCode,
} from './location/grounding.js';
import {
  move,
  withPlaces,
  type Evidence,
  type RememberedFinding,
  type RememberedPlace,
} from './life.js';
import { shifted } from './location/nesting.js';
import { findPinned, findPinnedAnywhere } from './location/pins.js';

export const UNASKED = 'The requirements were edited, and no longer ask for this.';

export const isScanners = ({ places }: RememberedFinding): boolean =>
  places[0].origin === 'scanner';

export async function revisitFindings(
  ledger: Ledger,
  now: CurrentChange,
  at: string,
): Promise<Ledger> {
  const findings = await Promise.all(
    ledger.findings.map(async (each) => (isScanners(each) ? each : revisit(each, ledger, now))),
  );
  const lapsed = findings
    .filter(({ state }, index) => state === 'open' && ledger.findings[index]?.state === 'waived')
    .map(({ id }): HistoryEntry => ({
      at,
      kind: 'waive',
      by: null,
      subject: id,
      detail: 'The waiver lapsed, as its code changed.',
    }));
  return withHistory({ ...ledger, findings }, ...lapsed);
}

/** What has become of one place since the last look. */
interface Seen {
  place: RememberedPlace;
  course: 'same' | 'moved' | 'went' | 'absent' | 'returned';
  /** Whether the code that refuted or lowered it has gone. */
  unfounded: boolean;
}

export async function revisit(
  known: RememberedFinding,
  ledger: Ledger,
  now: CurrentChange,
): Promise<RememberedFinding> {
  const seen = await Promise.all(known.places.map((place) => lookAt(place, known, now)));
  const some = (...courses: Seen['course'][]) =>
    seen.some(({ course }) => courses.includes(course));
  const { state } = known;
  // What the verifier eased is put to it again, once the code that it went by has changed.
  const isDue = ({ place, course, unfounded }: Seen) =>
    place.stands &&
    (state === 'open' || state === 'refuted') &&
    (unfounded || (course !== 'same' && (state === 'refuted' || place.restsOn !== null)));
  const places = seen.map((each) => (isDue(each) ? unverified(each.place) : each.place));
  const located = withPlaces(known, places);
  const finding = { ...located, files: filesOf(located, now) };

  const wereEdited = known.requirementsDigest !== ledger.requirementsDigest;
  const isUnasked =
    !mayHideRulings(now.requirements) &&
    places.every(({ origin, stands }) => origin === 'requirement' && !stands);
  if (isUnasked && wereEdited && (state === 'open' || state === 'waived'))
    return move(finding, 'unasked', UNASKED, ledger.revision);

  // With no line to watch, any change to its files may be a change to it.
  const onNoLine = !known.places.some(
    ({ stands, line, origin }) => stands && (line > 0 || origin === 'requirement'),
  );
  const filesChanged = known.files !== '' && known.files !== finding.files;
  // A place that leaves with its file takes nothing from the waiver of the others.
  const isRewritten = ({ place, course }: Seen) =>
    course === 'went' && (now.fingerprints.has(place.path) || !places.some(({ stands }) => stands));
  const undone = {
    open: false,
    waived: some('moved') || seen.some(isRewritten) || (onNoLine && filesChanged),
    refuted: seen.some(isDue),
    fixed:
      some('returned', 'moved') ||
      statesOf(finding, ledger, now).some((each) => known.openIn.includes(each)) ||
      (await Promise.all(known.fixedBy.map((each) => holds(each, now)))).includes(false),
    unasked: some('returned') || !wereEdited,
    misquoted: false,
  }[state];
  if (undone) return move(finding, 'open', null, ledger.revision);
  const isStale =
    state === 'open' && finding.checkedAgainst !== (await inputsOf(finding, ledger, now));
  return isStale ? { ...finding, checkedAgainst: '' } : finding;
}

export const unverified = (place: RememberedPlace): RememberedPlace => ({
  ...place,
  severity: place.verification?.reportedSeverity ?? place.severity,
  verification: null,
  restsOn: null,
});

async function lookAt(
  known: RememberedPlace,
  { state }: RememberedFinding,
  now: CurrentChange,
): Promise<Seen> {
  const found = await locate(known, now);
  // Words that come back somewhere else are a new fault, which no waiver was given for.
  const isAnother = state === 'waived' && !known.stands && found.moved;
  const { place, moved } = isAnother ? { place: known, moved: false } : found;
  const [there, gone] = known.stands
    ? ([moved ? 'moved' : 'same', 'went'] as const)
    : (['returned', 'absent'] as const);
  return {
    place,
    course: place.stands ? there : gone,
    unfounded: known.restsOn !== null && !(await holds(known.restsOn, now)),
  };
}

async function locate(
  place: RememberedPlace,
  { source, requirements }: CurrentChange,
): Promise<{ place: RememberedPlace; moved: boolean }> {
  if (place.origin === 'requirement')
    return {
      place: { ...place, stands: requirementsSay(requirements, place.quote) },
      moved: false,
    };
  if (place.line === 0) {
    const stands = (await ground(place, source))?.path === place.path;
    return { place: { ...place, stands }, moved: false };
  }
  const seen = await findPinnedAnywhere(place, place.pin, source);
  const copies = seen?.pin.copies ?? 0;
  // Among alike lines, one that went must not be taken for its twin that was there all along.
  const follows = copies >= (place.pin?.copies ?? 0) + Number(!place.stands);
  if (!seen || !(seen.pinned || follows)) {
    const pin = place.pin && { ...place.pin, copies };
    return { place: { ...place, pin, stands: false, suggestion: '' }, moved: false };
  }
  const { path, span, pin, pinned } = seen;
  const first = (await searchFile(source.trees[place.side], path))?.lines[span.line - 1] ?? '';
  const at = {
    ...span,
    path,
    side: place.side,
    quote: place.quote,
    indent: /^\s*/.exec(first)?.[0] ?? '',
  };
  // Code that a push has nested anew takes its suggestion along.
  const old = place.pin?.indent ?? (pinned ? at.indent : undefined);
  const suggestion = shifted(place.suggestion, at.indent, old);
  const placed = await withSoundSuggestion(placedAt({ ...place, suggestion }, at), source);
  return { place: { ...placed, pin, stands: true }, moved: !pinned };
}

/** Evidence with no quote says that a file had left the change. With no file, it is the author's word. */
async function holds(
  evidence: Evidence,
  { source, requirements }: CurrentChange,
): Promise<boolean> {
  if (evidence.path === '') return authorSays(requirements, evidence.quote);
  if (evidence.quote === '') return findFile(source.change, evidence.path) === undefined;
  const citation = { ...evidence, line: 1 };
  if (evidence.pin)
    return (await findPinnedAnywhere(citation, evidence.pin, source))?.pinned ?? false;
  const place = await ground(citation, source);
  return place?.path === evidence.path && place.side === evidence.side;
}

/** A ledger of version 1 has no pins. They are made in the code where its findings last stood. */
export const lacksPins = ({ findings }: Ledger): boolean =>
  findings.some(({ places }) => places.some(lacksPin));

const lacksPin = ({ origin, stands, line, pin }: RememberedPlace): boolean =>
  origin === 'reviewer' && stands && line > 0 && pin === null;

export async function withPins(ledger: Ledger, then: Pick<ReviewedCode, 'trees'>): Promise<Ledger> {
  const pinned = async (place: RememberedPlace) =>
    lacksPin(place) ? { ...place, pin: (await findPinned(place, null, then))?.pin ?? null } : place;
  const findings = ledger.findings.map(async (finding) =>
    withPlaces(finding, await Promise.all(finding.places.map(pinned))),
  );
  return { ...ledger, findings: await Promise.all(findings) };
}
