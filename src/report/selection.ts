import { atLeast, placesOf, type Finding, type Requirement } from '../core/findings/finding.js';
import { isAbout, isUnmet } from '../core/verdict/requirements-table.js';
import type { ReviewResult } from '../core/verdict/result.js';

const MOST_HIGHLIGHTS = 3;

/** Open findings by how much attention they get. Each list keeps the result's order. */
export interface OpenFindings {
  gating: Finding[];
  /** The few confirmed medium ones that matter most. */
  highlighted: Finding[];
  others: Finding[];
}

export const isOverridden = ({ reasons }: ReviewResult): boolean =>
  reasons[0]?.code === 'overridden';

/** Raised on lines that had passed before, and not grave enough to interrupt the author for. */
export const isLateAndMinor = ({ late, severity }: Finding): boolean =>
  late && !atLeast(severity, 'high');

/** No edit to content that nobody can read would satisfy a reviewer. */
export const needsWaiver = ({ origin, category, gating }: Finding): boolean =>
  gating && origin === 'scanner' && category === 'unreadable';

/** Closed at a person's word, which the reader should see without unfolding anything. */
export const isDecided = (finding: Finding): boolean =>
  !isLateAndMinor(finding) &&
  (finding.status === 'waived' ||
    (finding.status === 'dismissed' && finding.dispute?.heard === true));

/** What more reviewers saw on their own is likelier to matter, and so is what is on a line. */
const weight = (finding: Finding): number => finding.sources.length * 2 + Math.min(finding.line, 1);

export function openFindings({ findings }: ReviewResult): OpenFindings {
  const open = findings.filter(({ status }) => status === 'open');
  const passing = open.filter(({ gating }) => !gating);
  // A policy can let a high finding pass. It must not then be shown below a medium one.
  const serious = passing.filter(({ severity }) => severity === 'critical' || severity === 'high');
  const medium = passing
    .filter((each) => each.severity === 'medium' && each.verification?.outcome === 'confirmed')
    .filter((each) => !isLateAndMinor(each))
    .sort((a, b) => weight(b) - weight(a));
  const chosen = new Set([...serious, ...medium.slice(0, MOST_HIGHLIGHTS)]);
  return {
    gating: open.filter(({ gating }) => gating),
    highlighted: passing.filter((finding) => chosen.has(finding)),
    others: passing.filter((finding) => !chosen.has(finding)),
  };
}

/** An unmet requirement is usually a finding too, and is then not told twice. */
export function unmetWithoutFinding(result: ReviewResult): Requirement[] {
  const { gating, highlighted } = openFindings(result);
  const shown = [...gating, ...highlighted].flatMap(placesOf);
  const isTold = (requirement: Requirement) => shown.some((place) => isAbout(place, requirement));
  return result.requirements.filter((each) => isUnmet(each) && !isTold(each));
}
