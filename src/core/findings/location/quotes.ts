import { hasWords } from '../../wording.js';

/** Characters that hide, reorder text or pass for the end of a line. */
const UNSEEN = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Text as a model is shown it: what cannot be seen is spelt out, as in ⟨U+202E⟩. */
export const spellOut = (text: string): string =>
  text.replace(UNSEEN, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `⟨U+${code.padStart(4, '0')}⟩`;
  });

/** Where a quote stands. `whole` is true when it covers its lines from end to end. */
export interface Span {
  line: number;
  endLine: number;
  whole: boolean;
}

/** Drops the spacing, but marks where words start, so that "ice" is no quote of "price". */
export const squeeze = (text: string): string =>
  spellOut(text.replaceAll('\r', '')).replace(/\w+/g, '\0$&').replace(/\s+/g, '');

/** The ways to read a quote: as given, then without the marks that were copied or put around it. */
export function readingsOf(quote: string): string[] {
  const bare = quote.trim().replace(/^```.*\n([^]*?)\n?```$|^(`+)([^]*?)\2$/, '$1$3');
  const unnumbered = (text: string) => [
    text,
    text.replace(/^ *[+-]? *\d*\| ?/gm, ''),
    text.replace(/^[+-]/gm, ''),
    text.replace(/^ *[+-]? *(?:[Ll]ine |L|[\w./-]+:)?\d+[:.)\t→] ?/gm, ''),
  ];
  return [...new Set([quote, bare, bare.replace(/^`(.*)`$/gm, '$1')].flatMap(unnumbered))];
}

/** The stretches of a quote that leaves something out with "...". Empty when it leaves nothing out. */
export function fragmentsOf(quote: string): string[] {
  const parts = quote.split(/(?:\/\/|#|\/\*|\[)? *(?:\.{3}|…) *(?:\*\/|\])?/);
  return parts.length < 2 ? [] : parts.filter(isQuotable);
}

/** Punctuation alone is no quote. */
const isQuotable = (quote: string): boolean => quote.trim().length >= 3 && hasWords(quote);

export const canBeFound = (quote: string): boolean =>
  isQuotable(spellOut(quote.replaceAll('\r', '')));

/** Gives a search for every place where a quote stands in `lines`, whatever the spacing. */
export function quoteFinder(lines: readonly string[]): (quote: string) => Span[] {
  const squeezed = lines.map(squeeze);
  const text = squeezed.join('');
  const lengths = squeezed.map(({ length }) => length);
  const lengthOf = (at: number) => lengths[at] ?? Infinity;
  return (quote) => {
    if (!canBeFound(quote)) return [];
    const wanted = squeeze(quote);
    const spans: Span[] = [];
    let [index, start] = [0, 0];
    for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
      while (start + lengthOf(index) <= at) start += lengthOf(index++);
      let [last, end] = [index, start + lengthOf(index)];
      while (end < at + wanted.length) end += lengthOf(++last);
      spans.push({
        line: index + 1,
        endLine: last + 1,
        whole: at === start && end === at + wanted.length,
      });
    }
    return spans;
  };
}

export const findQuote = (quote: string, lines: readonly string[]): Span[] =>
  quoteFinder(lines)(quote);

export const wordsOf = (text: string): Set<string> =>
  new Set(
    text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]{3,}/gu),
  );

/** The share of `part`'s words that `whole` has too. */
export const wordOverlap = (part: ReadonlySet<string>, whole: ReadonlySet<string>): number =>
  part.size === 0 ? 0 : [...part].filter((word) => whole.has(word)).length / part.size;
