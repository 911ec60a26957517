import { countChangedLines, type ChangedFile } from '../change/change.js';
import { isDocumentation, isDocumentationImage } from '../exemptions/documentation.js';
import type { Policy } from '../policy.js';
import { CODE, REQUIREMENTS, REVIEWERS, SECURITY } from '../reviewers/table.js';
import { count } from '../wording.js';
import type { DomainShare, Kind, Risk, Seat, Size } from './plan.js';

export interface Triage {
  kind: Kind;
  size: Size;
  risk: Risk;
  /** Ranked, the largest share first. */
  domains: readonly DomainShare[];
}

const MOST_TECHNICAL_REVIEWERS = 3;
const DOMAIN_SEATS: Record<Size, number> = { trivial: 0, normal: 1, large: 2 };

const seat = (name: string, reason: string, paths: string[] | null = null): Seat => ({
  name,
  reason,
  paths,
  judgesRequirements: false,
});

/** Who reviews a change. */
export function seatPanel(
  { kind, size, risk, domains }: Triage,
  policy: Pick<Policy, 'profile' | 'requirements' | 'reviewers'>,
  hasRequirements: boolean,
): Seat[] {
  if (kind === 'empty') return [];
  if (policy.profile === 'release') {
    return REVIEWERS.filter(({ releaseSeat }) => releaseSeat)
      .sort((a, b) => (a.releaseSeat ?? 0) - (b.releaseSeat ?? 0))
      .map(({ name }) => seat(name, 'always sits under the release profile'));
  }
  if (kind !== 'code') return [];

  const judgesRequirements = hasRequirements || policy.requirements !== 'optional';
  if (size === 'trivial' && risk === 'low') {
    return [
      { ...seat(CODE.name, 'a small, low-risk change needs one reviewer'), judgesRequirements },
    ];
  }
  const technical = [
    ...(risk === 'high' ? [seat(SECURITY.name, 'the change is high-risk')] : []),
    seat(CODE.name, 'reads every changed line'),
    ...domainSeats(domains, policy).slice(0, DOMAIN_SEATS[size]),
  ].slice(0, MOST_TECHNICAL_REVIEWERS);
  if (!judgesRequirements) return technical;
  const reason = 'compares the change with what was asked for';
  return [{ ...seat(REQUIREMENTS.name, reason), judgesRequirements }, ...technical];
}

function domainSeats(
  domains: readonly DomainShare[],
  { reviewers }: Pick<Policy, 'reviewers'>,
): Seat[] {
  const ranked = domains.map(({ name, changedLines, paths }) =>
    seat(name, `its field has ${count(changedLines, 'changed line')}`, paths),
  );
  const fillers = REVIEWERS.filter(
    ({ name, fills }) =>
      fills && ![...domains, ...reviewers].some((domain) => domain.name === name),
  );
  return [
    ...ranked,
    ...fillers.map(({ name }) => seat(name, 'no other field has a claim to the seat')),
  ];
}

/** Takes every file, with the paths that are excluded and those proved to be only reformatted. */
export function kindOf(
  files: readonly ChangedFile[],
  excluded: ReadonlySet<string>,
  formattingOnly: ReadonlySet<string>,
): Kind {
  const left = files.filter((file) => !excluded.has(file.path));
  if (left.length === 0) {
    return files.length > 0 && files.every(isDocumentationImage) ? 'docs-only' : 'empty';
  }
  const code = left.filter((file) => !isDocumentation(file));
  if (code.length === 0) return 'docs-only';
  return code.every((file) => formattingOnly.has(file.path)) ? 'formatting-only' : 'code';
}

/** Takes the files that are not excluded. */
export function sizeOf(files: readonly ChangedFile[]): Size {
  const lines = countChangedLines(files);
  if (files.length > 10 || lines > 1000) return 'large';
  return files.length <= 2 && lines < 50 ? 'trivial' : 'normal';
}
