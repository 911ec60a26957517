// Writes reports into the ledger. Every one is kept: as a new finding, or as a place of a known one.
import type { Commits } from '../change/change.js';
import { groupBy } from '../group.js';
import { withFinding, type Ledger } from '../ledger.js';
import { requirementsSay } from '../requirements.js';
import { filesOf, judgedOpen, type CurrentChange } from './dependencies.js';
import { compareSeverity, type Candidate } from './finding.js';
import { ground } from './location/grounding.js';
import { continues, covers, groupByFault, joins, repeats } from './identity.js';
import {
  move,
  shownFinding,
  withPlaces,
  type Evidence,
  type RememberedFinding,
  type RememberedPlace,
} from './life.js';
import { findPinned } from './location/pins.js';
import { isScanners } from './revisit.js';
import type { Checked } from './verification.js';

export const byImportance = (a: Candidate, b: Candidate): number =>
  Number(b.status === 'open') - Number(a.status === 'open') ||
  compareSeverity(a.severity, b.severity) ||
  a.path.localeCompare(b.path, 'en') ||
  a.line - b.line;

const unpinned = (
  { status: _, statusReason: __, ...report }: Candidate,
  raisedAt: Commits | null = null,
): RememberedPlace => ({
  ...report,
  late: false,
  stands: true,
  pin: null,
  raisedAt,
  restsOn: null,
});

export async function evidenceOf(
  { restsOn }: Checked,
  { source }: CurrentChange,
): Promise<Evidence | null> {
  if (!restsOn) return null;
  const pin = restsOn.line === 0 ? null : ((await findPinned(restsOn, null, source))?.pin ?? null);
  return { path: restsOn.path, side: restsOn.side, quote: restsOn.quote, pin };
}

async function placeOf(
  report: Checked,
  late: boolean,
  now: CurrentChange,
): Promise<RememberedPlace> {
  const { finding } = report;
  const { source, requirements } = now;
  const { baseSha, headSha } = source.change;
  const restsOn = await evidenceOf(report, now);
  const place = { ...unpinned(finding, { baseSha, headSha }), late, restsOn };
  if (finding.origin === 'requirement')
    return { ...place, stands: requirementsSay(requirements, finding.quote) };
  if (finding.line === 0) return { ...place, stands: (await ground(finding, source)) !== null };
  const pin = (await findPinned(finding, null, source))?.pin ?? null;
  return { ...place, pin, stands: pin !== null };
}

type Fresh = Pick<RememberedFinding, 'state' | 'reason' | 'places'> & Partial<RememberedFinding>;

/** Gives each the next id. */
export function append(ledger: Ledger, fresh: readonly Fresh[]): Ledger {
  const { nextId, revision, requirementsDigest } = ledger;
  const blank = {
    gating: false,
    dispute: null,
    fixedBy: [],
    files: '',
    checkedAgainst: '',
    openIn: [],
  };
  const entered = fresh.map((finding, at) => ({
    ...blank,
    ...finding,
    id: `Q${nextId + at}`,
    changedIn: revision,
    requirementsDigest,
  }));
  return { ...ledger, findings: [...ledger.findings, ...entered], nextId: nextId + fresh.length };
}

/** A plain repeat only adds its reviewer, unless it brings a confirmation or stands on new lines. */
function withPlace(finding: RememberedFinding, place: RememberedPlace): RememberedFinding {
  const isConfirmed = ({ verification }: RememberedPlace) => verification?.outcome === 'confirmed';
  const twin = finding.places.find(
    (known) =>
      repeats(place, known) &&
      (isConfirmed(known) || !isConfirmed(place)) &&
      (place.verification === null || known.explanation === place.explanation),
  );
  if (!twin) return withPlaces(finding, [...finding.places, place]);
  const sources = [...new Set([...twin.sources, ...place.sources])];
  const joined = { ...twin, sources, late: twin.late && place.late };
  return withPlaces(
    finding,
    finding.places.map((each) => (each === twin ? joined : each)),
  );
}

