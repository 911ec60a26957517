// A reviewer's "fixed" counts only for a place, and with a quote of what changed after it was raised.
import { changedLines, findFile, type Commits } from '../change/change.js';
import { withFinding, type Ledger } from '../ledger.js';
import { authorSays, sourceThatSettles } from '../requirements.js';
import { shorten } from '../wording.js';
import { judgedOpen, statesOf, type CurrentChange } from './dependencies.js';
import { ground, searchFile, type Place, type ReviewedCode } from './location/grounding.js';
import { numberedPlaces } from './identity.js';
import { move, type Evidence, type RememberedFinding, type RememberedPlace } from './life.js';
import { findPinned } from './location/pins.js';
import { findQuote } from './location/quotes.js';
import { isScanners, UNASKED } from './revisit.js';
import { canBeDeclared, mayRestOn } from './verification.js';

/** A reviewer's answer about a finding, or about one of its places. */
interface Answer {
  id: string;
  fixed: boolean;
  reason: string;
  path: string;
  quote: string;
}

export type Recheck = { id: string } & (
  | { outcome: 'fixed'; reason: string; evidence: Evidence[] }
  | { outcome: 'unasked'; ruling: string | null }
  /** `unproved` are the places that it was said to be fixed at, with nothing to show for it. */
  | { outcome: 'open'; unproved: string[] }
);

interface Setting extends CurrentChange {
  ledger: Ledger;
  /** The code as it was, or null when those commits cannot be had. */
  sourceAt: (commits: Commits | null) => Promise<ReviewedCode | null>;
}

export const dueForRecheck = ({ findings }: Ledger): RememberedFinding[] =>
  findings.filter(
    (each) => each.state === 'open' && !isScanners(each) && each.checkedAgainst === '',
  );

export async function judgeRecheck(
  finding: RememberedFinding,
  answers: readonly Answer[],
  setting: Setting,
): Promise<Recheck> {
  const { id } = finding;
  const groups = numberedPlaces(finding);
  const answerTo = (key: string) => answers.find((each) => each.id === key);
  const whole = answerTo(id);
  if (!whole?.fixed || groups.some(({ key }) => answerTo(key)?.fixed === false))
    return { id, outcome: 'open', unproved: [] };
  const ofCode = groups.filter(({ lead }) => lead.origin !== 'requirement');
  const wereEdited = finding.requirementsDigest !== setting.ledger.requirementsDigest;
  const dropping = groups.map(({ lead }) =>
    // The words that ask for a thing do not show that it was dropped.
    findQuote(whole.quote, [lead.quote]).length > 0
      ? undefined
      : sourceThatSettles(setting.requirements, lead.quote, whole.quote),
  );
  if (ofCode.length === 0 && wereEdited && dropping.every(Boolean)) {
    const comment = dropping.find((source) => source?.kind === 'issue-comment');
    const ruling = comment ? `Dropped by ${comment.label}: "${shorten(whole.quote, 200)}"` : null;
    return { id, outcome: 'unasked', ruling };
  }

  // One answer for all shows nothing of a place whose code is as it was, unless it can mean no other.
  const changed = await Promise.all(ofCode.map(({ lead }) => hasChanged(lead, setting)));
  const quoted = await ground({ ...whole, side: 'head', line: 0 }, setting.source);
  const distance = ({ lead }: (typeof groups)[number]) =>
    lead.path === quoted?.path ? Math.abs(lead.line - quoted.line) : Number.MAX_SAFE_INTEGER;
  const meant = changed.includes(true)
    ? ofCode.filter((_, at) => changed[at])
    : ofCode.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);

  const ownKey = (at: number) => `${id}.${at + 1}`;
  const proofs = await Promise.all(
    groups.map(async (group, at) => {
      const isMeant = meant.includes(group) || !ofCode.includes(group);
      const answer = answerTo(ownKey(at)) ?? (isMeant ? whole : null);
      return answer?.fixed ? prove(group, answer, setting) : null;
    }),
  );
  const unproved = proofs.flatMap((proof, at) =>
    proof ? [] : groups.length > 1 ? ownKey(at) : id,
  );
  return unproved.length > 0
    ? { id, outcome: 'open', unproved }
    : {
        id,
        outcome: 'fixed',
        reason: whole.reason,
        evidence: proofs.flatMap((each) => each ?? []),
      };
}

async function hasChanged(place: RememberedPlace, { source, sourceAt }: Setting): Promise<boolean> {
  if (!place.stands) return true;
  const then = await sourceAt(place.raisedAt);
  return then !== null && (await isNewSince(then, place, source));
}

