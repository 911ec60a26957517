import { pathsOf, type ChangedFile } from '../change.js';
import { inertAssetOf, isPlainFile } from './assets.js';
import { extensionOf, instructsModel, isInDocumentation, isTestPath, nameOf } from './paths.js';

const MARKUP = new Set(['md', 'markdown', 'rst', 'adoc', 'asciidoc', 'rdoc', 'textile']);
const NOTICE =
  /^(readme|(un)?licen[cs]e|copying|copyright|notice|authors|contributors|contributing|changelog|changes|history|news|thanks|credits|todo|faq)([-_](mit|apache|bsd|l?gpl)[\d.-]*)?(\.txt)?$/i;
const MANIFEST = /requirements|constraints|^cmakelists|^(robots|runtime|packages|conanfile)\./i;
const LOADED_BY_CODE = /(^|\/)_?(templates?|views|layouts|partials|snapshots|golden|resources)\//i;
const SOURCE_FOLDER = /(^|\/)(src|lib|app|pkg|internal)\//;

function isProsePath(path: string): boolean {
  const [name, extension] = [nameOf(path), extensionOf(path)];
  const folder = path.slice(0, -name.length);
  if (instructsModel(path) || /\.(tmpl|tpl|template)\./i.test(name)) return false;
  if (!isInDocumentation(path) && (isTestPath(folder) || LOADED_BY_CODE.test(folder))) {
    return /^readme\.md$/i.test(name) && /(^|\/)(tests?|spec|e2e|__tests__)\/$/.test(folder);
  }
  if (NOTICE.test(name)) return true;
  // Most .txt files are data or configuration, so one is prose only among documents.
  if (extension === 'txt') return isInDocumentation(path) && !MANIFEST.test(path);
  if (!MARKUP.has(extension)) return false;
  // Markup among source files is usually there to be loaded.
  const isForReaders = isInDocumentation(path) || /^(readme|changelog|contributing)\b/i.test(name);
  return isForReaders || !SOURCE_FOLDER.test(folder);
}

/** Text that only people read: no program, build or model acts on it. */
export const isProse = (file: ChangedFile): boolean =>
  file.binary === null && isPlainFile(file) && pathsOf(file).every(isProsePath);

const illustratesDocuments = (path: string): boolean =>
  isInDocumentation(path) || /^(\.github|screenshots)\//.test(path);

export const isDocumentationImage = (file: ChangedFile): boolean =>
  inertAssetOf(file) === 'image' && pathsOf(file).every(illustratesDocuments);