export async function enterFindings(
  before: Ledger,
  reports: readonly Checked[],
  now: CurrentChange,
  isLate: (finding: Candidate) => boolean,
): Promise<Ledger> {
  let ledger = before;
  // Only earlier findings are matched: this run's reports are grouped by a stricter rule.
  const earlier = () =>
    ledger.findings.slice(0, before.findings.length).filter((each) => !isScanners(each));
  const placed = (report: Checked) => placeOf(report, isLate(report.finding), now);

  const uncovered: Checked[] = [];
  for (const report of reports.toSorted((a, b) => byImportance(a.finding, b.finding))) {
    const known = earlier().find((each) => covers(each, report));
    if (known) ledger = withFinding(ledger, withPlace(known, await placed(report)));
    else uncovered.push(report);
  }

  const groups = groupByFault(uncovered).sort((a, b) =>
    a[0] && b[0] ? uncovered.indexOf(a[0]) - uncovered.indexOf(b[0]) : 0,
  );
  for (const group of groups) {
    const [first, ...rest] = await Promise.all(group.map(placed));
    const { status, statusReason } = group[0]?.finding ?? {};
    if (!first) continue;
    const related = earlier().filter(
      (each) => status === 'open' && group.some((report) => joins(each, report, ledger.revision)),
    );
    const known =
      related.find(({ state }) => state === 'open') ??
      related[0] ??
      earlier().find(
        (each) => status === 'open' && group.some((report) => continues(each, report)),
      );
    if (!known) {
      const dismissed = first.verification?.outcome === 'refuted' ? 'refuted' : 'misquoted';
      const state = status === 'open' ? 'open' : dismissed;
      ledger = append(ledger, [{ state, reason: statusReason ?? null, places: [first] }]);
    }
    const target = known ?? ledger.findings.at(-1);
    if (!target) continue;
    const opened = target.state === 'fixed' ? move(target, 'open', null, ledger.revision) : target;
    const finding = [first, ...rest].reduce(withPlace, opened);
    ledger = withFinding(
      ledger,
      finding.state === 'open'
        ? await judgedOpen(finding, ledger, now)
        : { ...finding, files: filesOf(finding, now) },
    );
  }
  return ledger;
}

/** Scanners start afresh on every run: what they find again keeps its id, and the rest is fixed. */
export function enterScan(before: Ledger, found: readonly Candidate[]): Ledger {
  const unmatched = new Set(found.toSorted(byImportance));
  const again = new Map<RememberedFinding, Candidate>();
  const keyOf = ({ sources, path }: Candidate) => `${sources[0] ?? ''} ${path}`;
  const byFile = groupBy(unmatched, keyOf);
  // Not by wording, which an upgrade may change. An earlier release stored shorter quotes.
  for (const whole of [true, false]) {
    for (const known of before.findings.filter((each) => isScanners(each) && !again.has(each))) {
      const old = shownFinding(known);
      const match = byFile
        .get(keyOf(old))
        ?.find(
          (each) =>
            unmatched.has(each) &&
            (whole ? each.quote === old.quote : each.quote.startsWith(old.quote)),
        );
      if (match && unmatched.delete(match)) again.set(known, match);
    }
  }

  const findings = before.findings.map((known) => {
    if (!isScanners(known)) return known;
    const match = again.get(known);
    if (!match)
      return known.state === 'fixed'
        ? known
        : move(known, 'fixed', 'The scanner no longer finds it.', before.revision);
    const graver = compareSeverity(match.severity, known.places[0].severity) < 0;
    const moved = withPlaces(known, [unpinned(match)]);
    const reopens = known.state === 'fixed' || (known.state === 'waived' && graver);
    return reopens ? move(moved, 'open', null, before.revision) : moved;
  });
  return append(
    { ...before, findings },
    [...unmatched].map((each) => ({ state: 'open', reason: null, places: [unpinned(each)] })),
  );
}
