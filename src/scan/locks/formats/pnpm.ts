import { asFields, asText, edgesOf, present, splitName } from '../lock.js';
import type { Fields, LockedPackage, LockParser } from '../lock.js';
import { sourceAt, tarballSource } from '../sources.js';
import { parseYaml } from './yaml.js';

/** Drops the peers that follow a version, which have entries of their own. A patch stays. */
const withoutPeers = (text: string): string =>
  text.replace(/\((?!patch_hash=).*/, '').replace(/([ /]\d+\.\d+\.\d+[a-z\d.+-]*)_.*/i, '$1');

function identify(key: string): [name: string, version: string] {
  const [, name, version] = /^\/((?:@[^/]+\/)?[^/@]+)\/(\d[^/]*)$/.exec(withoutPeers(key)) ?? [];
  return name && version ? [name, version] : splitName(key.replace(/^\/|\(.*/g, ''));
}

function locked(key: string, entry: Fields): LockedPackage {
  const { resolution, requiresBuild, dependencies, optionalDependencies, ...rest } = entry;
  const { integrity, tarball, repo, directory, ...pin } = asFields(resolution);
  const [name, version] = identify(key);
  return {
    name,
    version,
    sources: [
      ...present(tarball).map((url) => tarballSource(url, name, version)),
      ...present(repo).map((url) => sourceAt(`git ${url}`)),
      ...present(directory).map((path) => sourceAt(`directory ${path}`)),
    ],
    hashes: present(integrity),
    installScript: requiresBuild !== undefined && requiresBuild !== 'false',
    edges: edgesOf(dependencies, optionalDependencies).map(withoutPeers),
    rest: { ...rest, resolution: pin, patch: /patch_hash=(\w+)/.exec(key)?.[1] },
  };
}

export const parsePnpm: LockParser = (text) => {
  const { packages, snapshots, ...rest } = parseYaml(text);
  asText(rest.lockfileVersion);
  const entries = Object.entries(asFields(packages));
  const own = entries.map(([key, entry]) => locked(key, asFields(entry)));
  const hashes = new Map(own.map((each) => [`${each.name}@${each.version}`, each.hashes]));
  // From the ninth format, a snapshot holds the edges and its package the hash.
  const variants = Object.entries(asFields(snapshots)).map(([key, entry]) => {
    const variant = locked(key, asFields(entry));
    const shared = hashes.get(`${variant.name}@${variant.version}`) ?? [];
    return { ...variant, hashes: [...variant.hashes, ...shared] };
  });
  return { packages: [...own, ...variants], rest };
};
