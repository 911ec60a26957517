import { splitLines } from '../../../core/tree.js';
import { present, type LockedPackage, type LockParser } from '../lock.js';
import { sourceAt } from '../sources.js';

const SOURCES = new Set(['GEM', 'GIT', 'PATH']);
const SPEC = /^ {4}(\S+) \((\S+)\)$/;
const EDGE = /^ {6}(\S+)(?: \((.*)\))?$/;
const CHECKSUM = /^ {2}(\S+ \(\S+\))(?: (\S+))?$/;

interface Section {
  title: string;
  lines: string[];
}

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  for (const line of splitLines(text).filter((each) => each.trim() !== '')) {
    const section = sections.at(-1);
    if (/^[A-Z][A-Z ]*$/.test(line)) sections.push({ title: line, lines: [] });
    else if (section && line.startsWith(' ')) section.lines.push(line);
    else throw new SyntaxError('Expected a section.');
  }
  return sections;
}

function gemsOf({ title, lines }: Section): LockedPackage[] {
  const kind = title === 'GEM' ? '' : `${title.toLowerCase()} `;
  const remotes = lines.flatMap((line) => present(/^ {2}remote: (.*)/.exec(line)?.[1]));
  const sources = remotes.map((remote) => sourceAt(kind + remote));
  const options: string[] = [];
  const gems: LockedPackage[] = [];
  for (const line of lines.filter((each) => !/^ {2}(remote: |specs:$)/.test(each))) {
    const [, name, version] = SPEC.exec(line) ?? [];
    const [, needed, range] = EDGE.exec(line) ?? [];
    const gem = gems.at(-1);
    if (name && version) {
      gems.push({ name, version, sources, hashes: [], edges: [], rest: { source: options } });
    } else if (needed && gem) gem.edges.push(present(needed, range).join(' '));
    else options.push(line.trim());
  }
  return gems;
}

export const parseBundler: LockParser = (text) => {
  const packages: LockedPackage[] = [];
  const rest: Record<string, string[]> = {};
  for (const section of sectionsOf(text)) {
    const gems = SOURCES.has(section.title) ? gemsOf(section) : [];
    packages.push(...gems);
    if (gems.length > 0) continue;
    const byLabel = new Map(packages.map((gem) => [`${gem.name} (${gem.version})`, gem]));
    for (const line of section.lines) {
      const [, label = '', hash] = (section.title === 'CHECKSUMS' && CHECKSUM.exec(line)) || [];
      const gem = byLabel.get(label);
      if (gem) gem.hashes.push(...present(hash));
      else (rest[section.title] ??= []).push(line.trim());
    }
  }
  return { packages, rest };
};
