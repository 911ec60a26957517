import { asFields, asList, asText, edgesOf, present } from '../lock.js';
import type { LockedPackage, LockParser, Source } from '../lock.js';
import { sourceAt } from '../sources.js';

const GITHUB =
  /^https:\/\/(?:github\.com\/([\w.-]+\/[\w.-]+)\.git|api\.github\.com\/repos\/([\w.-]+\/[\w.-]+)\/zipball\/)$/;

/** Packagist hosts no code, so the repository is what tells one publisher from another. */
function originOf(url: string, reference: string, name: string): Source {
  const place = reference && url.endsWith(`/${reference}`) ? url.slice(0, -reference.length) : url;
  const [repository] = present(...(GITHUB.exec(place)?.slice(1) ?? []));
  if (repository === undefined) return sourceAt(url);
  const concern = repository.toLowerCase() === name ? null : 'repository has another name';
  return { location: `https://github.com/${repository}`, concern };
}

function locked(entry: unknown, dev: boolean): LockedPackage {
  const { name, version, source, dist, require: needs, ...rest } = asFields(entry);
  const downloads = [source, dist].map((each) => {
    const { url, reference, shasum, ...more } = asFields(each ?? {});
    const [pin = ''] = present(reference);
    const sources = present(url).map((place) => originOf(place, pin, asText(name)));
    const others = Object.entries(more).filter(([, value]) => value !== 'git' && value !== 'zip');
    return { sources, hashes: present(reference, shasum), others };
  });
  return {
    name: asText(name),
    version: asText(version),
    sources: downloads.flatMap(({ sources }) => sources),
    hashes: downloads.flatMap(({ hashes }) => hashes),
    installScript: rest.type === 'composer-plugin',
    edges: edgesOf(needs),
    places: [dev ? 'packages-dev' : 'packages'],
    rest: { ...rest, download: downloads.flatMap(({ others }) => others) },
  };
}

export const parseComposer: LockParser = (text) => {
  const { packages, 'packages-dev': dev, ...rest } = asFields(JSON.parse(text));
  return {
    packages: [
      ...asList(packages ?? null).map((entry) => locked(entry, false)),
      ...asList(dev ?? []).map((entry) => locked(entry, true)),
    ],
    rest,
  };
};
