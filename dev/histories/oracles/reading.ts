// Holds that a pass rests on a reading. It knows the files and the prompts, and no diff.
import {
  baseOf,
  describe,
  editsOf,
  fileAt,
  idOf,
  linesOf,
  quote,
  textAt,
  textOf,
  type File,
  type Line,
  type Slot,
  type State,
} from '../files.js';
import type { Row, ShownFile } from '../shown.js';

type Allowed = (line: Line, number: number) => boolean;

/** Whether some alignment turns `from` into `to` with only these removals and additions. */
function explains(from: File, to: File, removed: Allowed, added: Allowed): boolean {
  const [before, after] = [linesOf(from), linesOf(to)];
  const tried = new Set<number>();
  const reaches = (i: number, j: number): boolean => {
    const [old, now] = [before[i], after[j]];
    if (!old && !now) return true;
    const pair = i * (after.length + 1) + j;
    if (tried.has(pair)) return false;
    tried.add(pair);
    return (
      (old?.text === now?.text && reaches(i + 1, j + 1)) ||
      (old !== undefined && removed(old, i + 1) && reaches(i + 1, j)) ||
      (now !== undefined && added(now, j + 1) && reaches(i, j + 1))
    );
  };
  return reaches(0, 0);
}

/** The lines that the rows name, where they do hold that text. */
export const linesAt = (file: File | undefined, rows: readonly Row[]): Line[] =>
  rows.flatMap(({ line, text }) => {
    const found = linesOf(file)[line - 1];
    return found?.text === text ? found : [];
  });

/** The lines of `file` that `other` lacks, and all of a section that has changed its order. */
function linesOnlyIn(file: File, other: File): Line[] {
  const places = new Set(linesOf(other).map(({ place }) => place));
  const moved = file.sections.filter(({ id }, index) => other.sections[index]?.id !== id);
  return linesOf(file).filter(
    ({ place, section }) => !places.has(place) || moved.some(({ id }) => id === section),
  );
}

const same = (one: File, other: File) => one.path === other.path && textOf(one) === textOf(other);

/** Which lines have been shown, each by its place. */
class Reading {
  readonly added = new Set<string>();
  readonly removed = new Set<string>();
  readonly paths = new Set<string>();

  take({ against, path, oldPath, added, removed }: ShownFile, state: State): void {
    this.paths.add(path);
    for (const { place } of linesAt(fileAt(state.head, path), added)) this.added.add(place);
    if (against !== 'base') return;
    for (const { place } of linesAt(fileAt(baseOf(state), oldPath), removed))
      this.removed.add(place);
  }

  covers = (base: File, head: File): boolean =>
    (base.path === head.path || this.paths.has(head.path)) &&
    explains(
      base,
      head,
      ({ place }) => this.removed.has(place),
      ({ place }) => this.added.has(place),
    );
}

/** An edit that was shown, and has not been shown to be gone. */
interface Believed {
  at: Slot;
  text: string | null;
  /** The version of the file in which it last stood, and all that has been read since. */
  file: File;
  since: Reading;
}

export class ReadingOracle {
  readonly #ever = new Reading();
  /** The versions of files whose whole change has been read. */
  readonly #whole: { base: File; head: File }[] = [];
  /** What was shown against an earlier head, by the text that it led to. */
  readonly #steps = new Map<string, ShownFile[]>();
  readonly #believed = new Map<string, Believed>();

