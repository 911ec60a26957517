import { parse } from 'smol-toml';
import { asFields, asList, asText, present, type LockParser } from '../lock.js';
import { sourceAt } from '../sources.js';

export const parseCargo: LockParser = (text) => {
  const { package: entries, ...rest } = parse(text);
  const packages = asList(entries).map((entry) => {
    const { name, version, source, checksum, dependencies, ...rest } = asFields(entry);
    return {
      name: asText(name),
      version: asText(version),
      sources: present(source).map(sourceAt),
      hashes: present(checksum),
      edges: asList(dependencies).map(asText),
      rest,
    };
  });
  return { packages, rest };
};
