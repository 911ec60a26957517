import { asFields, asText, present, splitName } from '../lock.js';
import type { Fields, LockedPackage, LockParser } from '../lock.js';
import { shortTarball, sourceAt, tarballSource } from '../sources.js';
import { parseJson } from '../syntax.js';

const FOLDER = 'node_modules/';

type Installed = Omit<LockedPackage, 'usualPlaces'>;

function installed(node: Fields, name: string, version: string): Installed {
  // The first format keeps a git or file source where the version would be.
  const urls = present(node.resolved ?? (/[:/]/.test(version) ? version : ''));
  return {
    node,
    name,
    version,
    sources: urls.map((url) =>
      node.link === true ? sourceAt(`link:${url}`) : tarballSource(url, name, version),
    ),
    hashes: present(node.integrity),
    installScript: Boolean(node.hasInstallScript),
    shorten: (field, url) => (field === 'resolved' ? shortTarball(url, name, version) : undefined),
  };
}

function flat(table: unknown): Installed[] {
  return Object.entries(asFields(table))
    .filter(([path]) => `/${path}`.includes(`/${FOLDER}`))
    .map(([path, value]) => {
      const node = asFields(value);
      const folder = path.slice(path.lastIndexOf(FOLDER) + FOLDER.length);
      return installed(node, asText(node.name ?? folder), asText(node.version ?? ''));
    });
}

/** The tree of the first format, which the second repeats for old clients. */
function nested(tree: unknown): Installed[] {
  return Object.entries(asFields(tree)).flatMap(([folder, value]) => {
    const node = asFields(value);
    const locked = asText(node.version ?? '');
    const [name, version] = locked.startsWith('npm:')
      ? splitName(locked.slice('npm:'.length))
      : [folder, locked];
    return [installed(node, name, version), ...nested(node.dependencies)];
  });
}

export const parseNpm: LockParser = (text) => {
  const document = parseJson(text);
  const { packages, dependencies, lockfileVersion } = document;
  if (!packages && !dependencies && !lockfileVersion) throw new SyntaxError('Expected packages.');
  const placesOf = (name: string): string[][] => [
    ...(packages ? [['packages', FOLDER + name]] : []),
    ...(dependencies ? [['dependencies', name]] : []),
  ];
  return {
    document,
    packages: [...flat(packages), ...nested(dependencies)].map((each) => ({
      ...each,
      usualPlaces: placesOf(each.name),
    })),
    inert: /^(license|funding|deprecated)$/,
    checksums: /^integrity$/,
  };
};
