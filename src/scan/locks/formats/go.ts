import { splitLines } from '../../../core/change/tree.js';
import type { Fields, LockedPackage, LockParser } from '../lock.js';

const LINE = /^([^\s@]+) (v[^\s/]+)(\/go\.mod)? (\w+:\S+)$/;

/** A module has one hash for its code and one for its go.mod. */
export const parseGoSum: LockParser = (text) => {
  const document: Record<'code' | 'go.mod', Fields> = { code: {}, 'go.mod': {} };
  const lines = splitLines(text).filter((each) => each.trim() !== '');
  const packages = lines.map((line): LockedPackage => {
    const [, name, version, manifest, hash] = LINE.exec(line) ?? [];
    if (!name || !version || !hash) throw new SyntaxError('Expected a module and its hash.');
    const [table, key, node] = [
      document[manifest ? 'go.mod' : 'code'],
      `${name}@${version}`,
      { hash },
    ];
    if (key in table) throw new SyntaxError('Expected each module once.');
    table[key] = node;
    const usualPlaces = Object.keys(document).map((section) => [section, key]);
    // Versions often share a go.mod, so its hash alone does not tell them apart.
    return { node, name, version, sources: [], hashes: [line], usualPlaces };
  });
  return { document, packages, checksums: /^hash$/ };
};
