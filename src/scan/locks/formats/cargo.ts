import { parse } from 'smol-toml';
import { asFields, asList, asText, expecting, present } from '../lock.js';
import type { LockedPackage, LockParser } from '../lock.js';
import { sourceAt } from '../sources.js';

const CRATES_IO = 'registry+https://github.com/rust-lang/crates.io-index';

function locked(entry: unknown): LockedPackage {
  const node = asFields(entry);
  return {
    node,
    name: asText(node.name),
    version: asText(node.version),
    // A crate with no source is one of the repository's own folders.
    sources: [sourceAt(asText(node.source ?? 'workspace:'))],
    hashes: present(node.checksum),
    usualPlaces: [['package']],
    shorten: expecting({ source: CRATES_IO }),
  };
}

export const parseCargo: LockParser = (text) => {
  const document = parse(text);
  return { document, packages: asList(document.package).map(locked), checksums: /^checksum$/ };
};
