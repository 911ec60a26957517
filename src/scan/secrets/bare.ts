import { credentials, holdsSettings } from './credentials.js';
import type { ScannedText } from './secret.js';

/** Hides a name at most, where any other value can hide a whole statement. */
const ONE_WORD = /^(\w[\w+/-]*={0,2}|eyJ[\w.-]+)$/;
/** Runs even between quotes. */
const INTERPOLATES = /\$\(.*\)|[$#]\{.*\}/;
const QUOTES = ['"', "'", '`'];
const REACH = 200;

/** Whether a value at an offset of a line could be code there, which its mask would hide. */
export function standsBare({ path, text }: ScannedText, at: number, value: string): boolean {
  if (INTERPOLATES.test(value)) return true;
  // Another copy on the line, as in a comment, must not vouch for this one.
  const before = text.slice(Math.max(0, at - REACH), at).replaceAll(value, '');
  const after = text.slice(at + value.length, at + value.length + 2);
  if (QUOTES.some((quote) => before.endsWith(quote) && after.startsWith(quote))) return false;
  const isDeclared = () =>
    credentials({ path, text: before + value + after }).some((each) => each.value === value);
  if (ONE_WORD.test(value)) {
    return !QUOTES.some((quote) => before.split(quote).length % 2 === 0) && !isDeclared();
  }
  // To a shell, what follows `NAME= ` is a command.
  const isSetting = holdsSettings(path) && !/\w=[ \t]+$/.test(before);
  const isInUrlOrHeader = /(:\/\/[^\s:]*:|\bbearer )$/i.test(before);
  return !((isSetting || isInUrlOrHeader) && isDeclared());
}
