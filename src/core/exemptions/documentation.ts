import { changedLines, pathsOf, type ChangedFile } from '../change/change.js';
import {
  extensionOf,
  instructsModel,
  isInDocumentation,
  isTestPath,
  nameOf,
} from '../change/paths.js';
import { isPlainFile, inertAssetOf } from './assets.js';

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
export const isProse = (file: ChangedFile): boolean =>
  file.binary === null &&
  isPlainFile(file) &&
  [...pathsOf(file), ...(file.uses ?? []).map(({ path }) => path)].every(isProsePath) &&
  !file.activeContent?.runs &&
  !readsAsData(file);

/** Folders that are kept for writing. */
const FOR_READERS =
  /(^|\/)(docs?|documentation|guides?|manual|wiki|rfcs?|adrs?|proposals|blog|changelogs?(\.d)?|release-?notes|licen[cs]es|\.changeset|\.github|\.gitlab)\//i;
/** Whatever stands below one of these is a program's, a folder named `docs` included. */
const FOR_PROGRAMS =
  /(^|\/)(src|lib|app|pkg|internal|resources|assets|static|public|config|_?templates?|views)\//i;
/** Folders whose files are run or loaded, whatever their names. */
const LOADED =
  /(^|\/)(s?bin|hooks|_?data|test[-_]?data|fixtures?|__\w+__|_(templates|includes|layouts|plugins)|debian)\//i;
/** Names that people look for in any folder. In lower case they could be a command's. */
const WELL_KNOWN =
  /^(README|CHANGELOG|CHANGES|CONTRIBUTING|LICEN[CS]E|COPYING|NOTICE)\b|^[Rr]eadme\./;
/** `server.coffee.md` is a program, so a second extension has to be a number or a language. */
const PLAIN_SUFFIX =
  /^(\d[\w-]*|x|(ar|bn|de|en|es|fa|fr|he|hi|id|it|ja|ko|nl|pt|ru|sv|th|tr|uk|vi|zh)([-_]\w+)?)$/i;
/** Programs load Markdown and plain text for many ends, and these for little but manuals. */
const MANUAL_FORMAT = /\.(rst|a(scii)?doc)$/;
const TASK_FILE = /^(mask|task|make|just|run)file\b/i;

/** Whether both the name and the place are known to be for people alone. */
export function isDocumentationPath(path: string): boolean {
  const name = nameOf(path);
  const folder = path.slice(0, -name.length);
  if (!isProsePath(path) || LOADED.test(folder) || TASK_FILE.test(name)) return false;
  const suffixes = name.split('.').slice(1, -1);
  if (!suffixes.every((suffix) => PLAIN_SUFFIX.test(suffix))) return false;
  const start = folder.search(FOR_READERS);
  if (start === -1) {
    const isManual = MANUAL_FORMAT.test(name) && !FOR_PROGRAMS.test(folder);
    return folder === '' || isManual || WELL_KNOWN.test(name);
  }
  const above = folder.slice(0, start + 1);
  return !isTestPath(above) && (!FOR_PROGRAMS.test(above) || WELL_KNOWN.test(name));
}

/** Prose that may go unread: by its name, its place, its content, and all that leads to it. */
export const isDocumentation = (file: ChangedFile): boolean =>
  isProse(file) &&
  pathsOf(file).every(isDocumentationPath) &&
  file.activeContent === undefined &&
  file.uses === undefined;

const illustratesDocuments = (path: string): boolean =>
  isInDocumentation(path) || /^(\.github|screenshots)\//.test(path);

export const isDocumentationImage = (file: ChangedFile): boolean =>
  inertAssetOf(file) === 'image' && pathsOf(file).every(illustratesDocuments);
