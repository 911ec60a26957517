import { changedLines, type ChangedFile } from '../change.js';
import type { RiskSignal } from '../plan.js';
import { changedCode, isChangedCode, withoutComments } from './comments.js';
import { termsOf, withoutSentences } from './keywords.js';
import { isLockFile, isTestPath } from './paths.js';
import { RISK_KEYWORDS } from './risk-keywords.js';

/** Styles, pictures, translations and lists of names, whose words do nothing. */
const WORDS_ONLY =
  /\.(s?css|less|mdx?|rst|po|pot|snap)$|(^|\/)(locales?|i18n|translations)\/.*\.(json|ya?ml)$|(^|\/)(messages\w*\.properties|\.\w+ignore|\.mailmap|package\.json|go\.mod)$/;

/** A test that names a password puts nothing at risk, but one that is taken away may. */
function onlyAddsTests(file: ChangedFile): boolean {
  if (!isTestPath(file.path)) return false;
  const lines = changedLines(file);
  return lines.filter((line) => line.kind === 'added').length * 2 >= lines.length;
}

const termsIn = (lines: string[]): Set<string> =>
  new Set(lines.flatMap((line) => termsOf(withoutSentences(line))));

/** What the changed code is about, by its words, the declaration above it and its path. */
export function risksInCode(file: ChangedFile): RiskSignal[] {
  if (WORDS_ONLY.test(file.path) || isLockFile(file.path) || onlyAddsTests(file)) return [];
  const code = changedCode(file);
  if (code.length === 0) return [];
  const headings = file.hunks
    .filter((hunk) => hunk.heading !== '' && withoutComments(file.path, hunk).some(isChangedCode))
    .map((hunk) => hunk.heading)
    .filter((heading) => /\b(def|func|function|fn|class|resource|data)\b/.test(heading));
  const places: [string, Set<string>][] = [
    ['mentions', termsIn(code)],
    ['is in a declaration that mentions', termsIn(headings)],
    ['its path mentions', termsIn([file.path])],
  ];
  const text = code.join('\n');

  return RISK_KEYWORDS.flatMap(({ area, words, ambiguous, shapes = [] }) => {
    const isHarmless = [...(ambiguous?.unless ?? [])].some((word) =>
      places.some(([, terms]) => terms.has(word)),
    );
    const wanted = [...words, ...(isHarmless ? [] : (ambiguous?.words ?? []))];
    const [mention] = places.flatMap(([how, terms]) => {
      const word = wanted.find((each) => terms.has(each));
      return word === undefined ? [] : `${how} "${word.replace('_', ' ')}"`;
    });
    const detail = mention ?? shapes.find(([, shape]) => shape.test(text))?.[0];
    return detail === undefined ? [] : { area, path: file.path, detail };
  });
}
