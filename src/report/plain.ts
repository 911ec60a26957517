const UNSEEN = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Emoji and several scripts are spelled with joiners. After ASCII, one can only be hiding. */
const isSpelling = (character: string, text: string, at: number): boolean =>
  (character === '\u200C' || character === '\u200D') && text.charCodeAt(at - 1) > 0x7f;

/** Names each control, direction and zero-width character. Tabs and line feeds stay. */
export const visible = (text: string): string =>
  text.replaceAll('\r\n', '\n').replace(UNSEEN, (character, at: number, whole: string) => {
    if (isSpelling(character, whole, at)) return character;
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `⟨U+${code.padStart(4, '0')}⟩`;
  });

export const oneLine = (text: string): string => visible(text).replace(/\s+/g, ' ').trim();

/**
 * One line, with its indentation, that neither a terminal nor the Actions runner will act on.
 * The runner obeys `::` only at the start of a line, and `##[` anywhere.
 */
export const inert = (line: string): string =>
  visible(line)
    .replaceAll('\n', ' ')
    .replace(/^(\s*):(?=:)/, '$1: ')
    .replaceAll('##[', '## [');

/** Anyone's text as one line for a terminal or the runner's log. */
export const plain = (text: string): string => inert(oneLine(text));

/** JSON escapes the C0 controls and lone surrogates itself, and its line feeds are layout. */
const UNSEEN_IN_JSON = /(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
/** The second character of `##[error]` or `::error::`, which a CI runner would obey in a log. */
const COMMAND = /(?<=#)#(?=\w{0,20}\[)|(?<=:):(?=[\w-]{1,40}(?: |::))/u;
const UNSAFE = new RegExp(`${UNSEEN_IN_JSON.source}|${COMMAND.source}`, 'gu');

const escaped = (character: string): string =>
  character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * JSON that neither a terminal nor a runner will act on, and that hides nothing from a reader.
 * What is escaped can only stand within a string, so it parses to the same value.
 */
export const inertJson = (value: unknown, indent = 0): string =>
  JSON.stringify(value, null, indent).replace(UNSAFE, escaped);

/** As one word of a command that a person will paste into a shell. */
export const shellQuoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
