import { parse } from 'smol-toml';
import { asFields, asList, asText, present, refuseRepeats, USUAL } from '../lock.js';
import type { Fields, LockedPackage, LockParser, PackageSource } from '../lock.js';
import { misnamed, sourceAt } from '../sources.js';

/** PyPI names a file's folder after its hash, and never lets a file's name be used again. */
const PYPI_FOLDER =
  /^https:\/\/files\.pythonhosted\.org\/packages\/[\da-f]{2}\/[\da-f]{2}\/[\da-f]{60}\//;
const ARCHIVE_FIELD = /^(files\.file|(sdist|wheels)\.url)$/;

const normal = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

const fileOf = (location: string): string => location.slice(location.lastIndexOf('/') + 1);

/** What follows the name and version in an archive's name, if they are the entry's own. */
function endingOf(file: string, name: string, version: string): string | undefined {
  const [, stem = '', own, ending] =
    /^([\w.]+)-(\d[\w.!+]*)((?:-[\w.]+){3,4}\.whl)$/.exec(file) ??
    /^([\w.-]+)-(\d[\w.!+]*)(\.tar\.gz|\.tar\.bz2|\.zip)$/.exec(file) ??
    [];
  return normal(stem) === normal(name) && own === version ? ending : undefined;
}

/** A wheel or an archive stands for its host, once it proves to be the entry's own. */
function fileSources(location: string, name: string, version: string): PackageSource[] {
  const file = fileOf(location).replace(/%2b/gi, '+');
  if (!endingOf(file, name, version) || /[?#]/.test(location)) return [misnamed(location)];
  return present(/^\w+:\/\/[^/]*/.exec(location)?.[0]).map(sourceAt);
}

function locked(node: Fields, listed: unknown[]): LockedPackage {
  const [name, version] = [asText(node.name), asText(node.version ?? '')];
  const files = listed.map((each) => asFields(each));
  const locations = files.flatMap(({ url, file }) => present(url, file));
  refuseRepeats(locations.map(fileOf));
  const unhashed = files.flatMap(({ url, file, hash }) => (hash ? [] : [url, file]));
  return {
    node,
    name,
    version,
    sources: locations.flatMap((location) => fileSources(location, name, version)),
    hashes: files.flatMap(({ hash }) => present(hash)),
    usualPlaces: [['package']],
    shorten(field, value) {
      if (field === 'source.registry' && value === 'https://pypi.org/simple') return USUAL;
      if (!ARCHIVE_FIELD.test(field) || unhashed.includes(value)) return undefined;
      const file = field === 'files.file' ? value : value.replace(PYPI_FOLDER, '');
      if (field !== 'files.file' && file === value) return undefined;
      const ending = endingOf(file, name, version);
      return ending && `…${ending}`;
    },
  };
}

export const parsePoetry: LockParser = (text) => {
  const document = parse(text);
  const entries = asList(document.package).map((entry) => asFields(entry));
  // Older formats list every package's files at the end.
  const table = asFields(asFields(document.metadata).files);
  const keys = new Map(Object.keys(table).map((key) => [normal(key), key]));
  const packages = entries.map((node) => {
    const name = normal(asText(node.name));
    const key = keys.get(name);
    const isAlone = () => entries.filter((each) => normal(asText(each.name)) === name).length === 1;
    if (key !== undefined && !('files' in node) && isAlone()) {
      node.files = table[key];
      Reflect.deleteProperty(table, key);
    }
    const { type, url } = asFields(node.source);
    const origin = present(type === 'legacy' ? '' : type, url).join(' ');
    const own = locked(node, asList(node.files));
    return { ...own, sources: [...present(origin).map(sourceAt), ...own.sources] };
  });
  return { document, packages, inert: /^description$/, checksums: /^files\.hash$/ };
};

export const parseUv: LockParser = (text) => {
  const document = parse(text);
  const packages = asList(document.package).map((entry) => {
    const node = asFields(entry);
    const own = locked(node, [...(node.sdist ? [node.sdist] : []), ...asList(node.wheels)]);
    const origins = Object.entries(asFields(node.source)).map(([kind, place]) =>
      sourceAt(kind === 'registry' ? asText(place) : `${kind} ${asText(place)}`),
    );
    return { ...own, sources: [...origins, ...own.sources] };
  });
  return {
    document,
    packages,
    inert: /^(sdist|wheels)\.(size|upload[-_]time)$/,
    checksums: /^(sdist|wheels)\.hash$/,
  };
};
