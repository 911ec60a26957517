import type { ChangedFile, Entry } from '../../core/change/change.js';
import { nameOf } from '../../core/change/paths.js';
import type { Tree, Trees } from '../../core/change/tree.js';
import { factsBetween } from './facts.js';
import type { Lock, LockParser } from './lock.js';
import { isAmbiguous } from './syntax.js';
import { withoutCredentials } from './urls.js';

const FORMATS: readonly (readonly [name: RegExp, load: () => Promise<LockParser>])[] = [
  [
    /^(package-lock|npm-shrinkwrap)\.json$/,
    async () => (await import('./formats/npm.js')).parseNpm,
  ],
  [/^pnpm-lock\.yaml$/, async () => (await import('./formats/pnpm.js')).parsePnpm],
  [/^yarn\.lock$/, async () => (await import('./formats/yarn.js')).parseYarn],
  [/^bun\.lock$/, async () => (await import('./formats/bun.js')).parseBun],
  [/^Cargo\.lock$/, async () => (await import('./formats/cargo.js')).parseCargo],
  [/^go(\.work)?\.sum$/, async () => (await import('./formats/go.js')).parseGoSum],
  [/^poetry\.lock$/, async () => (await import('./formats/python.js')).parsePoetry],
  [/^uv\.lock$/, async () => (await import('./formats/python.js')).parseUv],
  [
    /^(Gemfile|gems|.+\.gemfile)\.lock(ed)?$/,
    async () => (await import('./formats/bundler.js')).parseBundler,
  ],
  [/^composer\.lock$/, async () => (await import('./formats/composer.js')).parseComposer],
];

const NO_LOCK: Lock = { document: {}, packages: [] };
const NO_FACTS = 'No package differs but in layout, comments or descriptive fields.';
const LEFT_OUT =
  'Not shown for a new version: hashes, descriptions, the usual place and source. … is its name and version.';

const formatOf = (path: string) => FORMATS.find(([name]) => name.test(nameOf(path)));

/** A name cannot start a line of its own, or hide a character. */
const onOneLine = (line: string): string =>
  line.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (found) => `\\u{${found.codePointAt(0)?.toString(16)}}`);

const textOf = async (entry: Entry | null, tree: Tree): Promise<string | null | undefined> =>
  entry === null ? undefined : tree.read(entry.path);

const shortId = (entry: Entry | null): string => entry?.oid.slice(0, 12) ?? 'none';

/** What reviewers read in place of a lock file's lines. Null when they must read the lines. */
export async function lockDigest(file: ChangedFile, trees: Trees): Promise<string | null> {
  const format = formatOf(file.path);
  const fits = (entry: Entry | null): boolean =>
    entry === null ||
    (formatOf(entry.path) === format && (entry.kind === 'file' || entry.kind === 'executable'));
  if (format === undefined || file.binary !== null || ![file.base, file.head].every(fits)) {
    return null;
  }
  const [parse, base, head] = await Promise.all([
    format[1](),
    textOf(file.base, trees.base),
    textOf(file.head, trees.head),
  ]);
  if (base === null || head === null || isAmbiguous(`${base}\n${head}`)) return null;
  const lockOf = (text: string | undefined): Lock => (text === undefined ? NO_LOCK : parse(text));
  let facts: string[];
  try {
    facts = factsBetween(lockOf(base), lockOf(head));
  } catch {
    return null;
  }
  const hasNewVersion = facts.some((fact) =>
    /^(added|upgraded|downgraded|version changed):/.test(fact),
  );
  return [
    ...(facts.length > 0 ? facts.map((fact) => onOneLine(withoutCredentials(fact))) : [NO_FACTS]),
    ...(hasNewVersion ? [LEFT_OUT] : []),
    `blobs: ${shortId(file.base)} -> ${shortId(file.head)}`,
  ].join('\n');
}
