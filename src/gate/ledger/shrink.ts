import { atLeast, type Severity } from '../../core/findings/finding.js';
import { shownFinding, withPlaces, type RememberedFinding } from '../../core/findings/life.js';
import { dueForVerifier } from '../../core/findings/reverification.js';
import type { Ledger } from '../../core/ledger.js';
import { shorten } from '../../core/wording.js';

type Cut = (ledger: Ledger) => Ledger;
type Choice = (finding: RememberedFinding) => boolean;

const QUOTE_LENGTH = 200;

const isEssential: Choice = ({ state, gating }) =>
  state === 'waived' || (state === 'open' && gating);
const isMinor: Choice = (finding) =>
  finding.state !== 'open' || (shownFinding(finding).severity === 'low' && !finding.gating);

/** Rounds go before what people decided. */
const keepHistory =
  (rounds: number, decisions: number): Cut =>
  (ledger) => {
    const newest = (byPeople: boolean, most: number) =>
      ledger.history
        .filter(({ by }) => (by !== null) === byPeople)
        .toReversed()
        .slice(0, most);
    const kept = new Set([...newest(false, rounds), ...newest(true, decisions)]);
    return { ...ledger, history: ledger.history.filter((entry) => kept.has(entry)) };
  };

/** A waiver keeps its reason, and a dispute its argument until it is heard. */
function withLessProse(finding: RememberedFinding, length: number): RememberedFinding {
  const cut = (prose: string) => (length === 0 ? '' : shorten(prose, length));
  const { state, reason, dispute } = finding;
  const places = finding.places.map((place) => ({
    ...place,
    explanation: cut(place.explanation),
    // Part of a suggestion would break the code that it replaces.
    suggestion: '',
    verification: place.verification && {
      ...place.verification,
      reason: cut(place.verification.reason),
    },
  }));
  return {
    ...withPlaces(finding, places),
    reason: state === 'waived' ? reason : reason && shorten(reason, 200),
    dispute: dispute?.heard ? { ...dispute, argument: cut(dispute.argument) } : dispute,
  };
}

const cutProse =
  (length: number, chosen: Choice = () => true): Cut =>
  (ledger) => ({
    ...ledger,
    findings: ledger.findings.map((each) => (chosen(each) ? withLessProse(each, length) : each)),
  });

const dropFindings =
  (upTo: Severity): Cut =>
  (ledger) => {
    // One that awaits its verifier may yet gate.
    const unheard = new Set(dueForVerifier(ledger));
    const isKept: Choice = (each) =>
      isEssential(each) || unheard.has(each) || !atLeast(upTo, shownFinding(each).severity);
    return { ...ledger, findings: ledger.findings.filter(isKept) };
  };

/** A quote is looked for in the code, so it gets no ellipsis, and ends with a line if it can. */
function prefixOf(quote: string): string {
  if (quote.length <= QUOTE_LENGTH) return quote;
  const lineEnd = quote.lastIndexOf('\n', QUOTE_LENGTH);
  return quote
    .slice(0, lineEnd > QUOTE_LENGTH / 2 ? lineEnd : QUOTE_LENGTH)
    .replace(/[\uD800-\uDBFF]$/, '');
}

/** The cheapest loss first. */
const CUTS: Cut[] = [
  keepHistory(20, 100),
  cutProse(0, isMinor),
  (ledger) => ({
    ...ledger,
    requirements: ledger.requirements.map((each) => ({ ...each, evidence: '' })),
  }),
  keepHistory(5, 25),
  cutProse(600),
  (ledger) => ({ ...ledger, reading: null }),
  cutProse(160),
  cutProse(0),
  dropFindings('low'),
  (ledger) => ({ ...ledger, requirements: [], judged: false }),
  keepHistory(0, 0),
  dropFindings('medium'),
  dropFindings('critical'),
  (ledger) => ({
    ...ledger,
    findings: ledger.findings.map((each) =>
      withPlaces(
        each,
        each.places.map((place) => ({
          ...place,
          // A scanner's quote ends with what pins its content.
          quote: place.origin === 'scanner' ? place.quote : prefixOf(place.quote),
        })),
      ),
    ),
  }),
];

/** The ledger, then ever less of it. Open gating findings, waivers and the override stay in all. */
export function* smallerForms(ledger: Ledger): Generator<Ledger> {
  let form = ledger;
  yield form;
  for (const cut of CUTS) yield (form = cut(form));
}
