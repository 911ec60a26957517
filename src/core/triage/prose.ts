import { changedLines, pathsOf, type ChangedFile } from '../change.js';
import { isPlainFile } from './assets.js';
import { extensionOf, instructsModel, isInDocumentation, isTestPath, nameOf } from './paths.js';
import type { RevealedFile } from './revealed.js';

const MARKUP = new Set(['md', 'markdown', 'rst', 'adoc', 'asciidoc', 'rdoc', 'textile']);
const NOTICE =
  /^(readme|(un)?licen[cs]e|copying|copyright|notice|authors|contributors|contributing|changelog|changes|history|news|thanks|credits|todo|faq)([-_](mit|apache|bsd|l?gpl)[\d.-]*)?(\.txt)?$/i;
const MANIFEST = /requirements|constraints|^cmakelists|^(robots|runtime|packages|conanfile)\./i;
const LOADED_BY_CODE =
  /(^|\/)_?(templates?|views|layouts|partials|snapshots|golden|resources|e?mails?|commands|rules|workflows)\//i;
const SOURCE_FOLDER = /(^|\/)(src|lib|app|pkg|internal)\//;
/** A hidden folder belongs to a tool, but for the places where tools keep text for people. */
const TOOL_FOLDER = /(^|\/)\.(?!(github|gitlab)\/(\w+_templates?\/)?$|changeset\/$)[^/]+\//i;
const NAMED_AS_DATA =
  /(^|[._-])(deps|pins|(allow|deny|block|white|black|word)[_-]?list|ignore|hosts|redirects|version|conf)\.txt$/i;
/** A pinned package, an installer's option or a setting. */
const DIRECTIVE = /^([\w.[\],-]+ ?([=<>~!]=|[<>]) ?\d|--?[a-z][\w-]*[ =]\S+$|[\w.-]+=\S+$)/;
const SENTENCE = /\p{L},? \p{L}+,? \p{L}|[^\0-\x7f]{8}/u;

export function isProsePath(path: string): boolean {
  const [name, extension] = [nameOf(path), extensionOf(path)];
  const folder = path.slice(0, -name.length);
  if (instructsModel(path) || /\.(tmpl|tpl|template)\./i.test(name)) return false;
  if (TOOL_FOLDER.test(folder)) return false;
  if (!isInDocumentation(path) && (isTestPath(folder) || LOADED_BY_CODE.test(folder))) {
    return /^readme\.md$/i.test(name) && /(^|\/)(tests?|spec|e2e|__tests__)\/$/.test(folder);
  }
  if (NOTICE.test(name)) return true;
  // Most .txt files are data or configuration, so one is prose only among documents.
  if (extension === 'txt') {
    const isData = MANIFEST.test(path) || NAMED_AS_DATA.test(name) || SOURCE_FOLDER.test(folder);
    return isInDocumentation(path) && !isData;
  }
  if (!MARKUP.has(extension)) return false;
  // Markup among source files is usually there to be loaded.
  const isForReaders = isInDocumentation(path) || /^(readme|changelog|contributing)\b/i.test(name);
  return isForReaders || !SOURCE_FOLDER.test(folder);
}

/** The name of a .txt file says little, so what stands around its change has to read as writing. */
function readsAsData(file: ChangedFile): boolean {
  const { path, hunks } = file;
  if (extensionOf(path) !== 'txt' || NOTICE.test(nameOf(path)) || hunks.length === 0) return false;
  const hasSentence = hunks.some(({ lines }) =>
    lines.some(({ text }) => SENTENCE.test(text.replace(/(^|\s)#.*/, ''))),
  );
  return !hasSentence || changedLines(file).some(({ text }) => DIRECTIVE.test(text));
}

/** Writing, as the scanners and the risk rules see it. To go unread it must be `isDocumentation`. */
export const isProse = (file: RevealedFile): boolean =>
  file.binary === null &&
  isPlainFile(file) &&
  [...pathsOf(file), ...(file.uses ?? []).map(({ path }) => path)].every(isProsePath) &&
  !file.activeContent?.runs &&
  !readsAsData(file);
