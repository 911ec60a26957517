import { splitLines } from '../../../core/change/tree.js';
import { asFields, asText, expecting, present, refuseRepeats, splitName } from '../lock.js';
import type { Fields, LockedPackage, LockParser } from '../lock.js';
import { shortTarball, sourceAt, tarballSource } from '../sources.js';
import { parseYaml } from '../syntax.js';

const WORD = String.raw`"[^"\\]*"|[\w/.-][^\s":,]*`;
const FIELD = new RegExp(`^( +)(${WORD}) (${WORD})$`);
const TABLE = new RegExp(`^( *)((?:${WORD})(?:, (?:${WORD}))*):$`);

const unquoted = (text: string): string => text.replaceAll('"', '');

/** The syntax of Yarn 1, as far as Yarn itself writes it. */
function parseClassic(text: string): Fields {
  const newTable = (): Fields => asFields(Object.create(null));
  const open = [newTable()];
  for (const line of splitLines(text).filter((each) => !/^ *(#|$)/.test(each))) {
    const [, indent = '', keys = '', value] = FIELD.exec(line) ?? TABLE.exec(line) ?? [];
    const [table, key] = [open[indent.length / 2], unquoted(keys)];
    const hasQuotedComma = keys.match(/"[^"]*"/g)?.some((each) => each.includes(','));
    if (!table || key === '' || key in table || hasQuotedComma) {
      throw new SyntaxError('Expected a new field or table.');
    }
    open.length = indent.length / 2 + 1;
    if (value === undefined) open.push((table[key] = newTable()));
    else table[key] = value === 'true' || value === 'false' ? value === 'true' : unquoted(value);
  }
  return asFields(open[0]);
}

/** The package that "name@range" or "alias@npm:name@range" asks for. */
function wantedBy(request: string): string {
  const [name, range] = splitName(request);
  return /^npm:(@?[^@]+)@/.exec(range)?.[1] ?? name;
}

const requestsOf = (key: string): string[] => key.split(/ *, */);

/** Yarn 1 writes a tarball's SHA-1 after its URL. */
const splitHash = (url: string): string[] => /^(.*\.tgz)#([\da-f]+)$/.exec(url)?.slice(1) ?? [url];

function locked(key: string, node: Fields): LockedPackage {
  const version = asText(node.version);
  const [resolvedName, reference] = splitName(asText(node.resolution ?? ''));
  const name = resolvedName || wantedBy(requestsOf(key)[0] ?? '');
  const [tarball, sha1] = splitHash(asText(node.resolved ?? ''));
  const usual = expecting({
    resolution: `${name}@npm:${version}`,
    languageName: 'node',
    linkType: 'hard',
  });
  return {
    node,
    name,
    version,
    sources: [
      ...present(tarball).map((url) => tarballSource(url, name, version)),
      ...present(reference === `npm:${version}` ? '' : reference).map(sourceAt),
    ],
    hashes: present(node.integrity, node.checksum, sha1),
    usualPlaces: [],
    shorten: (field, value) =>
      field === 'resolved' ? shortTarball(tarball ?? '', name, version) : usual(field, value),
  };
}

export const parseYarn: LockParser = (text) => {
  const isBerry = /^__metadata:/m.test(text);
  const { __metadata, ...entries } = isBerry ? parseYaml(text, 'failsafe') : parseClassic(text);
  refuseRepeats(Object.keys(entries).flatMap(requestsOf));
  // This comment tells later versions of Yarn which syntax to expect.
  const header = /^(#.*\r?\n)*?#\s+yarn\s+lockfile\s+v1\r?\n/i.test(text);
  return {
    document: {
      requests: entries,
      ...(__metadata !== undefined && { __metadata }),
      ...(header && { syntax: 1 }),
    },
    packages: Object.entries(entries).map(([key, entry]) => locked(key, asFields(entry))),
    checksums: /^(integrity|checksum)$/,
  };
};
