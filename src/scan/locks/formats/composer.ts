import { asFields, asList, asText, expecting, present, refuseRepeats } from '../lock.js';
import type { LockedPackage, LockParser, PackageSource } from '../lock.js';
import { sourceAt } from '../sources.js';
import { parseJson } from '../syntax.js';

const GITHUB =
  /^https:\/\/(?:github\.com\/([\w.-]+\/[\w.-]+)\.git|api\.github\.com\/repos\/([\w.-]+\/[\w.-]+)\/zipball\/)$/;

/** Packagist hosts no code, so the repository is what tells one publisher from another. */
function originOf(url: string, reference: string, name: string): PackageSource {
  const place = reference && url.endsWith(`/${reference}`) ? url.slice(0, -reference.length) : url;
  const [repository] = present(...(GITHUB.exec(place)?.slice(1) ?? []));
  if (repository === undefined) return sourceAt(url);
  const concern = repository.toLowerCase() === name ? null : 'repository has another name';
  return { location: `https://github.com/${repository}`, concern };
}

function locked(entry: unknown): LockedPackage {
  const node = asFields(entry);
  const name = asText(node.name);
  const [source, dist] = [asFields(node.source ?? {}), asFields(node.dist ?? {})];
  const [commit = ''] = present(source.reference);
  return {
    node,
    name,
    version: asText(node.version),
    sources: [source, dist].flatMap(({ url, reference }) =>
      present(url).map((place) => originOf(place, asText(reference ?? ''), name)),
    ),
    hashes: present(source.reference, source.shasum, dist.reference, dist.shasum),
    installScript: node.type === 'composer-plugin',
    usualPlaces: [['packages']],
    // The commit picks the code, so it is always shown, once.
    shorten: expecting({
      type: 'library',
      'notification-url': 'https://packagist.org/downloads/',
      'source.type': 'git',
      'source.url': `https://github.com/${name}.git`,
      'dist.type': 'zip',
      'dist.url': `https://api.github.com/repos/${name}/zipball/${commit}`,
      'dist.reference': commit,
      'dist.shasum': '',
    }),
  };
}

export const parseComposer: LockParser = (text) => {
  const document = parseJson(text);
  const entries = [...asList(document.packages ?? null), ...asList(document['packages-dev'] ?? [])];
  const packages = entries.map(locked);
  refuseRepeats(packages.map(({ name }) => name.toLowerCase()));
  return {
    document,
    packages,
    inert: /^(license|funding|description|homepage|keywords|authors|support|time)$/,
  };
};
