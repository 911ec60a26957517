import { countChangedLines, type ChangedFile } from '../change.js';
import type { Size } from '../plan.js';

/** Takes the files that are not excluded. */
export function sizeOf(files: readonly ChangedFile[]): Size {
  const lines = countChangedLines(files);
  if (files.length > 10 || lines > 1000) return 'large';
  return files.length <= 2 && lines < 50 ? 'trivial' : 'normal';
}
