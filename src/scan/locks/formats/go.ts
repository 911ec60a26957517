import { splitLines } from '../../../core/tree.js';
import type { LockedPackage, LockParser } from '../lock.js';

const LINE = /^(\S+) (v[^\s/]+)(\/go\.mod)? (\w+:\S+)$/;

export const parseGoSum: LockParser = (text) => {
  const modules = new Map<string, LockedPackage>();
  for (const line of splitLines(text).filter((each) => each.trim() !== '')) {
    const [, name, version, manifest, hash] = LINE.exec(line) ?? [];
    if (!name || !version || !hash) throw new SyntaxError('Expected a module and its hash.');
    const key = `${name} ${version}`;
    const hashes = [...(modules.get(key)?.hashes ?? []), manifest ? `go.mod:${hash}` : hash];
    modules.set(key, { name, version, sources: [], hashes, edges: [], rest: {} });
  }
  return { packages: [...modules.values()], rest: {} };
};
