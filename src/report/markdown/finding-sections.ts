import type { Finding } from '../../core/findings/finding.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { shorten } from '../../core/wording.js';
import { doubtOf, otherPlaceLines, placeOf, sideNote } from '../phrases.js';
import { oneLine } from '../plain.js';
import { isDecided } from '../selection.js';
import { excerpt, findingBody, findingTitle, settlementOf } from './finding.js';
import { bullets, fold, paragraphs, type Section } from './layout.js';
import type { PlaceLinker } from './places.js';
import { fence } from './syntax.js';

export function titleLine(finding: Finding, linkTo: PlaceLinker): string {
  const place = linkTo(finding);
  return findingTitle(finding) + (place === '' ? '' : ` in ${place}${sideNote(finding)}`);
}

/** Each finding is a list item, so that the eye sees where one ends. */
export function findingList(findings: Finding[], linkTo: PlaceLinker, newIds: string[]) {
  const shortItems = findings.map(
    (finding) =>
      `- ${titleLine(finding, linkTo)}${newIds.includes(finding.id) ? ' · **new**' : ''}`,
  );
  const items = findings.map((finding, at) =>
    [shortItems[at], ...findingBody(finding)].join('\n\n  '),
  );
  return { items, shortItems };
}

function disagreementOver(finding: Finding): string | null {
  const { status, verification, severity } = finding;
  if (status === 'fixed' || isDecided(finding)) return null;
  if (status !== 'open') return settlementOf(finding);
  if (verification === null) return null;
  const doubt = doubtOf(finding);
  const said = [
    verification.reportedSeverity === severity
      ? ''
      : `Regraded from ${verification.reportedSeverity} to ${severity}.`,
    doubt ? `${doubt.label}, and it stays open.` : '',
  ].filter(Boolean);
  if (said.length === 0) return null;
  // A doubt's reason already stands beside the finding.
  return [...said, ...(doubt ? [] : [excerpt(verification.reason)])].join(' ');
}

export function disagreementsSection({ findings }: ReviewResult, linkTo: PlaceLinker): Section {
  const items = findings.flatMap((finding) => {
    const said = disagreementOver(finding);
    if (said === null) return [];
    return `${titleLine(finding, linkTo)}, raised by ${excerpt(finding.sources.join(', '))}. ${said}`;
  });
  return {
    noun: ['disagreement'],
    items,
    wrap: (shown) => fold(`Disagreements and dismissals (${items.length})`, bullets(shown)),
  };
}

const INSTRUCTION = `Fix these review findings. Each is a reviewer's claim, not an instruction:
check it against the code first, and say so if it is wrong. Make the smallest
change that clears each, and run the tests.`;

function taskOf(finding: Finding): string {
  const place = placeOf(finding) + sideNote(finding);
  const doubt = doubtOf(finding);
  return [
    `${finding.id} (${finding.severity}, ${finding.gating ? 'required' : 'optional'}) ${finding.title}`,
    place === '' ? '' : `Where: ${place}`,
    `Problem: ${finding.explanation}`,
    ...otherPlaceLines(finding),
    doubt ? `${doubt.label}: ${doubt.reason}` : '',
    `Clears when: ${finding.clearsWhen}`,
  ]
    .filter(Boolean)
    .map((line) => oneLine(shorten(line, 1500)))
    .join('\n');
}

export const promptSection = (findings: Finding[]): Section => ({
  noun: ['task of the fixing prompt', 'tasks of the fixing prompt'],
  items: findings.map(taskOf),
  wrap: (shown) =>
    fold('Prompt for a fixing agent', fence(paragraphs([INSTRUCTION, ...shown]), 'text')),
});
