// What an author, and the branches below, do to a pull request's files.
import {
  baseOf,
  COMMENT,
  describe,
  editsOf,
  GAPS,
  HEADING,
  newSection,
  quote,
  SETTINGS,
  settingOf,
  slotsOf,
  textAt,
  titlesIn,
  withFile,
  withText,
  type Slot,
  type State,
  type Tree,
} from './files.js';
import type { Random } from './random.js';

export interface Author {
  random: Random;
  /** The chance that an edit plants a fault. */
  careless: number;
  /** Ends each sound value. Long lines make a change of several shards. */
  padding: string;
  /** The states that have been pushed, oldest first. */
  pushed: State[];
}

/** The next state and what was done, in words. Undefined where there is nothing to do it to. */
type Push = (state: State, author: Author) => [State, string] | undefined;

const SOUND = ['small', 'large'];
const FAULTY = ['unbounded', 'unbounded', 'unchecked', 'unbounded unchecked'];
/** Three lines of context on each side of these are the same in every section. */
const MIDDLE = SETTINGS.slice(4, 8);

const ownEdits = ({ layer, head }: State) => editsOf(layer, head);
const settingsAmong = (slots: Slot[]) => slots.filter(({ slot }) => SETTINGS.includes(slot));
const valued = (tree: Tree, at: Slot, value: string) =>
  settingOf(tree[at.file]?.language ?? 'yml', at.slot, value);

function write(state: State, at: Slot, text: string | null): [State, string] {
  const head = withText(state.head, at, text);
  const was = quote(textAt(state.head, at));
  return [{ ...state, head }, `${was} becomes ${quote(text)} in ${describe(head, at)}`];
}

/** The slots elsewhere into which the line at `from` would fit. */
const alike = ({ head }: State, from: Slot) =>
  slotsOf(head).filter(
    (to) =>
      head[to.file]?.language === head[from.file]?.language &&
      (to.slot === from.slot || (GAPS.includes(to.slot) && GAPS.includes(from.slot))) &&
      textAt(head, to) !== textAt(head, from),
  );

const edit: Push = (state, { random, careless, padding }) => {
  const among = random.chance(0.6) ? MIDDLE : SETTINGS;
  const at = random.pick(slotsOf(state.head).filter(({ slot }) => among.includes(slot)));
  if (!at) return undefined;
  if (textAt(state.head, at) !== null && random.chance(0.15)) return write(state, at, null);
  const value = random.chance(careless) ? random.pick(FAULTY) : `${random.pick(SOUND)}${padding}`;
  return write(state, at, valued(state.head, at, value ?? ''));
};

/** Repeats an edit in another place, and takes back the first one or not. */
const repeat =
  (keep: boolean): Push =>
  (state, { random }) => {
    const from = random.pick(settingsAmong(ownEdits(state)));
    const to = from && random.pick(alike(state, from));
    if (!from || !to) return undefined;
    const [copied, told] = write(state, to, textAt(state.head, from));
    if (keep) return [copied, told];
    const head = withText(copied.head, from, textAt(state.layer, from));
    return [{ ...state, head }, `${told}, and no longer in ${describe(head, from)}`];
  };

/** Mends one mistake, which leaves the other where a line has two. */
const fix: Push = (state, { random }) => {
  const textOf = (at: Slot) => textAt(state.head, at) ?? '';
  const at = random.pick(ownEdits(state).filter((each) => titlesIn(textOf(each)).length > 0));
  return at && write(state, at, textOf(at).replace(/unbounded|unchecked/, 'modest'));
};

const takeBack: Push = (state, { random }) => {
  const at = random.pick(settingsAmong(ownEdits(state)));
  return at && write(state, at, textAt(state.layer, at));
};

const comment: Push = (state, { random }) => {
  const openings = slotsOf(state.head).filter(
    ({ file, slot }) => state.head[file]?.language === 'js' && slot === COMMENT.opens,
  );
  const edited = openings.filter(({ file, section }) =>
    ownEdits(state).some((at) => at.file === file && at.section === section),
  );
  const at = random.pick(edited) ?? random.pick(openings);
  if (!at) return undefined;
  const live = textAt(state.head, at) === null;
  const opened = withText(state.head, at, live ? '/*' : null);
  const head = withText(opened, { ...at, slot: COMMENT.closes }, live ? '*/' : null);
  return [{ ...state, head }, `${describe(head, at)} is ${live ? 'commented out' : 'made live'}`];
};

