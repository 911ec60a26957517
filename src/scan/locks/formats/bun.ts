import { asFields, asList, asText, expecting, isFields, present, splitName } from '../lock.js';
import type { Fields, LockedPackage, LockParser } from '../lock.js';
import { shortTarball, sourceAt, tarballSource } from '../sources.js';
import { parseJson, withoutTrailingCommas } from '../syntax.js';

/** Names the parts of a registry's entry. Any other kind keeps them as a list. */
function named([resolution, ...more]: unknown[]): Fields {
  const [tarball, info, integrity] = more;
  if (more.length !== 3 || typeof tarball !== 'string' || !isFields(info)) {
    return { resolution, more };
  }
  if (['resolution', 'tarball', 'integrity', 'more'].some((key) => key in info)) {
    throw new SyntaxError('Expected a field once.');
  }
  return { ...info, resolution, tarball, integrity };
}

function locked(node: Fields): LockedPackage {
  const [name, version] = splitName(asText(node.resolution));
  const usual = expecting({ resolution: `${name}@${version}`, tarball: '' });
  return {
    node,
    name,
    version,
    sources:
      'tarball' in node
        ? present(node.tarball).map((url) => tarballSource(url, name, version))
        : [sourceAt(version)],
    hashes: present(node.integrity),
    usualPlaces: [['packages', name]],
    shorten: (field, value) =>
      usual(field, value) ?? (field === 'tarball' ? shortTarball(value, name, version) : undefined),
  };
}

export const parseBun: LockParser = (text) => {
  const parsed = parseJson(withoutTrailingCommas(text));
  if (!('lockfileVersion' in parsed)) throw new SyntaxError('Expected a version.');
  const nodes = Object.entries(asFields(parsed.packages)).map(
    ([path, entry]) => [path, named(asList(entry))] as const,
  );
  return {
    document: { ...parsed, packages: Object.fromEntries(nodes) },
    packages: nodes.map(([, node]) => locked(node)),
    checksums: /^integrity$/,
  };
};