  /** `shown` is what `code` was sent in the conversations that it finished. */
  observe(state: State, shown: readonly ShownFile[]): void {
    for (const each of shown) {
      this.#ever.take(each, state);
      for (const { since } of this.#believed.values()) since.take(each, state);
      const head = fileAt(state.head, each.path);
      if (head && each.against === 'earlier head')
        this.#steps.set(head.path + textOf(head), [...this.#stepsTo(head), each]);
    }
    for (const [base, head] of pairsOf(state)) this.#credit(base, head);
    this.#believe(state, shown);
  }

  /** Why this state may not pass. */
  objections(state: State): string[] {
    const unread = pairsOf(state)
      .filter(([base, head]) => !this.#ever.covers(base, head))
      .map(([base, head]) => `Never shown: ${this.#firstUnread(state, base, head)}.`);
    const unsaid = [...this.#believed.values()]
      .filter((edit) => isTakenBack(edit, state))
      .map(
        ({ at, text }) =>
          `Never shown as taken back: the edit to ${quote(text)} in ${describe(state.head, at)}.`,
      );
    return [...unread, ...unsaid];
  }

  #stepsTo = (head: File) => this.#steps.get(head.path + textOf(head)) ?? [];

  /** Whether all that differs between two versions of the head was shown. */
  #wasLed(from: File, to: File): boolean {
    const steps = this.#stepsTo(to);
    const among =
      (side: 'added' | 'removed'): Allowed =>
      ({ text }, number) =>
        steps.some((step) => step[side].some((row) => row.line === number && row.text === text));
    return explains(from, to, among('removed'), among('added'));
  }

  /** A change that has been read whole, by whatever alignment, has been read line by line. */
  #credit(base: File, head: File): void {
    const earlier = this.#whole.filter((read) => same(read.base, base));
    if (earlier.some((read) => read.base === base && read.head === head)) return;
    const led = [base, ...earlier.map((read) => read.head)].some((from) =>
      this.#wasLed(from, head),
    );
    if (!led && !this.#ever.covers(base, head)) return;
    this.#whole.push({ base, head });
    for (const { place } of linesOnlyIn(head, base)) this.#ever.added.add(place);
    for (const { place } of linesOnlyIn(base, head)) this.#ever.removed.add(place);
  }

  #believe(state: State, shown: readonly ShownFile[]): void {
    for (const [id, edit] of this.#believed) {
      const file = state.head[edit.at.file];
      if (!file) continue;
      if (textAt(state.head, edit.at) === edit.text)
        this.#believed.set(id, { ...edit, file, since: new Reading() });
      else if (this.#wasShownGone(edit, file, state)) this.#believed.delete(id);
    }
    const now = new Reading();
    for (const each of shown) now.take(each, state);
    for (const at of editsOf(baseOf(state), state.head)) {
      const [file, text] = [state.head[at.file], textAt(state.head, at)];
      const [side, places] = text === null ? [baseOf(state), now.removed] : [state.head, now.added];
      const line = linesOf(side[at.file]).find((each) => idOf(each) === idOf(at));
      if (file && line && places.has(line.place))
        this.#believed.set(idOf(at), { at, text, file, since: new Reading() });
    }
  }

  #wasShownGone({ at, text, file, since }: Believed, head: File, state: State): boolean {
    // A reading of the whole change that began afterwards owes nothing to the edit.
    if (pairsOf(state).every((pair) => since.covers(...pair))) return true;
    const [side, wanted] =
      text === null ? (['added', textAt(state.head, at)] as const) : (['removed', text] as const);
    return (
      this.#wasLed(file, head) ||
      this.#stepsTo(head).some((step) => step[side].some((row) => row.text === wanted))
    );
  }

  #firstUnread(state: State, base: File, head: File): string {
    const added = linesOnlyIn(head, base).find(({ place }) => !this.#ever.added.has(place));
    if (added) return `${quote(added.text)} in ${describe(state.head, added)}`;
    const gone = linesOnlyIn(base, head).find(({ place }) => !this.#ever.removed.has(place));
    if (gone) return `the removal of ${quote(gone.text)} from ${describe(baseOf(state), gone)}`;
    return `that ${base.path} is now ${head.path}`;
  }
}

const pairsOf = (state: State): [base: File, head: File][] =>
  state.head.map((head) => [baseOf(state)[head.id] ?? head, head]);

function isTakenBack({ at, text }: Believed, state: State): boolean {
  const now = textAt(state.head, at);
  return now !== text && now === textAt(baseOf(state), at);
}
