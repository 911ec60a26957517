import { parse } from 'smol-toml';
import { asFields, asList, asText, edgesOf, present } from '../lock.js';
import type { Fields, LockedPackage, LockParser, Source } from '../lock.js';
import { misnamed, sourceAt } from '../sources.js';

const normal = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

/** A wheel or an archive stands for its host, once it proves to be the entry's own. */
function fileSources(location: string, name: string, version: string): Source[] {
  const file = location.slice(location.lastIndexOf('/') + 1).replace(/%2b/gi, '+');
  const stem = `${normal(name)}-${normal(version)}-`;
  const isOwn =
    normal(file).startsWith(stem) && !/^-\d+-/.test(normal(file).slice(stem.length - 1));
  if (!isOwn || /[?#]/.test(location)) return [misnamed(location)];
  return present(/^\w+:\/\/[^/]*/.exec(location)?.[0]).map(sourceAt);
}

function withFiles(entry: Fields, listed: unknown[]): Omit<LockedPackage, 'edges'> {
  const { name: declared, version: locked, ...rest } = entry;
  const [name, version] = [asText(declared), asText(locked ?? '')];
  const files = listed.map((each) => {
    const { url, file, hash, ...more } = asFields(each);
    const others = Object.entries(more).filter(([key]) => !/^(size|upload[-_]time)$/.test(key));
    return { locations: present(url, file), hash, others: Object.fromEntries(others) };
  });
  const unhashed = files.filter(({ hash }) => hash === undefined);
  return {
    name,
    version,
    sources: files.flatMap(({ locations }) =>
      locations.flatMap((location) => fileSources(location, name, version)),
    ),
    hashes: files.flatMap(({ hash }) => present(hash)),
    rest: {
      ...rest,
      files: files.map(({ others }) => others).filter((each) => Object.keys(each).length > 0),
      'files with no hash': unhashed.flatMap(({ locations }) => locations),
    },
  };
}

export const parsePoetry: LockParser = (text) => {
  const { package: entries, metadata, ...rest } = parse(text);
  // Older formats list every package's files at the end.
  const { files: table, ...settings } = asFields(metadata);
  const filesByName = new Map(Object.entries(asFields(table)).map(([k, v]) => [normal(k), v]));
  const packages = asList(entries).map((entry) => {
    const { files, source, dependencies, ...more } = asFields(entry);
    const { type, url, ...pin } = asFields(source);
    const listed = [...asList(files), ...asList(filesByName.get(normal(asText(more.name))))];
    const locked = withFiles({ ...more, source: pin }, listed);
    const origin = present(type === 'legacy' ? '' : type, url).join(' ');
    const sources = [...present(origin).map(sourceAt), ...locked.sources];
    return { ...locked, sources, edges: edgesOf(dependencies) };
  });
  return { packages, rest: { ...rest, metadata: settings } };
};

function uvEdge(edge: unknown): string {
  const { name, ...more } = asFields(edge);
  return Object.keys(more).length > 0 ? `${asText(name)} ${JSON.stringify(more)}` : asText(name);
}

export const parseUv: LockParser = (text) => {
  const { package: entries, ...rest } = parse(text);
  const packages = asList(entries).map((entry) => {
    const { source, sdist, wheels, dependencies, ...more } = asFields(entry);
    const locked = withFiles(more, [...(sdist === undefined ? [] : [sdist]), ...asList(wheels)]);
    const origins = Object.entries(asFields(source)).map(([kind, place]) =>
      sourceAt(kind === 'registry' ? asText(place) : `${kind} ${asText(place)}`),
    );
    const sources = [...origins, ...locked.sources];
    return { ...locked, sources, edges: asList(dependencies).map(uvEdge) };
  });
  return { packages, rest };
};
