import { groupBy } from '../../core/group.js';
import { type Lock } from './lock.js';
import { directionOf, entriesOf, installPathOf, stepsBetween } from './steps.js';
import type { LockEntry, PackageStep } from './steps.js';
import { editsBetween, shortening, unusual, valuesOf, word, type Values } from './values.js';
import { Hashes, WARNINGS, warningsOf } from './warnings.js';

/** In the order of reading: the alarming ones first. */
const KINDS = [
  ...WARNINGS,
  'added',
  'removed',
  'upgraded',
  'downgraded',
  'version changed',
  'placement changed',
  'changed',
  'outside the packages',
] as const;

type Kind = (typeof KINDS)[number];
type Fact = readonly [kind: Kind, text: string];

/** A step in words. */
interface Difference {
  kind: Kind;
  subject: string;
  place: string;
  /** How many entries an ordinary package has, if this one stands where one of them would. */
  usualCopies: number | null;
  edits: string;
}

function sideOf(lock: Lock) {
  const entries = new Set(lock.packages.map(({ node }) => node));
  return {
    entries: entriesOf(lock),
    outside: valuesOf(lock.document, { entries }),
    valuesOf: (entry: LockEntry, isShort: boolean): Values =>
      valuesOf(entry.node, {
        entries,
        inert: lock.inert,
        shorten: isShort ? shortening(lock, entry) : undefined,
      }),
  };
}

type Side = ReturnType<typeof sideOf>;

function editsOf({ before, after }: PackageStep, base: Side, head: Side, hashes: Hashes): string[] {
  if (after === undefined) return [];
  const isShort =
    before?.version !== after.version &&
    hashes.gainedBy(after).length === 0 &&
    !hashes.isBorrowedBy(after);
  const values = head.valuesOf(after, isShort);
  return before
    ? editsBetween(base.valuesOf(before, isShort), values)
    : editsBetween(new Map(), unusual(values));
}

function headingOf({ before, after }: PackageStep): Pick<Difference, 'kind' | 'subject'> {
  if (before === undefined) return { kind: 'added', subject: after.label };
  if (after === undefined) return { kind: 'removed', subject: before.label };
  if (before.version === after.version) {
    const kind = before.place === after.place ? 'changed' : 'placement changed';
    return { kind, subject: after.label };
  }
  return {
    kind: directionOf(before.version, after.version),
    subject: `${word(after.name)} ${word(before.version)} -> ${word(after.version)}`,
  };
}

function placementOf({ before, after }: PackageStep): Pick<Difference, 'place' | 'usualCopies'> {
  const sides = [before, after].filter((entry) => entry !== undefined);
  const places = sides.map(({ place, label }) => place.replace(` > ${label}`, ' > …'));
  // Both are in one section, which need not be said twice.
  const [from = '', to] = new Set(places);
  const isUsual = sides.every((entry) =>
    entry.usualPlaces.map(installPathOf).includes(entry.place),
  );
  return {
    place: to === undefined ? from : `${from} -> ${to.replace(/^\w+ > /, '')}`,
    usualCopies: isUsual ? (sides[0]?.usualPlaces.length ?? null) : null,
  };
}

/** All that happens to one version. Places go unsaid only when they are exactly the usual ones. */
function detailsOf(copies: Difference[]): string {
  const isUsual = copies.every(
    ({ kind, usualCopies }) => usualCopies === copies.length && kind !== 'placement changed',
  );
  const byEdits = [...groupBy(copies, ({ edits }) => edits)];
  const parts = byEdits.flatMap(([edits, group]) => {
    const tail = edits && `: ${edits}`;
    if (isUsual && (byEdits.length === 1 || edits === '')) return tail || [];
    const places = group.map(({ place }) => place).sort();
    return ` ${isUsual ? 'in' : 'at'} ${places.join(' and ')}${tail}`;
  });
  return parts.sort().join(' |');
}

function factsOf(differences: Difference[]): Fact[] {
  return KINDS.flatMap((kind) => {
    const own = differences.filter((each) => each.kind === kind);
    const lines = [...groupBy(own, ({ subject }) => subject)].map(([subject, copies]) => ({
      subject,
      details: detailsOf(copies),
    }));
    // One upgrade makes the same edit in every package that needs it.
    const shared = groupBy(lines, (line) => (kind === 'changed' ? line.details : line.subject));
    return [...shared.values()].map((group): Fact => {
      const subjects = group.map(({ subject }) => subject).sort();
      return [kind, subjects.join(', ') + (group[0]?.details ?? '')];
    });
  });
}

/** What differs between two locks, one line a fact. */
export function factsBetween(baseLock: Lock, headLock: Lock): string[] {
  const [base, head] = [sideOf(baseLock), sideOf(headLock)];
  const hashes = new Hashes(base.entries, head.entries);
  const steps = stepsBetween(base.entries, head.entries);
  const differences = steps
    .map((step) => ({
      ...headingOf(step),
      ...placementOf(step),
      edits: editsOf(step, base, head, hashes).join('; '),
    }))
    .filter(({ kind, edits }) => kind !== 'changed' || edits !== '');
  const facts: Fact[] = [
    ...steps.flatMap((step) => warningsOf(step, hashes)),
    ...factsOf(differences),
    ...editsBetween(base.outside, head.outside).map((edit): Fact => ['outside the packages', edit]),
  ];
  return KINDS.flatMap((kind) => {
    const lines = facts.filter(([each]) => each === kind).map(([, text]) => `${kind}: ${text}`);
    return kind === 'outside the packages' ? lines : [...new Set(lines)].sort();
  });
}
