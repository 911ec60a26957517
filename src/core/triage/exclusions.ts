import { pathsOf, type ChangedFile } from '../change.js';
import { matchPaths, type PathTest } from '../path-patterns.js';
import type { Policy, Rules } from '../policy.js';
import { inertAssetOf } from './assets.js';

// Compiling the patterns costs far more than matching them, and every file asks.
const compiled = new WeakMap<Policy, PathTest>();

function excludedBy(policy: Policy): PathTest {
  const test = compiled.get(policy) ?? matchPaths(policy.exclude);
  compiled.set(policy, test);
  return test;
}

/** Why nobody reads this file, or null when it is to be read. Its text has no say. */
export function exclusionOf(file: ChangedFile, { policy, isGenerated }: Rules): string | null {
  const paths = pathsOf(file);
  if (paths.includes(policy.path)) return null;
  const isExcluded = excludedBy(policy);
  if (paths.every((path) => isExcluded(path) || isGenerated(path))) {
    return isExcluded(file.path) ? 'excluded by the policy' : 'marked linguist-generated';
  }
  const asset = inertAssetOf(file);
  return asset === null ? null : `${asset} file`;
}
