import type { Requirement } from '../../core/findings/finding.js';
import { isUnmet } from '../../core/verdict/requirements-table.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { listOf } from '../../core/wording.js';
import { REQUIREMENT_LABELS, requirementsTally } from '../phrases.js';
import { unmetWithoutFinding } from '../selection.js';
import { excerpt } from './finding.js';
import { bullets, fold, paragraphs, type Section } from './layout.js';
import type { PlaceLinker } from './places.js';
import { link, tableHead, tableRow } from './syntax.js';

export const unmetSection = (result: ReviewResult): Section => ({
  noun: ['unmet requirement'],
  items: unmetWithoutFinding(result).map(
    ({ status, text, evidence }) =>
      `**${REQUIREMENT_LABELS[status]}:** ${excerpt(text)}\n\n  ${excerpt(evidence)}`,
  ),
  wrap: (shown) => paragraphs(['### Requirements not met', bullets(shown)]),
});

function rowOf(requirement: Requirement, linkTo: PlaceLinker): string {
  const { status, text, evidence, location } = requirement;
  const mark = status === 'met' ? '✅' : isUnmet(requirement) ? '❌' : '❔';
  const place = location ? linkTo({ ...location, endLine: location.line, side: 'head' }) : '';
  // Evidence opens with its place, which the link then stands for.
  const opening = location && /^`?\S+:\d+(?:-\d+)?`?/.exec(evidence)?.[0];
  const rest = opening?.includes(location?.path ?? '') ? evidence.slice(opening.length) : evidence;
  const shown = [place, excerpt(rest.replace(/^[\s:,]+/, ''))].filter(Boolean).join(' ');
  return tableRow(`${mark} ${REQUIREMENT_LABELS[status]}`, excerpt(text), shown);
}

export function requirementsSection(result: ReviewResult, linkTo: PlaceLinker): Section {
  const sources = result.brief.map(({ label, url }) =>
    url === null ? excerpt(label, 100) : link(excerpt(label, 100), url),
  );
  return {
    noun: ['requirement'],
    items: result.requirements.map((requirement) => rowOf(requirement, linkTo)),
    wrap: (rows) =>
      fold(
        `Requirements: ${requirementsTally(result.requirements)}`,
        sources.length > 0 ? `Taken from ${listOf(sources, 10)}.` : '',
        [tableHead('Status', 'Requirement', 'Evidence'), ...rows].join('\n'),
      ),
  };
}
