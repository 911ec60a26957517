import type { DiffLine } from '../../core/change.js';
import type { Candidate } from '../../core/finding.js';
import { shorten } from '../../core/wording.js';
import { scannerFinding } from '../finding.js';
import { maskOf, type Masks } from './masks.js';
import type { Sighting } from './sightings.js';

const QUOTE = { before: 100, length: 200 };

/** Which of several sightings a finding is made of. */
const weightOf = ({ secret, hidesCode }: Sighting): number =>
  secret.certain ? 2 : hidesCode ? 1 : 0;

/** One finding for each secret in a file, and at most one for a line. */
export function secretFindings(sightings: readonly Sighting[], masks: Masks): Candidate[] {
  const bySecret = new Map<string, Sighting[]>();
  for (const sighting of sightings) {
    const key = `${sighting.path}\0${sighting.secret.partOf ?? sighting.secret.value}`;
    const group = bySecret.get(key) ?? [];
    group.push(sighting);
    bySecret.set(key, group);
  }
  const byLine = new Map<DiffLine, Sighting>();
  for (const group of bySecret.values()) {
    // Private keys of a type open alike, and a waiver for one must not fit the next.
    const sighting =
      group.find(({ hidesCode }) => hidesCode) ??
      group[group[0]?.secret.partOf ? group.length >> 1 : 0];
    if (!sighting) continue;
    const rival = byLine.get(sighting.line);
    if (!rival || weightOf(sighting) > weightOf(rival)) byLine.set(sighting.line, sighting);
  }
  return [...byLine.values()].map((sighting) => findingOf(sighting, masks));
}

function findingOf(
  { path, line, secret, isIllustration, hidesCode }: Sighting,
  masks: Masks,
): Candidate {
  const masked = masks.apply(line.text).trim();
  const from = Math.max(0, masked.indexOf(maskOf(secret.value)) - QUOTE.before);
  return scannerFinding('secrets', {
    path,
    line: line.headLine ?? 0,
    quote: shorten(masked.slice(from).replace(/^[\uDC00-\uDFFF]/, ''), QUOTE.length),
    severity: secret.certain ? 'critical' : isIllustration && !hidesCode ? 'low' : 'high',
    category: 'secret',
    title: `${secret.certain ? 'A secret is' : 'A secret may be'} committed: ${secret.label}`,
    explanation:
      'Anyone who can read the repository can use this value, and it stays in the history ' +
      'after the line is deleted. It is masked here and was shown to no reviewer.' +
      (hidesCode ? ' It also stands where it could run, so a person has to read those lines.' : ''),
    clearsWhen: 'The value is removed from the change. Rotate it too, since it has been exposed.',
  });
}
