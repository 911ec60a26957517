import type { Entry } from '../core/change/change.js';

/** "" at the root. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const isInside = (path: string, folder: string): boolean =>
  folder === '' || path.startsWith(`${folder}/`);

export const shallowestFirst = (a: Entry, b: Entry): number =>
  a.path.split('/').length - b.path.split('/').length;
