// Pairs fixes with earlier changes, ranks the pairs, and draws the changes that nothing blames.
import { createHash } from 'node:crypto';
import { DAY_MS, dayOf } from '../day.js';
import { CLUES, type Case, type Clue } from './case.js';
import { numbersOf, trailerNumbersOf, type LoggedCommit, type MergedChange } from './changes.js';
import { referencesIn } from './messages.js';

/** A commit, and the change that it came with. */
export interface FixCommit {
  commit: LoggedCommit;
  change: MergedChange;
}

export interface Suspect {
  change: MergedChange;
  fix: FixCommit;
  clue: Clue;
}

export const BLAME_SPAN_MS = 90 * DAY_MS;
const MOST_LINES = 0.6;
const SHORT_ID = 7;

export const commitsOf = (changes: readonly MergedChange[]): FixCommit[] =>
  changes.flatMap((change) => change.commits.map((commit) => ({ commit, change })));

/** Finds the change that a number, or the start of a commit's id, stands for. */
export function changeFinder(changes: readonly MergedChange[]) {
  // The last entry wins: a subject over a trailer, and the first to use a number over its repeats.
  const byNumber = new Map(
    [trailerNumbersOf, numbersOf].flatMap((numbers) =>
      changes
        .toReversed()
        .flatMap((change) => numbers(change.head).map((n) => [n, change] as const)),
    ),
  );
  const byId = new Map<string, FixCommit[]>();
  for (const each of commitsOf(changes)) {
    const short = each.commit.id.slice(0, SHORT_ID);
    byId.set(short, [...(byId.get(short) ?? []), each]);
  }
  return (name: string): MergedChange | undefined =>
    byNumber.get(name) ??
    byId.get(name.slice(0, SHORT_ID))?.find(({ commit }) => commit.id.startsWith(name))?.change;
}
type FindChange = ReturnType<typeof changeFinder>;

export function suspectsByMessage(
  fix: FixCommit,
  find: FindChange,
  names: readonly string[],
): Suspect[] {
  // A backport carries the number of its original, and does not blame it.
  const own = numbersOf(fix.change.head);
  const isCopy = (to: string) => own.includes(to) && !/\brevert/i.test(fix.change.title);
  return referencesIn(fix.commit, names).flatMap(({ to, clue }) => {
    const change = find(to);
    return change && change.order < fix.change.order && !isCopy(to) ? [{ change, fix, clue }] : [];
  });
}

/** `origins` has, for each line that the fix removed, the commit that wrote it. */
export function suspectsByBlame(
  fix: FixCommit,
  find: FindChange,
  origins: readonly string[],
): Suspect[] {
  const owners = origins.map(find);
  return [...new Set(owners)].flatMap((change): Suspect[] => {
    if (!change || change.order >= fix.change.order) return [];
    if (fix.change.head.time - change.head.time > BLAME_SPAN_MS) return [];
    const share = owners.filter((owner) => owner === change).length / owners.length;
    return [{ change, fix, clue: share >= MOST_LINES ? 'most-lines' : 'some-lines' }];
  });
}

const byMessage = (clue: Clue): boolean => clue === 'named' || clue === 'mentioned';

/** One for each pair of changes: by the best clue, then with a second kind of clue, then newest. */
function ranked(suspects: readonly Suspect[]): Suspect[] {
  const strength = (a: Suspect, b: Suspect) => CLUES.indexOf(a.clue) - CLUES.indexOf(b.clue);
  const pairs = new Map<string, Suspect & { agreed: boolean }>();
  for (const suspect of suspects.toSorted(strength)) {
    const key = `${suspect.change.order} ${suspect.fix.change.order}`;
    const best = pairs.get(key) ?? { ...suspect, agreed: false };
    best.agreed ||= byMessage(best.clue) !== byMessage(suspect.clue);
    pairs.set(key, best);
  }
  return [...pairs.values()].sort(
    (a, b) =>
      strength(a, b) ||
      Number(b.agreed) - Number(a.agreed) ||
      b.change.order - a.change.order ||
      a.fix.change.order - b.fix.change.order,
  );
}

/** By each change's own hash, so that a longer history or a larger sample keeps most of the draw. */
const drawn = (changes: readonly MergedChange[], seed: number | string): MergedChange[] =>
  changes
    .map((change) => ({
      change,
      lot: createHash('sha256').update(`${seed} ${change.head.id}`).digest().readUIntBE(0, 6),
    }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ change }) => change);

function caseOf({ head, title }: MergedChange, suspect?: Suspect): Omit<Case, 'rank'> {
  const fixedBy = suspect?.fix.commit.id ?? null;
  const source = suspect && (byMessage(suspect.clue) ? 'message' : 'blame');
  return {
    id: [head.id, ...(fixedBy === null ? [] : [fixedBy])].map((id) => id.slice(0, 10)).join('-'),
    base: head.parents[0] ?? '',
    head: head.id,
    title,
    date: dayOf(head.time),
    outcome: suspect ? 'broke' : 'held',
    fixedBy,
    source: source ?? 'sample',
    clue: suspect?.clue ?? null,
  };
}

/** The cases among `changes`. Suspects outside them are left out. */
export function listCases(
  changes: readonly MergedChange[],
  suspects: readonly Suspect[],
  { seed, held }: { seed: number | string; held: number },
): Case[] {
  const eligible = new Set(changes);
  const broke = ranked(suspects.filter(({ change }) => eligible.has(change)));
  for (const { change } of broke) eligible.delete(change);
  return [
    ...broke.map((suspect) => caseOf(suspect.change, suspect)),
    ...drawn([...eligible], seed)
      .slice(0, held)
      .map((change) => caseOf(change)),
  ].map((each, index) => ({ ...each, rank: index + 1 }));
}
