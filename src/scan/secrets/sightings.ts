import { changedLines, type ChangedFile, type DiffLine } from '../../core/change/change.js';
import { isTestPath } from '../../core/change/paths.js';
import { isProse, isProsePath } from '../../core/exemptions/documentation.js';
import { credentials, holdsSettings } from './credentials.js';
import type { Masks } from './masks.js';
import { isPublicByDesign } from './public-keys.js';
import { SHORTEST_SECRET, type ScannedText, type Secret } from './secret.js';

/** Hides a name at most, where any other value can hide a whole statement. */
const ONE_WORD = /^(\w[\w+/-]*={0,2}|eyJ[\w.-]+)$/;
/** Runs even between quotes. */
const INTERPOLATES = /\$\(.*\)|[$#]\{.*\}/;
const QUOTES = ['"', "'", '`'];
const REACH = 200;

/** Whether a value at an offset of a line could be code there, which its mask would hide. */
function standsBare({ path, text }: ScannedText, at: number, value: string): boolean {
  if (INTERPOLATES.test(value)) return true;
  // Another copy on the line, as in a comment, must not vouch for this one.
  const before = text.slice(Math.max(0, at - REACH), at).replaceAll(value, '');
  const after = text.slice(at + value.length, at + value.length + 2);
  if (QUOTES.some((quote) => before.endsWith(quote) && after.startsWith(quote))) return false;
  const isDeclared = () =>
    credentials({ path, text: before + value + after }).some((each) => each.value === value);
  if (ONE_WORD.test(value)) {
    return !QUOTES.some((quote) => before.split(quote).length % 2 === 0) && !isDeclared();
  }
  // To a shell, what follows `NAME= ` is a command.
  const isSetting = holdsSettings(path) && !/\w=[ \t]+$/.test(before);
  const isInUrlOrHeader = /(:\/\/[^\s:]*:|\bbearer )$/i.test(before);
  return !((isSetting || isInUrlOrHeader) && isDeclared());
}

/** A secret on an added line. */
export interface Sighting {
  path: string;
  line: DiffLine;
  secret: Secret;
  /** The value whose mask covers it: its own, or a longer one that holds it. */
  under: string;
  /** In a test, an example or documentation, where most values are made up. */
  isIllustration: boolean;
  isPublic: boolean;
  /** The value may be no secret at all, and its mask covers what could be changed code. */
  hidesCode: boolean;
}

const EXAMPLE = /(^|[/._-])(examples?|samples?|demos?|mocks?)([/._-]|$)/i;
const NAMED_AS_DOCUMENT = /(openapi|swagger|asyncapi).*\.(ya?ml|json)$|\.(raml|apib|mdx)$/i;
/** An API's description may be written as code, beside clients that hold real credentials. */
const DESCRIBES_API = /(^|[/._-])(openapi|swagger|asyncapi)[/._-]/i;
const SPECIFICATION = /^[{ \t]{0,8}"?(openapi|swagger|asyncapi)"?: ?["']?\d/m;

const isSpecification = ({ path, text }: ScannedText): boolean =>
  /\.(ya?ml|json)$/.test(path) && SPECIFICATION.test(text);

const isSampleByName = (path: string): boolean =>
  NAMED_AS_DOCUMENT.test(path) || isTestPath(path) || EXAMPLE.test(path);

/** Whether a file is a test, an example or a document. */
export const illustrates = (source: ScannedText): boolean =>
  isProsePath(source.path) || isSpecification(source) || isSampleByName(source.path);

/** `sources` are the changed files as they stand at the head. */
export function sightingsIn(
  files: readonly ChangedFile[],
  sources: readonly ScannedText[],
  masks: Masks,
): Sighting[] {
  const specifications = new Set(sources.filter(isSpecification).map(({ path }) => path));
  const texts = new Map(sources.map(({ path, text }) => [path, text]));
  const all = files.flatMap((file) => {
    const { path } = file;
    const isPublic = (secret: Secret) =>
      isPublicByDesign(secret, { path, text: texts.get(path) ?? '' });
    const prose = isProse(file);
    const isIllustration = prose || specifications.has(path) || isSampleByName(path);
    return changedLines(file).flatMap((line) =>
      masks.find(line.text).flatMap(({ at, secret }) => {
        const hidesCode =
          !secret.certain && !prose && standsBare({ path, text: line.text }, at, secret.value);
        const isSample =
          DESCRIBES_API.test(path) &&
          /(?<!\/\/[\w.-]*)\bexamples?\b/i.test(line.text.slice(Math.max(0, at - REACH), at));
        const place = {
          path,
          line,
          isIllustration: isIllustration || isSample,
          under: secret.value,
        };
        const keys = masks.keysWithin(secret);
        const rest = keys.reduce((left, { value }) => left - value.length, secret.value.length);
        return [
          ...(hidesCode || rest >= SHORTEST_SECRET ? [{ ...place, secret, hidesCode }] : []),
          ...keys.map((key) => ({ ...place, secret: key, hidesCode: false })),
        ].map((each) => ({ ...each, isPublic: isPublic(each.secret) }));
      }),
    );
  });
  // A removed line can bear no finding, so the added lines with its value answer for it.
  const inRemovedCode = new Set(
    all.flatMap(({ line, secret, hidesCode }) =>
      hidesCode && line.kind === 'removed' ? secret.value : [],
    ),
  );
  return all
    .filter(({ line }) => line.kind === 'added')
    .map((each) => (inRemovedCode.has(each.secret.value) ? { ...each, hidesCode: true } : each));
}
