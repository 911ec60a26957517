import { isMapping } from '../../core/schema.js';
import type { PolicyFault, KeyPath } from './schema.js';

const ONE_A_LINE = 'Give each pattern a line of its own that starts with "- ".';
const BACKSLASH = 'Separate folders with "/", not with a backslash. For a star itself, write [*].';

/** An escape or a class stands for a character that is meant as it is. */
const LITERAL = /\\[ ,;|!#?()[\]{}'"`“”„‘’«»–—•-]|\[[^\]/]+\]/g;

function outsideBraces(pattern: string): string {
  const less = pattern.replace(/\{[^{}]*\}/g, '_');
  return less === pattern ? pattern : outsideBraces(less);
}

/** Each of these is a well-formed pattern, but matches nothing that its writer meant. */
function slipIn(written: string, isQuoted: boolean): string | null {
  const pattern = written.replace(LITERAL, '_').replace(/^!/, '');
  if (pattern.includes('\n') && !isQuoted)
    return `These lines are read as one pattern. Remove any "|" or quotes. ${ONE_A_LINE}`;
  // Between double quotes, YAML has already turned the "\b" of "src\billing" into a control code.
  if (pattern.includes('\\') || (isQuoted && /[\p{Cc}\p{Zl}\p{Zp}]/u.test(pattern)))
    return BACKSLASH;
  if (/^[-–—•]/.test(pattern))
    return 'The dash is read as part of the pattern. Start the line with a hyphen and a space. If the name starts with a dash, put a backslash before it.';
  if (/^['"`“”„‘’«»]|['"`“”„‘’«»]$/.test(pattern))
    return 'A curly or stray quote is read as part of the pattern. Use a pair of straight quotes.';
  const separator = /[,;|]/.exec(outsideBraces(pattern))?.[0];
  if (separator)
    return `"${separator}" does not separate patterns here. ${ONE_A_LINE} If it is part of a name, write [${separator}].`;
  if (/[{,]\s|\s[,}]/.test(pattern))
    return 'A space between the choices in braces is read as part of a name. Remove it.';
  if (/(\/\*?|\*\*|\*\.\w+)\s/.test(pattern))
    return `This is read as one pattern with a space in it. ${ONE_A_LINE} If the space is part of a name, write [ ].`;
  if (/\s/.test(pattern) && !isQuoted)
    return `This is read as one pattern with a space in it. ${ONE_A_LINE} If it is one, put it in quotes.`;
  return null;
}

function pathLists(data: unknown): { at: KeyPath; value: unknown }[] {
  if (!isMapping(data)) return [];
  const pathsOf = (holder: unknown, ...at: string[]) =>
    isMapping(holder)
      ? ['paths', 'path'].map((key) => ({ at: [...at, key], value: holder[key] }))
      : [];
  return [
    { at: ['exclude'], value: data.exclude },
    ...pathsOf(data.risk, 'risk'),
    ...['reviewers', 'instructions', 'allow'].flatMap((key) => {
      const holders = data[key];
      return Array.isArray(holders)
        ? holders.flatMap((holder, index) => pathsOf(holder, key, String(index)))
        : [];
    }),
  ];
}

/** A mistyped list would take a reviewer away in silence. Takes the data as it was written. */
export function findPathSlips(data: unknown, quoted: ReadonlySet<string>): PolicyFault[] {
  const check = (value: unknown, at: KeyPath): PolicyFault[] => {
    const message = typeof value === 'string' && slipIn(value.trim(), quoted.has(value));
    return message ? [{ at, message }] : [];
  };
  return pathLists(data).flatMap(({ at, value }) =>
    Array.isArray(value)
      ? value.flatMap((item, index) => check(item, [...at, String(index)]))
      : check(value, at),
  );
}
