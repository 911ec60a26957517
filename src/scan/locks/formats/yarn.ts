import { splitLines } from '../../../core/tree.js';
import { asFields, asText, edgesOf, present, splitName } from '../lock.js';
import type { Fields, LockedPackage, LockParser } from '../lock.js';
import { sourceAt, tarballSource } from '../sources.js';
import { parseYaml } from './yaml.js';

const CLASSIC_FIELD = /^( +)("[^"]*"|[^\s"]+) ("[^"]*"|[^\s"]+)$/;
const CLASSIC_TABLE = /^( *)(\S.*):$/;

/** The classic syntax is YAML but for its colons and its lists of quoted keys. */
function classicAsYaml(line: string): string {
  if (/^\s*(#|$)/.test(line)) return '';
  const [, indent = '', key, value] = CLASSIC_FIELD.exec(line) ?? [];
  if (key && value) return `${indent}${key}: ${value}`;
  const [, depth = '', keys] = CLASSIC_TABLE.exec(line) ?? [];
  if (keys === undefined) throw new SyntaxError('Expected a field or a table.');
  // An explicit key may be of any length.
  return `${depth}? ${JSON.stringify(keys.replaceAll('"', ''))}\n${depth}:`;
}

/** The package that "name@range" or "alias@npm:name@range" asks for. */
function wantedBy(request: string): string {
  const [name, range] = splitName(request);
  return /^npm:(@?[^@]+)@/.exec(range)?.[1] ?? name;
}

function locked(key: string, entry: Fields): LockedPackage {
  const { version: declared, resolved, resolution, integrity, checksum, ...more } = entry;
  const { dependencies, optionalDependencies, ...rest } = more;
  const places = key.split(/, */);
  const version = asText(declared);
  const [resolvedName, reference] = splitName(asText(resolution ?? ''));
  const name = resolvedName || wantedBy(places[0] ?? '');
  const [, tarball, sha1] = /^(.*\.tgz)#(\w+)$/.exec(asText(resolved ?? '')) ?? [];
  const aliases = places.map((place) => splitName(place)[0]).filter((each) => each !== name);
  return {
    name,
    version,
    sources: [
      ...present(tarball ?? resolved).map((url) => tarballSource(url, name, version)),
      ...present(reference === `npm:${version}` ? '' : reference).map(sourceAt),
    ],
    hashes: present(integrity, checksum, sha1),
    edges: edgesOf(dependencies, optionalDependencies),
    places,
    rest: { ...rest, 'installed as': aliases },
  };
}

export const parseYarn: LockParser = (text) => {
  const isBerry = /^__metadata:/m.test(text);
  const yaml = isBerry ? text : splitLines(text).map(classicAsYaml).join('\n').trim() || '{}';
  const { __metadata, ...entries } = parseYaml(yaml);
  return {
    packages: Object.entries(entries).map(([key, entry]) => locked(key, asFields(entry))),
    rest: { __metadata },
  };
};
