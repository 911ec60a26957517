// Repetitive files in which every line has an identity, so that no diff is needed to follow it.
import type { Random } from './random.js';

export type Language = keyof typeof LANGUAGES;

/** A block of lines. Each slot holds a line or nothing, and is the same slot in every commit. */
export interface Section {
  readonly id: number;
  readonly slots: readonly (string | null)[];
}

export interface File {
  readonly id: number;
  readonly path: string;
  readonly language: Language;
  readonly ending: '\n' | '\r\n';
  readonly sections: readonly Section[];
}

/** The files of one commit. A file's id is its index. */
export type Tree = readonly File[];

/** A pull request stacked on `layer`, which is stacked on `main`. It may target either. */
export interface State {
  main: Tree;
  layer: Tree;
  head: Tree;
  target: 'main' | 'layer';
}

export interface Slot {
  file: number;
  section: number;
  slot: number;
}

export interface Line extends Slot {
  text: string;
  /** This text, in this slot, under this heading. */
  place: string;
}

const LANGUAGES = {
  yml: {
    opening: (name: string) => [`${name}:`, '  settings:'],
    setting: (key: string, value: string) => `    ${key}: ${value}`,
    closing: null,
  },
  js: {
    opening: (name: string) => [`function ${name}(job) {`, '  job.start();'],
    setting: (key: string, value: string) => `  job.${key} = '${value}';`,
    closing: '}',
  },
  ini: {
    opening: (name: string) => [`[${name}]`, 'enabled = yes'],
    setting: (key: string, value: string) => `${key} = ${value}`,
    closing: null,
  },
};

const NAMES = ['staging', 'production', 'preview', 'canary', 'nightly', 'sandbox', 'demo', 'trial'];
const KEYS = 'mode pool log log extra queue limit cache extra log zone tier'.split(' ');
const FIRST_SETTING = 3;

export const HEADING = 1;
export const SETTINGS = KEYS.map((_, index) => FIRST_SETTING + index);
/** The slots that are empty until a line is inserted. */
export const GAPS = SETTINGS.filter((slot) => KEYS[slot - FIRST_SETTING] === 'extra');
export const COMMENT = { opens: 0, closes: FIRST_SETTING + KEYS.length + 1 };

/** A planted fault is one of these words as a value. Beside it is the title of its finding. */
const MISTAKES = {
  unbounded: 'Memory grows without limit',
  unchecked: 'Bad rows are stored silently',
};
export const titlesIn = (text: string): string[] =>
  Object.entries(MISTAKES).flatMap(([word, title]) => (text.includes(word) ? [title] : []));

export const settingOf = (language: Language, slot: number, value: string): string =>
  LANGUAGES[language].setting(KEYS[slot - FIRST_SETTING] ?? '', value);

export function newSection(
  language: Language,
  id: number,
  name: string,
  commented = false,
): Section {
  const { opening, closing } = LANGUAGES[language];
  const settings = SETTINGS.map((slot) =>
    GAPS.includes(slot) ? null : settingOf(language, slot, 'usual'),
  );
  const [opens, closes] = commented ? ['/*', '*/'] : [null, null];
  return { id, slots: [opens, ...opening(name), ...settings, closing, closes] };
}

export function newTree(random: Random): Tree {
  const aLanguage = () => random.pick(['yml', 'js', 'ini'] as const) ?? 'yml';
  const usual = aLanguage();
  return ['north', 'south', 'east'].slice(0, random.between(1, 3)).map((name, id) => {
    const language = random.chance(0.6) ? usual : aLanguage();
    const names = random.shuffled(NAMES).slice(0, random.between(2, 4));
    const sections = names.map((each, index) => newSection(language, index, each));
    // An old copy of a function, kept in a comment.
    if (language === 'js' && random.chance(0.5))
      sections.push(newSection(language, names.length, names[0] ?? '', true));
    const ending = random.chance(0.2) ? '\r\n' : '\n';
    const path = `app/${name}.${language}`;
    return { id, path, language, ending, sections: random.shuffled(sections) };
  });
}

const rendered = new WeakMap<File, { lines: Line[]; text: string }>();

function render(file: File) {
  const known = rendered.get(file);
  if (known) return known;
  const lines: Line[] = [];
  for (const { id: section, slots } of file.sections) {
    slots.forEach((text, slot) => {
      const place = `${file.id}.${section}.${slot} ${slots[HEADING]} ${text}`;
      if (text !== null) lines.push({ file: file.id, section, slot, text, place });
    });
  }
  const made = { lines, text: lines.map(({ text }) => text + file.ending).join('') };
  rendered.set(file, made);
  return made;
}

export const linesOf = (file: File | undefined): Line[] => (file ? render(file).lines : []);
export const textOf = (file: File): string => render(file).text;
export const idOf = ({ file, section, slot }: Slot): string => `${file}.${section}.${slot}`;
export const baseOf = (state: State): Tree => state[state.target];
export const fileAt = (tree: Tree, path: string): File | undefined =>
  tree.find((file) => file.path === path);

export const textAt = (tree: Tree, { file, section, slot }: Slot): string | null =>
  tree[file]?.sections.find(({ id }) => id === section)?.slots[slot] ?? null;

export const withFile = (tree: Tree, id: number, change: (file: File) => Partial<File>): Tree =>
  tree.map((file) => (file.id === id ? { ...file, ...change(file) } : file));

export const withText = (tree: Tree, at: Slot, text: string | null): Tree =>
  withFile(tree, at.file, ({ sections }) => ({
    sections: sections.map((each) =>
      each.id === at.section ? { ...each, slots: each.slots.with(at.slot, text) } : each,
    ),
  }));

export const slotsOf = (tree: Tree): Slot[] =>
  tree.flatMap(({ id: file, sections }) =>
    sections.flatMap(({ id: section, slots }) => slots.map((_, slot) => ({ file, section, slot }))),
  );

export function editsOf(base: Tree, head: Tree): Slot[] {
  const touched = head.map((file) => ({
    ...file,
    sections: file.sections.filter((each) => !base[file.id]?.sections.includes(each)),
  }));
  return slotsOf(touched).filter((at) => textAt(base, at) !== textAt(head, at));
}

/** "app/north.yml, line 8 (`staging:`)", or without the line for an empty slot. */
export function describe(tree: Tree, at: Slot): string {
  const index = linesOf(tree[at.file]).findIndex((line) => idOf(line) === idOf(at));
  const heading = textAt(tree, { ...at, slot: HEADING });
  return `${tree[at.file]?.path}${index < 0 ? '' : `, line ${index + 1}`} (\`${heading}\`)`;
}

export const quote = (text: string | null): string =>
  text === null ? 'nothing' : `\`${text.trim().replace(/( and so on)+/, ' …')}\``;
