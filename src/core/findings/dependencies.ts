// What a judgement of a finding depends on, as digests. When one differs, it is judged again.
import { nameOf } from '../change/paths.js';
import { digestOf } from '../digest.js';
import type { Ledger } from '../ledger.js';
import type { Requirements } from '../requirements.js';
import { searchFile, type ReviewedCode } from './location/grounding.js';
import type { RememberedFinding } from './life.js';
import { canBeDeclared } from './verification.js';

/** The change as it is now. */
export interface CurrentChange {
  source: ReviewedCode;
  requirements: Requirements;
  /** By path. */
  fingerprints: ReadonlyMap<string, string>;
}

const MOST_STATES = 20;
const NAME = /[\p{L}_][\p{L}\p{N}_]{2,}/gu;
/** In prose: a code span, a path, a call, or a name in snake or camel case. */
const CODE_IN_PROSE = /`[^`]+`|\S*(?:\w[./_]\w|\w\(|[a-z][A-Z])\S*/g;
const IMPORT =
  /\b(?:import|require|require_relative|include|from)\b|^\s*(?:use|using|mod|source)\s/;
const KEYWORDS = new Set(
  'const let var def func function return await async import export require from new this self true false null'.split(
    ' ',
  ),
);

const namesIn = (texts: readonly string[]): Set<string> =>
  new Set(
    texts
      .flatMap((text) => text.slice(0, 2000).toLowerCase().match(NAME) ?? [])
      .filter((name) => !KEYWORDS.has(name)),
  );

/** A digest of the change to a finding's own files. One with no file has the whole change. */
export const filesOf = ({ places }: RememberedFinding, { fingerprints }: CurrentChange): string =>
  digestOf(
    [...new Set(places.map(({ path }) => path))].map(
      (path) => fingerprints.get(path) ?? (path === '' ? [...fingerprints.values()] : null),
    ),
  );

export const statesOf = (
  finding: RememberedFinding,
  { diff }: Ledger,
  now: CurrentChange,
): string[] => [diff, filesOf(finding, now)];

/**
 * The change, and what a new base can alter: the files that the finding names or that its own
 * import, and the lines of its own that use its names.
 */
export async function inputsOf(
  { places }: RememberedFinding,
  { diff, requirementsDigest }: Ledger,
  { source, requirements }: CurrentChange,
): Promise<string> {
  const { head } = source.trees;
  const own = [...new Set(places.map(({ path }) => path))];
  const files = await Promise.all(own.map((path) => searchFile(head, path)));
  const lines = files.flatMap((file) => file?.lines ?? []);
  const named = namesIn(
    places.flatMap(({ quote, title, explanation, clearsWhen }) => [
      quote,
      ...(`${title} ${explanation} ${clearsWhen}`.slice(0, 2000).match(CODE_IN_PROSE) ?? []),
    ]),
  );
  const imported = namesIn(lines.filter((line) => IMPORT.test(line)));
  const isNamed = (path: string) => {
    const stem = nameOf(path).replace(/(?<=.)\..*/s, '');
    const isIndex = /^(?:index|__init__|mod)$/.test(stem);
    const parts = [...namesIn([isIndex ? (path.split('/').at(-2) ?? stem) : stem])];
    return parts.length > 0 && parts.every((part) => named.has(part) || imported.has(part));
  };
  return digestOf(
    diff,
    places.some(({ origin }) => origin === 'requirement') && requirementsDigest,
    places.some(canBeDeclared) && [requirementsDigest, requirements.authorsNote],
    lines.filter((line) => [...namesIn([line])].some((name) => named.has(name))),
    (await head.list()).filter(({ path }) => !own.includes(path) && isNamed(path)),
  );
}

/** Notes that a model has just judged the finding to be open. */
export async function judgedOpen(
  finding: RememberedFinding,
  ledger: Ledger,
  now: CurrentChange,
): Promise<RememberedFinding> {
  const openIn = new Set([...finding.openIn, ...statesOf(finding, ledger, now)]);
  return {
    ...finding,
    files: filesOf(finding, now),
    checkedAgainst: await inputsOf(finding, ledger, now),
    openIn: [...openIn].slice(-MOST_STATES),
  };
}
