const WORD = /[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*/g;

/** Lower-case words, with identifiers split: `parseJWTHeader` is parse, jwt, header. */
const wordsOf = (text: string): string[] =>
  (text.match(WORD) ?? []).map((word) => word.toLowerCase());

/** A list written as text: keywords apart by white space, the words of one joined by `_`. */
export const keywords = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Every word and every pair of neighbours, in the form that `keywords` takes. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  let previous = '';
  for (const word of wordsOf(text)) {
    if (previous !== '') terms.push(`${previous}_${word}`);
    terms.push(word);
    previous = word;
  }
  return terms;
}

// Small words that English needs and that programming languages do without.
const ENGLISH = / (the|an|your|you|that|are|was|has|been|be|will|should|must|cannot|please) /i;
const PHRASE = /(?<![\w'-])[A-Za-z][\w'-]*(,? [A-Za-z][\w'-]*){2,40}/g;

/** Takes out sentences: messages, labels, and documentation whose start is out of sight. */
export const withoutSentences = (code: string): string =>
  ENGLISH.test(code)
    ? code.replace(PHRASE, (phrase) => (ENGLISH.test(` ${phrase} `) ? ' ' : phrase))
    : code;
