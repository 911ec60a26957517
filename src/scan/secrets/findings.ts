import { isTestPath } from '../../core/change/paths.js';
import type { Severity } from '../../core/findings/finding.js';
import { groupBy } from '../../core/group.js';
import { shorten } from '../../core/wording.js';
import { scannerFinding, pinnedQuote, type ScannerFinding } from '../finding.js';
import { maskOf, type Masks } from './masks.js';
import type { Sighting } from './sightings.js';

const QUOTE = { before: 100, length: 200 };

const weightOf = ({ secret, hidesCode }: Sighting): number =>
  secret.certain ? 2 : hidesCode ? 1 : 0;

/** One finding for each secret in a file. */
export function secretFindings(sightings: readonly Sighting[], masks: Masks): ScannerFinding[] {
  const bySecret = groupBy(
    sightings,
    ({ path, secret }) => `${path}\0${secret.partOf ?? secret.value}`,
  );
  const shown = [...bySecret.values()].flatMap((group) => {
    // Private keys of a type open alike, so the middle line tells more.
    const sighting =
      group.find(({ hidesCode }) => hidesCode) ??
      group[group[0]?.secret.partOf ? group.length >> 1 : 0];
    return sighting ? [{ sighting, group }] : [];
  });
  return [...groupBy(shown, ({ sighting }) => sighting.line)].flatMap(([line, onLine]) => {
    const masked = masks.applyWhole(line.text).trim();
    return onLine.map(({ sighting, group }, at) => {
      // Earlier ledgers hold one bare excerpt for a line. Its waiver must not pass to a neighbour.
      const speaksForLine =
        at === 0 && onLine.every((other) => weightOf(other.sighting) <= weightOf(sighting));
      const lead = speaksForLine ? '' : '(one of several on this line) ';
      const quote = pinnedQuote(lead + excerptOf(masked, sighting), ...acceptedBy(sighting, group));
      return findingOf(sighting, quote);
    });
  });
}

function excerptOf(masked: string, { under }: Sighting): string {
  const from = Math.max(0, masked.indexOf(maskOf(under)) - QUOTE.before);
  return shorten(masked.slice(from).replace(/^[\uDC00-\uDFFF]/, ''), QUOTE.length);
}

/** What a waiver accepts: the value, and each line that holds it, indented anyhow unless it may be code. */
const acceptedBy = ({ secret }: Sighting, group: readonly Sighting[]): string[] => [
  secret.partOf ?? secret.value,
  ...group.map(({ line, hidesCode }) => (hidesCode ? line.text : line.text.trim())),
];

function severityOf({ path, secret, isIllustration, isPublic, hidesCode }: Sighting): Severity {
  if (hidesCode && !secret.certain) return 'high';
  if (isPublic) return 'low';
  // Tests make their own private keys, but only a provider can issue a token.
  if (secret.certain) return secret.partOf && isTestPath(path) ? 'high' : 'critical';
  return isIllustration ? 'low' : 'high';
}

function wordingOf({ path, secret, isPublic, hidesCode }: Sighting) {
  if (isPublic && !hidesCode) {
    return {
      title: `A key that is public by design is committed: ${secret.label}`,
      explanation: 'Such a key is shipped to every user of an app. It is masked all the same.',
      clearsWhen: 'Nothing is needed, if its provider limits what the key can do.',
    };
  }
  const rotate =
    secret.partOf && isTestPath(path)
      ? 'If anything but a test trusts this key, replace it there.'
      : 'Rotate it too, since it has been exposed.';
  return {
    title: `${secret.certain ? 'A secret is' : 'A secret may be'} committed: ${secret.label}`,
    explanation:
      'Anyone who can read the repository can use this value, and it stays in the history ' +
      'after the line is deleted. It is masked here and was shown to no reviewer.' +
      (hidesCode ? ' It also stands where it could run, so a person has to read those lines.' : ''),
    clearsWhen: `The value is removed from the change. ${rotate}`,
  };
}

const findingOf = (sighting: Sighting, quote: string): ScannerFinding =>
  scannerFinding('secrets', {
    path: sighting.path,
    line: sighting.line.headLine ?? 0,
    quote,
    severity: severityOf(sighting),
    canRun: sighting.hidesCode,
    category: 'secret',
    ...wordingOf(sighting),
  });
