import { pathsOf, type ChangedFile } from '../change/change.js';
import { matchPaths, extensionOf, type PathTest } from '../change/paths.js';
import type { Policy, Rules } from '../policy.js';
import { inertAssetOf } from './assets.js';

// Compiling the patterns costs far more than matching them, and every file asks.
const compiled = new WeakMap<Policy, PathTest>();

function excludedBy(policy: Policy): PathTest {
  const test = compiled.get(policy) ?? matchPaths(policy.exclude);
  compiled.set(policy, test);
  return test;
}

export const isExcludedPath = (path: string, { policy, isGenerated }: Rules): boolean =>
  path !== policy.path && (excludedBy(policy)(path) || isGenerated(path));

/** Every path that has to be excluded for the file to be. */
function pathsToExclude(file: ChangedFile): string[] {
  const own = pathsOf(file);
  const others = (file.uses ?? []).flatMap(({ path, throughRoot }) => (throughRoot ? [] : path));
  const isSubmodule = [file.base?.kind, file.head?.kind].includes('submodule');
  // A submodule is a folder, so a pattern for a type of file does not speak for it.
  const bare = isSubmodule
    ? own.filter(extensionOf).map((path) => path.replace(/(?<!^|\/)\.[^/]*$/, ''))
    : [];
  return [...own, ...others, ...bare];
}

/** Why nobody reads this file, or null when it is to be read. Its text has no say. */
export function exclusionOf(file: ChangedFile, rules: Rules): string | null {
  if ([file.base?.kind, file.head?.kind].includes('symlink')) return null;
  if (pathsToExclude(file).every((path) => isExcludedPath(path, rules))) {
    return excludedBy(rules.policy)(file.path)
      ? 'excluded by the policy'
      : 'marked linguist-generated';
  }
  const asset = inertAssetOf(file);
  return asset === null ? null : `${asset} file`;
}
