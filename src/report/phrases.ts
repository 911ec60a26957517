import { placesOf, type Finding, type Requirement } from '../core/findings/finding.js';
import type { Plan } from '../core/plan/plan.js';
import type { Coverage, Usage } from '../core/verdict/result.js';
import { count, listOf } from '../core/wording.js';
import { needsWaiver } from './selection.js';

/** Where a report is shown. */
export interface ReportContext {
  /** Such as https://github.com/owner/name. Links to code start with it. */
  repositoryUrl: string;
  runUrl: string | null;
  mode: 'gating' | 'advisory';
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const dollars = (usd: number): string =>
  usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`;

export const REQUIREMENT_LABELS: Record<Requirement['status'], string> = {
  met: 'Met',
  partial: 'Partly met',
  missing: 'Missing',
  misread: 'Misread',
  'cannot-tell': 'Cannot tell',
};

export function requirementsTally(requirements: Requirement[]): string {
  const having = (status: Requirement['status']): number =>
    requirements.filter((each) => each.status === status).length;
  const unknown = having('cannot-tell');
  return `${having('met')} of ${requirements.length} met${unknown > 0 ? `, ${unknown} that code cannot show` : ''}`;
}

/** "src/a.js:4-6", "src/a.js", or nothing for a finding with no place. */
export function placeOf({
  path,
  line,
  endLine,
}: Pick<Finding, 'path' | 'line' | 'endLine'>): string {
  if (path === '' || line === 0) return path;
  return endLine > line ? `${path}:${line}-${endLine}` : `${path}:${line}`;
}

export const sideNote = ({ path, side }: Finding): string =>
  path !== '' && side === 'base' ? ' (before this change)' : '';

export const idsOf = (findings: Finding[]): string =>
  listOf(
    findings.map(({ id }) => id),
    5,
  );

/** What the verifier said against a finding that stays open. */
export function doubtOf({ verification }: Finding): { label: string; reason: string } | null {
  if (verification === null || verification.outcome === 'confirmed') return null;
  const stance = verification.outcome === 'refuted' ? 'disagrees' : 'is unsure';
  return { label: `The verifier ${stance}`, reason: verification.reason };
}

export function gateNote(finding: Finding): string {
  if (needsWaiver(finding)) return 'While this file is in the change, only a waiver clears this.';
  return finding.gating
    ? 'Must be fixed for the review to pass.'
    : 'Optional: the review can pass without this.';
}

export const describePlan = ({ kind, size, risk }: Plan): string =>
  kind === 'code' ? `${size} change, ${risk} risk` : `${kind} change`;

export function describeCoverage(coverage: Coverage): string {
  const having = (status: string): number =>
    coverage.files.filter((file) => file.status === status).length;
  return [
    `${having('reviewed')} of ${count(coverage.files.length, 'file')} reviewed`,
    ...['unreviewed', 'excluded']
      .filter((status) => having(status) > 0)
      .map((status) => `${having(status)} ${status}`),
  ].join(', ');
}

export const describeCost = ({ costUsd, calls }: Usage): string =>
  calls === 0 && costUsd === 0
    ? 'no model calls'
    : `${dollars(costUsd)} for ${count(calls, 'model call')}`;

/** What a merged finding's further reports add: a place, a wording, or both. */
export function otherPlacesOf(finding: Finding): { where: string; said: string }[] {
  const told = new Set<string>();
  return placesOf(finding).flatMap((place, at) => {
    const where = placeOf(place) === placeOf(finding) ? '' : placeOf(place);
    const wording = place.title === finding.title ? '' : place.title;
    const said = [wording, place.stands || place.line === 0 ? '' : '(its code has changed since)'];
    const line = { where, said: said.filter(Boolean).join(' ') };
    const isNew = at > 0 && where + wording !== '' && !told.has(`${where} ${wording}`);
    told.add(`${where} ${wording}`);
    return isNew ? line : [];
  });
}

export const otherPlaceLines = (finding: Finding): string[] =>
  otherPlacesOf(finding).map(({ where, said }) =>
    [where === '' ? 'Also reported' : `Also at ${where}`, said].filter(Boolean).join(': '),
  );

export const ASK_A_PERSON =
  'The rounds are used up, so a person should decide how to go on: fix, dispute or waive.';