/** Whether these lines, with those beside them, were not yet there. */
async function isNewSince(
  then: ReviewedCode,
  place: Pick<Place, 'path' | 'side' | 'quote' | 'line'>,
  now: ReviewedCode,
): Promise<boolean> {
  if (place.line === 0) return (await ground(place, then))?.path !== place.path;
  if (place.side === 'base') {
    const removes = ({ change }: ReviewedCode) =>
      changedLines(findFile(change, place.path) ?? { hunks: [] }).some(
        ({ kind, text }) =>
          kind === 'removed' && text.trim() !== '' && place.quote.includes(text.trim()),
      );
    return removes(now) !== removes(then);
  }
  const pin = (await findPinned(place, null, now, true))?.pin ?? null;
  // Under its earlier name, if it had another: a rename fixes nothing.
  const origin = findFile(now.change, place.path)?.base?.path;
  const renamed =
    origin === undefined ? undefined : (findFile(then.change, origin)?.path ?? origin);
  return !(await findPinned({ ...place, path: renamed ?? place.path }, pin, then))?.pinned;
}

/** What the fix rests on, which may be nothing if the fault's own lines have gone. Null for no proof. */
async function prove(
  { lead: place, all }: { lead: RememberedPlace; all: readonly RememberedPlace[] },
  { path, quote }: Answer,
  { source, requirements, sourceAt }: Setting,
): Promise<Evidence[] | null> {
  if (all.every(canBeDeclared) && authorSays(requirements, quote))
    return [{ path: '', side: 'head', quote, pin: null }];
  const then = await sourceAt(place.raisedAt);
  const onItsLines = place.origin !== 'requirement' && place.stands;
  const isTheFault = onItsLines && findQuote(quote, [place.quote]).length > 0;
  for (const side of isTheFault ? [] : (['head', 'base'] as const)) {
    const found = await ground({ path, quote, side, line: place.line }, source);
    // Without the earlier code, a true quote is all that can be asked.
    if (
      !found ||
      !all.every((each) => mayRestOn(each, found.path)) ||
      (then && !(await isNewSince(then, found, source)))
    )
      continue;
    // Old lines show a deletion, and only for as long as nothing comes back beside them.
    const tight = then === null ? false : (await findPinned(found, null, then)) !== null;
    const pin =
      found.line === 0 ? null : ((await findPinned(found, null, source, tight))?.pin ?? null);
    return [{ path: found.path, side: found.side, quote: found.quote, pin }];
  }

  // A new name or mode has no line to quote, and neither has an edit that was taken back.
  const describe = (state: ReviewedCode) => {
    const file = findFile(state.change, path);
    const isRecast =
      file?.base && file.head && (file.status === 'renamed' || file.base.kind !== file.head.kind);
    return file && (isRecast || file.head?.kind === 'executable') ? state.describe(file) : '';
  };
  if (then && ![describe(then), ''].includes(describe(source)))
    return [{ path, side: 'head', quote: describe(source), pin: null }];
  const earlier = new Set(then && (await searchFile(then.trees.head, place.path))?.lines);
  const nothingNew = changedLines(findFile(source.change, place.path) ?? { hunks: [] }).every(
    ({ kind, text }) => kind === 'removed' || then === null || earlier.has(text),
  );
  if (!place.stands && place.line > 0 && nothingNew) return [];
  const hasLeft = !findFile(source.change, path) && (then === null || findFile(then.change, path));
  return hasLeft && path !== '' ? [{ path, side: 'head', quote: '', pin: null }] : null;
}

export async function applyRecheck(
  ledger: Ledger,
  recheck: Recheck,
  now: CurrentChange,
): Promise<Ledger> {
  const finding = ledger.findings.find(({ id }) => id === recheck.id);
  // One that was reported again in this run has been judged already, and stays open.
  if (finding?.state !== 'open' || finding.checkedAgainst !== '') return ledger;
  if (recheck.outcome === 'open')
    return withFinding(ledger, await judgedOpen(finding, ledger, now));
  if (recheck.outcome === 'unasked')
    return withFinding(
      ledger,
      move(finding, 'unasked', recheck.ruling ?? UNASKED, ledger.revision),
    );
  const states = statesOf(finding, ledger, now);
  return withFinding(ledger, {
    ...move(finding, 'fixed', recheck.reason, ledger.revision),
    fixedBy: recheck.evidence,
    openIn: finding.openIn.filter((state) => !states.includes(state)),
  });
}
