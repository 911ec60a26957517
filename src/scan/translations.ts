import { extensionOf, instructsModel, isCiPath, nameOf } from '../core/change/paths.js';

const CATALOGUE = /^(pot?|xlf|xliff|arb|strings|stringsdict|xcstrings|ftl|resx|resw)$/;
const FOLDER =
  /(^|\/)(_?locales?|i18n|l10n|intl|langs?|languages?|translations?|locali[sz]ations?|messages|res\/values[\w+-]*)\//i;
/** `he.json`, `pt-BR.yml`, `messages_he.properties`. */
const LANGUAGE = /(?:^|[._])([a-z]{2})(?:[-_][A-Za-z]{2,4})?\.(?:json|ya?ml|properties)$/;

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;
const AFTER_KEY = /(?<=^[^:=]*[:=]).*|^[^:=]*$/g;
const BETWEEN_TAGS = /(?<=^|>)[^<>]+(?=<|$)/g;
/** What a program looks up or follows: a placeholder, a tag, an address. */
const NAME = /\{[^{}\s,]*|%\([^()]*\)|<[^<>]*>|\$[^\s"']+|:\/\/[^\s"']+/g;

/** A string that is listed or is a key's value, and is not itself a key or part of an expression. */
const isValue = (before: string, after: string): boolean =>
  /(^|[:,[]|=>|["'] ?=|^msg[\w[\]]+)$/.test(before.trim()) && /^\s*([,;}\]]|$)/.test(after);

function isTranslation(path: string): boolean {
  if (instructsModel(path) || isCiPath(path)) return false;
  if (CATALOGUE.test(extensionOf(path)) || FOLDER.test(path)) return true;
  const code = LANGUAGE.exec(nameOf(path))?.[1];
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return code !== undefined && names.of(code) !== undefined;
}

/** Applies `rewrite`, which keeps lengths, to a translation's words and to no key or code. */
export function inTranslatedText(
  path: string,
  line: string,
  rewrite: (words: string) => string,
): string {
  // The patterns look back, which is dear on a long line. Such a line is judged as code.
  if (line.length > 5_000 || !isTranslation(path)) return line;
  const extension = extensionOf(path);
  const besideNames = (text: string) => {
    let rewritten = rewrite(text);
    for (const { 0: name, index } of text.matchAll(NAME))
      rewritten = rewritten.slice(0, index) + name + rewritten.slice(index + name.length);
    return rewritten;
  };
  if (/^(ya?ml|properties|ftl|ini|toml)$/.test(extension))
    return line.replace(AFTER_KEY, besideNames);
  if (/^(xml|xlf|xliff|res[xw]|stringsdict)$/.test(extension))
    return line.replace(BETWEEN_TAGS, besideNames);
  return line.replace(STRING, (text, at: number) =>
    isValue(line.slice(0, at), line.slice(at + text.length)) ? besideNames(text) : text,
  );
}
