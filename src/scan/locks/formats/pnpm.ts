import { asFields, present, splitName } from '../lock.js';
import type { Fields, LockedPackage, LockParser } from '../lock.js';
import { shortTarball, sourceAt, tarballSource } from '../sources.js';
import { parseYaml } from '../syntax.js';

/** A key ends with the package's peers and patch, which are part of its place. */
function identify(key: string): [name: string, version: string] {
  const [, name, version] = /^\/((?:@[^/]+\/)?[^/@]+)\/(\d[^/_(]*)([_(].*)?$/.exec(key) ?? [];
  return name && version ? [name, version] : splitName(key.replace(/^\/|\(.*/g, ''));
}

function locked(key: string, node: Fields, format: number): LockedPackage {
  const { integrity, tarball, repo, directory } = asFields(node.resolution);
  const [name, version] = identify(key);
  return {
    node,
    name,
    version,
    sources: [
      ...present(tarball).map((url) => tarballSource(url, name, version)),
      ...present(repo).map((url) => sourceAt(`git ${url}`)),
      ...present(directory).map((path) => sourceAt(`directory ${path}`)),
    ],
    hashes: present(integrity),
    installScript: Boolean(node.requiresBuild),
    usualPlaces:
      format >= 7
        ? ['packages', 'snapshots'].map((section) => [section, `${name}@${version}`])
        : [['packages', `/${name}${format >= 6 ? '@' : '/'}${version}`]],
    shorten: (field, url) =>
      field === 'resolution.tarball' ? shortTarball(url, name, version) : undefined,
  };
}

export const parsePnpm: LockParser = (text) => {
  const document = parseYaml(text, 'core');
  const format = Number(document.lockfileVersion);
  if (Number.isNaN(format)) throw new SyntaxError('Expected a version.');
  const entriesOf = (table: unknown): LockedPackage[] =>
    Object.entries(asFields(table)).map(([key, entry]) => locked(key, asFields(entry), format));
  const own = entriesOf(document.packages);
  const hashes = new Map(own.map((each) => [`${each.name}@${each.version}`, each.hashes]));
  // From the ninth format, a snapshot holds the edges and its package the hash.
  const variants = entriesOf(document.snapshots).map((each) => ({
    ...each,
    hashes: [...each.hashes, ...(hashes.get(`${each.name}@${each.version}`) ?? [])],
  }));
  return {
    document,
    packages: [...own, ...variants],
    inert: /^deprecated$/,
    checksums: /^resolution\.integrity$/,
  };
};
