import type { ChangedFile } from '../change.js';
import type { Kind } from '../plan.js';
import { isDocumentation, isDocumentationImage } from './documentation.js';

/** Takes every file, with the paths that are excluded and those proved to be only reformatted. */
export function kindOf(
  files: readonly ChangedFile[],
  excluded: ReadonlySet<string>,
  formattingOnly: ReadonlySet<string>,
): Kind {
  const left = files.filter((file) => !excluded.has(file.path));
  if (left.length === 0) {
    return files.length > 0 && files.every(isDocumentationImage) ? 'docs-only' : 'empty';
  }
  const code = left.filter((file) => !isDocumentation(file));
  if (code.length === 0) return 'docs-only';
  return code.every((file) => formattingOnly.has(file.path)) ? 'formatting-only' : 'code';
}
