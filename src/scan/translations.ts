import { extensionOf, instructsModel, isCiPath, nameOf } from '../core/change/paths.js';

const CATALOGUE = /^(pot?|xlf|xliff|arb|strings|stringsdict|xcstrings|ftl|resx|resw)$/;
const FOLDER =
  /(?:^|\/)(?:_?locales?|i18n|l10n|translations?|locali[sz]ations?|res\/values[\w+-]*)\/(.*)/i;
/** These hold a program's own code as often as its words. */
const VAGUE_FOLDER = /(?:^|\/)(?:intl|langs?|languages?|messages)\/(.*)/i;
const DATA = /^(json5?|ya?ml|toml|ini|properties|xml|csv|txt)$/;
const MANIFEST = /^(package|composer|cargo|pyproject|pom|[jt]sconfig|(docker-)?compose)\./i;
const NAMED_AS_WORDS = /^(translations?|messages|strings|locales?)\./i;
/** In a folder's name or a file's, before the extension. */
const LANGUAGE_TAG = /(?<=^|[/._-])([a-z]{2}|fil|ckb|kab|yue)(?:[-_][A-Za-z]{2,4})?(?=[/.])/g;
/** `he.json`, `pt-BR.yml`, `messages_he.properties`. */
const LANGUAGE = /(?:^|[._])([a-z]{2})(?:[-_][A-Za-z]{2,4})?\.(?:json|ya?ml|properties)$/;

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;
const AFTER_KEY = /(?<=^[^:=]*[:=]).*|^[^:=]*$/g;
const BETWEEN_TAGS = /(?<=^|>)[^<>]+(?=<|$)/g;
/** What a program looks up or follows: a placeholder, a tag, an address. A plural's branch is words. */
const NAME =
  /(?<!(?:[,}] ?)(?:zero|one|two|few|many|other|=\d+) ?)\{[^{}\s,]*|%\([^()]*\)|<[^<>]*>|\$(?!\p{DI}*\d)[^\s"']+|:\/\/[^\s"']+/gu;
/** Qt keeps its catalogues as XML, under TypeScript's extension. */
const QT_TEXT = /^\s*<(translation|numerusform)\b[^<>]*>[^<>]*<\/\1>\s*$/;

/** A string that is listed or is a key's value, and is not itself a key or part of an expression. */
const isValue = (before: string, after: string): boolean =>
  /(^|[:,[]|=>|["'] ?=|^msg[\w[\]]+)$/.test(before.trim()) && /^\s*([,;}\]]|$)/.test(after);

const isLanguage = (code: string | undefined): boolean =>
  code !== undefined &&
  new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code) !== undefined;

function isTranslation(path: string): boolean {
  const [name, extension] = [nameOf(path), extensionOf(path)];
  if (instructsModel(path) || isCiPath(path) || MANIFEST.test(name)) return false;
  if (CATALOGUE.test(extension) || isLanguage(LANGUAGE.exec(name)?.[1])) return true;
  if (FOLDER.test(path) && (DATA.test(extension) || NAMED_AS_WORDS.test(name))) return true;
  const below = (FOLDER.exec(path) ?? VAGUE_FOLDER.exec(path))?.[1] ?? '';
  return [...below.matchAll(LANGUAGE_TAG)].some(([, code]) => isLanguage(code));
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
  if (/^(xml|xlf|xliff|res[xw]|stringsdict)$/.test(extension) || QT_TEXT.test(line))
    return line.replace(BETWEEN_TAGS, besideNames);
  return line.replace(STRING, (text, at: number) =>
    isValue(line.slice(0, at), line.slice(at + text.length)) ? besideNames(text) : text,
  );
}
