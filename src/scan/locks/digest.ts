import type { ChangedFile, Entry } from '../../core/change.js';
import type { Tree, Trees } from '../../core/tree.js';
import { nameOf } from '../../core/triage/paths.js';
import { maskOf } from '../secrets/masks.js';
import { factsBetween } from './facts.js';
import type { Lock, LockParser } from './lock.js';

const FORMATS: readonly (readonly [name: RegExp, load: () => Promise<LockParser>])[] = [
  [
    /^(package-lock|npm-shrinkwrap)\.json$/,
    async () => (await import('./formats/npm.js')).parseNpm,
  ],
  [/^pnpm-lock\.yaml$/, async () => (await import('./formats/pnpm.js')).parsePnpm],
  [/^yarn\.lock$/, async () => (await import('./formats/yarn.js')).parseYarn],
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

const NO_LOCK: Lock = { packages: [], rest: {} };
const NO_FACTS = 'No package, version, source, hash or field differs: only layout or repetition.';
const LEFT_OUT =
  'Not shown for a new version: its hashes, placement, dependency ranges and descriptive fields.';

const formatOf = (path: string) => FORMATS.find(([name]) => name.test(nameOf(path)));

/** The parts of a URL that can hold a credential. */
const CREDENTIAL = new RegExp(
  [
    /(?<=\/\/)[^\s/]+(?=@)/,
    /(?<=\/\/)[^\s/:@]+:(?!\d+\/)[^\s@]{0,500}(?=@)/,
    /(?<=%3[Aa]%2[Ff]%2[Ff])(?:(?!%2[Ff])\S){1,500}(?=%40)/,
    /(?<=[?&](?!(?:rev|ref|branch|tag|subdirectory)=)[\w.-]+=)[^\s&#"]+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Different values get different masks, so a change shows although the values do not. */
const withoutCredentials = (line: string): string => line.replace(CREDENTIAL, maskOf);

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
  if (base === null || head === null) return null;
  const lockOf = (text: string | undefined): Lock => (text === undefined ? NO_LOCK : parse(text));
  let facts: string[];
  try {
    facts = factsBetween(lockOf(base), lockOf(head));
  } catch {
    return null;
  }
  const hasNewVersion = facts.some((fact) => /^(added|upgraded|downgraded):/.test(fact));
  return [
    ...(facts.length > 0 ? facts.map((fact) => onOneLine(withoutCredentials(fact))) : [NO_FACTS]),
    ...(hasNewVersion ? [LEFT_OUT] : []),
    `blobs: ${shortId(file.base)} -> ${shortId(file.head)}`,
  ].join('\n');
}
