// Brings a merged pull request's findings into the ledger of one that carries its code.
import type { Change } from '../change/change.js';
import type { Trees } from '../change/tree.js';
import { withFinding, withHistory, type Ledger } from '../ledger.js';
import type { Thresholds } from '../policy.js';
import { carriesLines, giverOf, type Precedent } from '../precedent.js';
import { inputsOf, judgedOpen, type CurrentChange } from './dependencies.js';
import { append } from './entries.js';
import { atLeast } from './finding.js';
import { covers, repeats } from './identity.js';
import { move, withGating, withPlaces, type RememberedFinding } from './life.js';
import { findPinned } from './location/pins.js';
import { isScanners, revisit, unverified } from './revisit.js';

interface Passage {
  precedent: Precedent;
  /** The precedent's own change. */
  merged: Change;
  /** Both sides of each pull request that was merged after it, and that this one contains. */
  later: readonly Trees[];
  /** Whether some of its reading stands in for ours, so that nobody here would find its faults. */
  unread: boolean;
  now: CurrentChange;
  thresholds: Thresholds;
}

export async function carryFindings(before: Ledger, passage: Passage): Promise<Ledger> {
  const { number, url, ledger: theirs } = passage.precedent;
  let ledger = before;
  for (const original of theirs.findings) {
    const { id, state, places } = original;
    const isHere = ledger.findings.some(
      ({ carriedFrom }) => carriedFrom?.number === number && carriedFrom.id === id,
    );
    // A requirement was that pull request's own.
    if (isHere || places.some(({ origin }) => origin === 'requirement')) continue;
    if (state !== 'open' && state !== 'waived' && state !== 'refuted') continue;

    const finding = { ...original, carriedFrom: { number, id, url } };
    const seen = isScanners(finding) ? finding : await revisit(finding, ledger, passage.now);
    const holds = decisionHolds(finding, seen, passage) && !(await wasTakenOut(finding, passage));
    if (holds) ledger = withDecision(ledger, seen, passage);
    else if (passage.unread && !isScanners(finding)) ledger = await withOpen(ledger, seen, passage);
  }
  return ledger;
}

const stands = ({ places }: RememberedFinding): boolean =>
  places.some((place) => place.stands || place.line === 0);

/** `seen` is `finding` looked up in this head, which reopens it if its code or its evidence moved. */
function decisionHolds(
  finding: RememberedFinding,
  seen: RememberedFinding,
  { precedent, merged, now }: Passage,
): boolean {
  if (!precedent.upheld.has(finding.id) || seen.state === 'open' || !stands(seen)) return false;
  if (seen.state === 'refuted' && seen.places.some(({ restsOn }) => restsOn?.side !== 'head'))
    return false;
  // A fault in a file that was not changed may come from any of the change.
  const files = finding.places.flatMap(
    ({ path }) => merged.files.find((file) => file.path === path) ?? merged.files,
  );
  return precedent.contained || files.every((file) => carriesLines(now.source.change, file));
}

/** A fault that was taken out needs a new decision to come back. */
async function wasTakenOut({ places }: RememberedFinding, { later }: Passage): Promise<boolean> {
  for (const place of places.filter(({ origin, line }) => origin === 'reviewer' && line > 0)) {
    const isIn = async (tree: Trees['head']) =>
      (await findPinned(place, place.pin, { trees: { base: tree, head: tree } }))?.pinned ?? false;
    for (const { base, head } of place.side === 'head' ? later : [])
      if ((await isIn(base)) && !(await isIn(head))) return true;
  }
  return false;
}

function settles(decided: RememberedFinding, own: RememberedFinding): boolean {
  if (!isScanners(decided))
    return own.places.every((place) => covers(decided, { finding: place, duplicateOf: null }));
  const [[theirs], [ours]] = [decided.places, own.places];
  return (
    isScanners(own) &&
    theirs.sources[0] === ours.sources[0] &&
    theirs.path === ours.path &&
    theirs.quote === ours.quote &&
    atLeast(theirs.severity, ours.severity)
  );
}

/** It settles the same fault if that is open here already, and otherwise waits for its report. */
function withDecision(ledger: Ledger, decided: RememberedFinding, { precedent }: Passage): Ledger {
  const { state, reason, places, dispute, carriedFrom, files } = decided;
  const same = ledger.findings.filter((own) => own.state !== 'fixed' && settles(decided, own));
  const open = same.find((own) => own.state === 'open');
  if (!open && (same.length > 0 || isScanners(decided))) return ledger;

  const record = { dispute, ...(carriedFrom && { carriedFrom }) };
  const settled = open && { ...move(open, state, reason, ledger.revision), ...record };
  const next = settled
    ? withFinding(ledger, isScanners(settled) ? settled : { ...settled, places, files })
    : append(ledger, [{ state, reason, places, files, ...record }]);
  // With its giver in this history too, the decision can travel on from here.
  const given = giverOf(precedent.ledger, decided.id, state === 'waived' ? 'waive' : 'dispute');
  const subject = open?.id ?? `Q${ledger.nextId}`;
  return given ? withHistory(next, { madeIn: precedent.number, ...given, subject }) : next;
}

/** What was left open, or decided in a way that does not hold here, is judged by our thresholds. */
async function withOpen(
  ledger: Ledger,
  seen: RememberedFinding,
  { precedent, now, thresholds }: Passage,
): Promise<Ledger> {
  const opened = seen.state === 'open' ? seen : move(seen, 'open', null, ledger.revision);
  const original = precedent.ledger.findings.find(({ id }) => id === seen.id);
  const wasRefuted = original?.state === 'refuted';
  const places = wasRefuted ? opened.places.map(unverified) : opened.places;
  const finding = withGating(
    withPlaces({ ...opened, dispute: null, openIn: [] }, places),
    thresholds,
  );
  // A later change rewrote its lines, and was read.
  if (!stands(finding) && (wasRefuted || !finding.gating)) return ledger;
  const isOurs = (own: RememberedFinding) =>
    ['open', 'waived'].includes(own.state) &&
    places.every((place) => own.places.some((known) => repeats(place, known)));
  if (ledger.findings.some(isOurs)) return ledger;

  // One that gates is rechecked if what it depends on differs, since a later merge may have fixed it.
  const isAsItWas = original?.checkedAgainst === (await inputsOf(finding, precedent.ledger, now));
  const isDue = finding.gating && !(isAsItWas && stands(finding));
  return append(ledger, [
    isDue ? { ...finding, checkedAgainst: '' } : await judgedOpen(finding, ledger, now),
  ]);
}
