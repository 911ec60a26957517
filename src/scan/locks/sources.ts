import { USUAL, type PackageSource } from './lock.js';

const REGISTRIES =
  /^(https:\/\/(registry\.(npmjs\.org|yarnpkg\.com)|pypi\.org\/simple|files\.pythonhosted\.org|rubygems\.org)|registry\+https:\/\/github\.com\/rust-lang\/crates\.io-index|sparse\+https:\/\/index\.crates\.io)\/?$/;

const CONCERNS: readonly (readonly [RegExp, string])[] = [
  [/^(\w+\+)?http:/i, 'plain-http source'],
  [/^(git|ssh|github|gitlab|bitbucket)[:+@ ]|\.git(#|$)/i, 'git source'],
  [/^(\w+\+)?https:/i, 'unusual source host'],
  [/^(file|link|portal|workspace|path|directory|editable|virtual)[: ]|^[./]/, 'local source'],
];

export function sourceAt(location: string): PackageSource {
  if (REGISTRIES.test(location)) return { location, concern: null };
  const concern = CONCERNS.find(([shape]) => shape.test(location))?.[1] ?? 'unusual source';
  return { location, concern };
}

export const misnamed = (location: string): PackageSource => ({
  location,
  concern: 'download names another package or version than its entry',
});

/** A registry's tarball stands for the registry, once it proves to be the entry's own. */
export function tarballSource(url: string, name: string, version: string): PackageSource {
  const plain = url.replace(/\/(@[\w.-]+)%2f/i, '/$1/');
  const files = [name, name.replace(/^@[^/]+\//, '')];
  const ending = files
    .map((file) => `/${name}/-/${file}-${version}.tgz`)
    .find((each) => plain.endsWith(each));
  if (ending === undefined)
    return url.includes('/-/') && url.includes('.tgz') ? misnamed(url) : sourceAt(url);
  const registry = plain.slice(0, -ending.length);
  // The ending may also belong to a scoped namesake, or stand behind another package's path.
  return /\/@[^/]+$|\/-\/|[?#]/.test(registry) ? misnamed(url) : sourceAt(registry);
}

/** The short form of a URL that is exactly a package's own tarball on some registry. */
export function shortTarball(url: string, name: string, version: string): string | undefined {
  const ending = `/${name}/-/${name.replace(/^@[^/]+\//, '')}-${version}.tgz`;
  const registry = url.slice(0, -ending.length);
  const isPlain = /^(@\w[\w.-]*\/)?\w[\w.-]* \d[\w.+-]*$/.test(`${name} ${version}`);
  if (!isPlain || !url.endsWith(ending) || !/^https:\/\/[\w./-]+$/.test(registry)) return undefined;
  return /^https:\/\/registry\.(npmjs\.org|yarnpkg\.com)$/.test(registry) ? USUAL : `${registry}/…`;
}
