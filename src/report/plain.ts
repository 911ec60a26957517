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
