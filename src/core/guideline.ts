import { matchPaths } from './change/paths.js';

/** Rules that a repository has written down for the files under `folder` ("" is the root). */
export interface Guideline {
  path: string;
  folder: string;
  /** Narrows it to the files that match, from `folder` or from the root. */
  globs?: string[];
  text: string;
}

export function appliesTo({ folder, globs }: Guideline, paths: readonly string[]): boolean {
  const start = folder && `${folder}/`;
  const matches = globs ? matchPaths(globs) : () => true;
  return paths.some(
    (path) => path.startsWith(start) && (matches(path.slice(start.length)) || matches(path)),
  );
}
