import { asFields, asText, edgesOf, present, splitName } from '../lock.js';
import type { Fields, LockedPackage, LockParser } from '../lock.js';
import { sourceAt, tarballSource } from '../sources.js';

const FOLDER = 'node_modules/';

function installed(path: string, entry: Fields): LockedPackage {
  const { name: declared, version: locked, resolved, integrity, hasInstallScript, ...more } = entry;
  const { dependencies, optionalDependencies, ...rest } = more;
  const folder = path.slice(path.lastIndexOf(FOLDER) + FOLDER.length);
  const name = asText(declared ?? folder);
  const version = asText(locked ?? '');
  // The first format keeps a git or file source where the version would be.
  const urls = present(resolved ?? (/[:/]/.test(version) ? version : ''));
  return {
    name,
    version,
    sources: urls.map((url) =>
      rest.link === true ? sourceAt(`link:${url}`) : tarballSource(url, name, version),
    ),
    hashes: present(integrity),
    installScript: Boolean(hasInstallScript),
    edges: edgesOf(dependencies, optionalDependencies),
    places: [path],
    rest: name === folder ? rest : { ...rest, 'installed as': folder },
  };
}

/** The nested tree of the first format, which the second repeats for old clients. */
function nested(tree: unknown, parent = ''): LockedPackage[] {
  return Object.entries(asFields(tree)).flatMap(([folder, value]) => {
    const { dependencies, requires, ...entry } = asFields(value);
    const path = `${parent}${FOLDER}${folder}`;
    const locked = asText(entry.version ?? '');
    const [name, version] = locked.startsWith('npm:')
      ? splitName(locked.slice('npm:'.length))
      : [folder, locked];
    return [
      installed(path, { ...entry, name, version, dependencies: requires }),
      ...nested(dependencies, `${path}/`),
    ];
  });
}

export const parseNpm: LockParser = (text) => {
  const { packages, dependencies, ...rest } = asFields(JSON.parse(text));
  if (packages === undefined && dependencies === undefined && !('lockfileVersion' in rest)) {
    throw new SyntaxError('Expected packages.');
  }
  const entries = Object.entries(asFields(packages));
  const isInstalled = (path: string): boolean => `/${path}`.includes(`/${FOLDER}`);
  const modern = entries
    .filter(([path]) => isInstalled(path))
    .map(([path, entry]) => installed(path, asFields(entry)));
  const projects = entries
    .filter(([path]) => !isInstalled(path))
    .map(([path, entry]) => [path || '(root)', entry] as const);
  return {
    packages: [...modern, ...nested(dependencies)],
    rest: { ...rest, packages: Object.fromEntries(projects) },
  };
};
