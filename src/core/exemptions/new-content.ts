import { changedLines, type DiffLine, type ChangedFile } from '../change/change.js';
import {
  extensionOf,
  instructsModel,
  isCiPath,
  isLockFile,
  isTestPath,
  nameOf,
} from '../change/paths.js';
import type { Rules } from '../policy.js';
import { isDocumentationPath, isProsePath } from './documentation.js';
import { isExcludedPath } from './exclusions.js';

const EXAMPLE_FOLDER = /(^|\/)(examples?|samples?|demos?|mocks?)\//i;
const SAME_FORMAT: Record<string, string> = { yml: 'yaml', htm: 'html', jpeg: 'jpg' };
/** Tools find such files by their whole name: `Makefile`, `package.json`, `pom.xml`. */
const FOUND_BY_NAME = /^(|json[c5]?|yaml|toml|xml|ini|cfg|conf|properties|txt|lock)$/;

function formatOf(path: string): string {
  const written = extensionOf(path);
  const extension = SAME_FORMAT[written] ?? written;
  if (!FOUND_BY_NAME.test(extension)) return extension;
  return `${nameOf(path).slice(0, -written.length || undefined)}/${extension}`;
}

/** Whether content at `from` is read or scanned less closely than it would be at `to`. */
export function leavesExemption(from: string, to: string, rules: Rules): boolean {
  const exemptions = [
    (path: string) => isExcludedPath(path, rules),
    (path: string) => isTestPath(path) || EXAMPLE_FOLDER.test(path),
    isProsePath,
    isDocumentationPath,
    isLockFile,
  ];
  return !isExcludedPath(to, rules) && exemptions.some((holds) => holds(from) && !holds(to));
}

/** Whether the same bytes may do something else at `to` than at `from`. */
export const changesMeaning = (from: string, to: string): boolean =>
  !isDocumentationPath(to) &&
  (formatOf(from) !== formatOf(to) ||
    [isCiPath, instructsModel].some((holds) => holds(to) && !holds(from)));

/** Nothing starts the source of a compiled language, unless its first line names a program. */
const canBeStarted = (path: string, text: string): boolean =>
  !/\.(java|kt|cs|go|rs|[ch](pp)?)$/.test(path) || /^(#!|\/\/+\w+\/)/.test(text);

/** Why a file that was moved or given a new mode counts as new, or null when it does not. */
export function whyNew({ base, head }: ChangedFile, headText: string, rules: Rules): string | null {
  if (!base || !head) return null;
  const gainsMode = head.kind === 'executable' && base.kind !== 'executable';
  if (gainsMode && canBeStarted(head.path, headText)) return 'it can now be run';
  if (leavesExemption(base.path, head.path, rules)) return 'it was exempt under its old name';
  return changesMeaning(base.path, head.path) ? 'its new name changes how it is used' : null;
}

/** The file with all of `headLines` added, after the lines that the change really removes. */
export function asAdded(file: ChangedFile, headLines: readonly string[], why: string): ChangedFile {
  const lines = [
    ...changedLines(file).filter(({ kind }) => kind === 'removed'),
    ...headLines.map((text, at): DiffLine => ({
      kind: 'added',
      text,
      baseLine: null,
      headLine: at + 1,
    })),
  ];
  return {
    ...file,
    isNew: true,
    remarks: [...file.remarks, `counts as added, because ${why}`],
    hunks: lines.length > 0 ? [{ heading: '', lines }] : [],
  };
}
