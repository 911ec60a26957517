import ignore from 'ignore';
import { braceExpand } from 'minimatch';

export type PathTest = (path: string) => boolean;

/** Matches as .gitignore does, with `{a,b}` besides. Letter case counts. */
export function matchPaths(patterns: readonly string[]): PathTest {
  if (patterns.length === 0) return () => false;
  const rules = ignore({ ignoreCase: false, allowRelativePaths: true }).add(
    patterns.flatMap((pattern) => braceExpand(pattern.replace(/^(!?)\.\//, '$1/'))),
  );
  return (path) => path !== '' && rules.ignores(path);
}
