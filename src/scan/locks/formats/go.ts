import { splitLines } from '../../../core/tree.js';
import type { LockedPackage, LockParser } from '../lock.js';

const LINE = /^(\S+) (v[^\s/]+)(\/go\.mod)? (\w+:\S+)$/;

export const parseGoSum: LockParser = (text) => {
  const packages = splitLines(text)
    .filter((line) => line.trim() !== '')
    .map((line): LockedPackage => {
      const [, name, version, manifest, hash] = LINE.exec(line) ?? [];
      if (!name || !version || !hash) throw new SyntaxError('Expected a module and its hash.');
      const hashes = [manifest ? `go.mod:${hash}` : hash];
      return { name, version, sources: [], hashes, edges: [], rest: {} };
    });
  return { packages, rest: {} };
};
