import { pathsOf } from '../change.js';
import { inertAssetOf } from './assets.js';
import { isInDocumentation, isTestPath, nameOf } from './paths.js';
import { isProse, isProsePath } from './prose.js';
import type { RevealedFile } from './revealed.js';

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
export const isDocumentation = (file: RevealedFile): boolean =>
  isProse(file) &&
  pathsOf(file).every(isDocumentationPath) &&
  file.activeContent === undefined &&
  file.uses === undefined;

const illustratesDocuments = (path: string): boolean =>
  isInDocumentation(path) || /^(\.github|screenshots)\//.test(path);

export const isDocumentationImage = (file: RevealedFile): boolean =>
  inertAssetOf(file) === 'image' && pathsOf(file).every(illustratesDocuments);
