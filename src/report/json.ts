/** JSON escapes the C0 controls and lone surrogates itself, and its line feeds are layout. */
const UNSEEN = /(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
/** The second character of `##[error]` or `::error::`, which a CI runner would obey in a log. */
const COMMAND = /(?<=#)#(?=\w{0,20}\[)|(?<=:):(?=[\w-]{1,40}(?: |::))/u;
const UNSAFE = new RegExp(`${UNSEEN.source}|${COMMAND.source}`, 'gu');

const escaped = (character: string): string =>
  character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * JSON that neither a terminal nor a runner will act on, and that hides nothing from a reader.
 * What is escaped can only stand within a string, so it parses to the same value.
 */
export const inertJson = (value: unknown, indent = 0): string =>
  JSON.stringify(value, null, indent).replace(UNSAFE, escaped);
