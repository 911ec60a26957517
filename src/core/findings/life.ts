// A finding's life. It stops gating only by one of these moves, and each leaves its reason.
import { Type, type Static } from 'typebox';
import { COMMITS } from '../change/change.js';
import type { Thresholds } from '../policy.js';
import { byStrictReviewer } from '../reviewers/table.js';
import {
  atLeast,
  compareSeverity,
  FINDING,
  FINDING_PLACE,
  higher,
  type Finding,
  type FindingPlace,
} from './finding.js';
import { PIN } from './location/pins.js';
import { orNull, TEXT, WHOLE } from '../schema.js';

const STATES = ['open', 'fixed', 'waived', 'refuted', 'unasked', 'misquoted'] as const;
type State = (typeof STATES)[number];

const MOVES: Record<State, readonly State[]> = {
  open: ['fixed', 'waived', 'refuted', 'unasked'],
  // Every place was shown fixed, or the scanner no longer finds it. Open again if that is undone.
  fixed: ['open'],
  // A person accepted it as it stood, here or where its code was merged. Open again when its code changes or moves.
  waived: ['open', 'fixed', 'unasked'],
  // The verifier quoted code against every place. Open again when that code or its own moves.
  refuted: ['open'],
  // The requirements were edited to drop it. Open again if they ask for it once more.
  unasked: ['open'],
  // Its quote is nowhere, and no verifier confirmed it. It never gated.
  misquoted: [],
};

/** Code that a decision rests on. When it goes, so does the decision. */
const EVIDENCE = Type.Object({
  ...Type.Pick(FINDING_PLACE, ['path', 'side', 'quote']).properties,
  pin: orNull(PIN),
});
export type Evidence = Static<typeof EVIDENCE>;

/** One report of a finding: where the fault is, in whose words, and what the verifier made of it. */
const REMEMBERED_PLACE = Type.Object({
  ...FINDING_PLACE.properties,
  /** Where the quote stood when it was last seen. */
  pin: orNull(PIN),
  /** The state of the change in which it was reported, if that is known. */
  raisedAt: orNull(COMMITS),
  /** The code that refuted it, or lowered its grade. */
  restsOn: orNull(EVIDENCE),
});
export type RememberedPlace = Static<typeof REMEMBERED_PLACE>;

export const REMEMBERED_FINDING = Type.Object({
  ...Type.Pick(FINDING, ['id', 'gating', 'dispute', 'carriedFrom']).properties,
  state: Type.Enum(STATES),
  /** Why it is not open. */
  reason: orNull(TEXT),
  places: Type.Unsafe<[RememberedPlace, ...RememberedPlace[]]>(
    Type.Array(REMEMBERED_PLACE, { minItems: 1 }),
  ),
  fixedBy: Type.Array(EVIDENCE),
  /** The revision in which its state last changed. */
  changedIn: WHOLE,
  /** Digests of the requirements that it was raised under, and of its files' changes as last seen. */
  requirementsDigest: TEXT,
  files: TEXT,
  /** A digest of all that its last judgement depended on. It is rechecked when that differs. */
  checkedAgainst: TEXT,
  /** Digests of the states of the change in which it was judged to be open. */
  openIn: Type.Array(TEXT),
});
export type RememberedFinding = Static<typeof REMEMBERED_FINDING>;

/** The only way in which a state changes. */
export function move(
  finding: RememberedFinding,
  state: State,
  reason: string | null,
  revision: number,
): RememberedFinding {
  if (!MOVES[finding.state].includes(state))
    throw new Error(`${finding.id} is ${finding.state}, and cannot become ${state}.`);
  const afresh = state === 'open' ? { fixedBy: [], checkedAgainst: '' } : { gating: false };
  return { ...finding, ...afresh, state, reason, changedIn: revision };
}

/** Whether one report, on its own, stands in the way of the merge. */
export function gatesAt(place: FindingPlace, thresholds: Thresholds): boolean {
  const { severity, verification, late, restored } = place;
  if (restored) return false;
  if (place.allowed || (late && !atLeast(severity, 'high'))) return false;
  const confirmed = verification?.outcome === 'confirmed';
  if (severity === 'medium' && verification !== null && !confirmed) return false;
  if (confirmed && byStrictReviewer(place) && atLeast(severity, 'medium')) return true;
  return atLeast(severity, thresholds.requestChangesAt) || atLeast(severity, thresholds.blockAt);
}

export const withGating = (finding: RememberedFinding, rules: Thresholds): RememberedFinding => ({
  ...finding,
  gating: finding.state === 'open' && finding.places.some((place) => gatesAt(place, rules)),
});

export const withPlaces = (
  finding: RememberedFinding,
  [first = finding.places[0], ...rest]: readonly RememberedPlace[],
): RememberedFinding => ({ ...finding, places: [first, ...rest] });

type Voice = Pick<FindingPlace, 'stands' | 'sources' | 'severity' | 'origin'>;

/** Whose wording leads: one whose code is still there, security's, the gravest, one that quotes code. */
export function leadingFirst(a: Voice, b: Voice): number {
  const prefer = (test: (place: Voice) => boolean) => Number(test(b)) - Number(test(a));
  return (
    prefer(({ stands }) => stands) ||
    // A low finding has had no second look, so it may not speak for one that has.
    prefer((place) => byStrictReviewer(place) && place.severity !== 'low') ||
    compareSeverity(a.severity, b.severity) ||
    prefer(({ origin }) => origin === 'reviewer')
  );
}

/** A finding as a result shows it: the leading place speaks for all, at the gravest grade. */
export function shownFinding(finding: RememberedFinding): Finding {
  const { id, state, reason, gating, dispute, carriedFrom } = finding;
  const [lead = finding.places[0], ...others] = finding.places.toSorted(leadingFirst);
  const bare = ({ pin: _, raisedAt: __, restsOn: ___, ...place }: RememberedPlace) => place;
  const places = [lead, ...others].map(bare);
  const { stands: _, restored: __, ...voice } = bare(lead);
  const confirmed = places.find(({ verification }) => verification?.outcome === 'confirmed');
  return {
    id,
    ...voice,
    severity: places.map(({ severity }) => severity).reduce(higher),
    sources: [...new Set(places.flatMap(({ sources }) => sources))],
    status: state === 'open' || state === 'fixed' || state === 'waived' ? state : 'dismissed',
    statusReason: reason,
    verification: (confirmed ?? lead).verification,
    gating,
    late: places.every(({ late }) => late),
    dispute,
    ...(carriedFrom && { carriedFrom }),
    places,
  };
}