const swap: Push = (state, { random }) => {
  const file = random.pick(state.head);
  const [one, other] = random.shuffled(file?.sections ?? []);
  if (!file || !one || !other) return undefined;
  const head = withFile(state.head, file.id, ({ sections }) => ({
    sections: sections.map((each) => (each === one ? other : each === other ? one : each)),
  }));
  const names = [one, other].map(({ slots }) => `\`${slots[HEADING]}\``).join(' and ');
  return [{ ...state, head }, `${names} change places in ${file.path}`];
};

const rename: Push = (state, { random }) => {
  const file = random.pick(state.head);
  if (!file) return undefined;
  const folder = random.pick(['app/', 'live/', 'old/'].filter((it) => !file.path.startsWith(it)));
  const path = file.path.replace(/^\w+\//, folder ?? '');
  const head = withFile(state.head, file.id, () => ({ path }));
  return [{ ...state, head }, `${file.path} becomes ${path}`];
};

/** Main gains a commit, and both branches are rebased onto it. */
const rebase: Push = (state, { random, pushed }) => {
  const { main, layer, head } = state;
  const onAll = (change: (tree: Tree) => Tree, told: string): [State, string] => [
    { ...state, main: change(main), layer: change(layer), head: change(head) },
    `on main, ${told}`,
  ];
  const untouched = (at: Slot) =>
    [layer, head].every((tree) => textAt(tree, at) === textAt(main, at));
  const at = random.pick(settingsAmong(slotsOf(main)).filter(untouched));
  const file = at && main[at.file];
  if (!at || !file) return undefined;

  if (random.chance(0.25)) {
    const id = Math.max(...file.sections.map((each) => each.id), 10 * pushed.length) + 1;
    const section = newSection(file.language, id, `region${id}`);
    const index = random.between(0, file.sections.length);
    const insert = (tree: Tree) =>
      withFile(tree, file.id, ({ sections }) => ({
        sections: sections.toSpliced(index, 0, section),
      }));
    return onAll(insert, `${file.path} gains the section region${id}`);
  }
  if (random.chance(0.25)) {
    const one = { ...at, slot: HEADING };
    const other = { ...one, section: random.pick(file.sections)?.id ?? at.section };
    const [first, second] = [textAt(main, one), textAt(main, other)];
    const [body, otherBody] = [one, other].map((each) =>
      SETTINGS.map((slot) => textAt(head, { ...each, slot })).join('\n'),
    );
    // Twins that trade names give the same bytes as twins that trade places, so a waiver may follow either.
    if (body === otherBody && titlesIn(body ?? '').length > 0) return undefined;
    return onAll(
      (tree) => withText(withText(tree, one, second), other, first),
      `\`${first}\` and \`${second}\` trade names in ${file.path}`,
    );
  }
  const text = valued(main, at, random.pick([...SOUND, `tuned${pushed.length}`]) ?? '');
  return onAll((tree) => withText(tree, at, text), `${describe(main, at)} gets ${quote(text)}`);
};

const retarget: Push = (state) => {
  const target = state.target === 'main' ? 'layer' : 'main';
  return [{ ...state, target }, `the base becomes ${target}`];
};

const forcePushBack: Push = ({ target }, { random, pushed }) => {
  const index = random.between(0, pushed.length - 2);
  const earlier = pushed[index];
  return earlier && [{ ...earlier, target }, `the commits are again those of run ${index + 1}`];
};

export const PUSHES = {
  edit,
  copy: repeat(true),
  move: repeat(false),
  fix,
  'take back': takeBack,
  comment,
  swap,
  rename,
  rebase,
  retarget,
  'force-push back': forcePushBack,
};

/** A pull request with no edit of its own yet, on a layer that has one. */
export function stackedOn(main: Tree, random: Random): State {
  const at = random.pick(settingsAmong(slotsOf(main)));
  const layer = at ? withText(main, at, valued(main, at, 'large')) : main;
  return { main, layer, head: layer, target: random.chance(0.5) ? 'main' : 'layer' };
}

export const hasFaults = (state: State): boolean =>
  editsOf(baseOf(state), state.head).some(
    (at) => titlesIn(textAt(state.head, at) ?? '').length > 0,
  );
