import { matchPaths } from '../../core/change/paths.js';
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
    ...(Array.isArray(data.rules) ? data.rules : []).flatMap((rule, index) =>
      pathLists(rule).map(({ at, value }) => ({ at: ['rules', String(index), ...at], value })),
    ),
  ];
}

function patternsIn(data: unknown): { at: KeyPath; pattern: string }[] {
  const one = (pattern: unknown, at: KeyPath) =>
    typeof pattern === 'string' ? [{ at, pattern }] : [];
  return pathLists(data).flatMap(({ at, value }) =>
    Array.isArray(value)
      ? value.flatMap((item, index) => one(item, [...at, String(index)]))
      : one(value, at),
  );
}

/** A mistyped list would take a reviewer away in silence. Takes the data as it was written. */
export const findPathSlips = (data: unknown, quoted: ReadonlySet<string>): PolicyFault[] =>
  patternsIn(data).flatMap(({ at, pattern }) => {
    const message = slipIn(pattern.trim(), quoted.has(pattern));
    return message ? [{ at, message }] : [];
  });

/** The patterns that match none of `paths`. Each may be misspelt, or meant for files to come. */
export const findIdlePatterns = (data: unknown, paths: readonly string[]): PolicyFault[] =>
  patternsIn(data)
    .filter(({ pattern }) => !paths.some(matchPaths([pattern.trim().replace(/^!/, '')])))
    .map(({ at, pattern }) => ({ at, message: `"${pattern}" matches no file.` }));
