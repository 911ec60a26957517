import { splitLines } from '../../../core/change/tree.js';
import { expecting, present, refuseRepeats } from '../lock.js';
import type { Fields, LockedPackage, LockParser } from '../lock.js';
import { sourceAt } from '../sources.js';

const SOURCES = new Set(['GEM', 'GIT', 'PATH']);
const SPEC = /^ {4}(\S+) \((\S+)\)$/;
const EDGE = /^ {6}\S+( \(.*\))?$/;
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
    else if (section && line.startsWith('  ')) section.lines.push(line);
    else throw new SyntaxError('Expected a section.');
  }
  return sections;
}

/** Each gem carries its section's heading and options, which say where it comes from. */
function gemsOf({ title, lines }: Section): LockedPackage[] {
  const start = lines.indexOf('  specs:');
  const options = lines.slice(0, start).map((line) => line.slice(2));
  if (start < 0 || !options.every((option) => /^[a-z_]+: \S+$/.test(option))) {
    throw new SyntaxError('Expected options, then specs.');
  }
  const kind = title === 'GEM' ? '' : `${title.toLowerCase()} `;
  const remotes = options.flatMap((option) => present(/^remote: (.*)/.exec(option)?.[1]));
  const source = [title, ...options].join(' ');
  const gems: LockedPackage[] = [];
  let needs: string[] = [];
  for (const line of lines.slice(start + 1)) {
    const [, name, version] = SPEC.exec(line) ?? [];
    const gem = gems.at(-1);
    if (name && version) {
      needs = [];
      gems.push({
        node: { source },
        name,
        version,
        sources: remotes.map((remote) => sourceAt(kind + remote)),
        hashes: [],
        usualPlaces: [['specs']],
        shorten: expecting({ source: 'GEM remote: https://rubygems.org/' }),
      });
    } else if (gem && EDGE.test(line)) {
      needs.push(line.trim());
      gem.node.dependencies = needs;
    } else throw new SyntaxError('Expected a gem or what it needs.');
  }
  return gems;
}

export const parseBundler: LockParser = (text) => {
  const packages: LockedPackage[] = [];
  const others: [title: string, lines: string[]][] = [];
  const labelOf = ({ name, version }: LockedPackage): string => `${name} (${version})`;
  for (const section of sectionsOf(text)) {
    const gems = SOURCES.has(section.title) ? gemsOf(section) : [];
    packages.push(...gems);
    if (gems.length > 0) continue;
    const byLabel = new Map(packages.map((gem) => [labelOf(gem), gem]));
    const lines: string[] = [];
    for (const line of section.lines) {
      const [, label = '', hash] = (section.title === 'CHECKSUMS' && CHECKSUM.exec(line)) || [];
      const gem = byLabel.get(label);
      if (gem && hash && gem.hashes.length === 0) {
        gem.node.checksum = hash;
        gem.hashes.push(hash);
      } else lines.push(line.slice(2));
    }
    others.push([section.title, lines]);
  }
  refuseRepeats(others.map(([title]) => title));
  refuseRepeats(packages.map(labelOf));
  const document: Fields = Object.fromEntries(others);
  document.specs = packages.map(({ node }) => node);
  return { document, packages, checksums: /^checksum$/ };
};
