import type { DomainShare, Kind, Risk, Seat, Size } from './plan.js';
import type { Policy } from './policy.js';
import { count } from './wording.js';

export interface Triage {
  kind: Kind;
  size: Size;
  risk: Risk;
  /** Ranked, the largest share first. */
  domains: readonly DomainShare[];
}

const MOST_TECHNICAL_REVIEWERS = 3;
const DOMAIN_SEATS: Record<Size, number> = { trivial: 0, normal: 1, large: 2 };
const FILLERS = ['tests', 'reliability'];
const RELEASE_PANEL = ['security', 'reliability', 'tests'];

const seat = (name: string, reason: string, paths: string[] | null = null): Seat => ({
  name,
  reason,
  paths,
  judgesRequirements: false,
});

/** Who reviews a change. */
export function seatPanel(
  { kind, size, risk, domains }: Triage,
  policy: Pick<Policy, 'profile' | 'requirements'>,
  hasBrief: boolean,
): Seat[] {
  if (kind === 'empty') return [];
  if (policy.profile === 'release') {
    return RELEASE_PANEL.map((name) => seat(name, 'always sits under the release profile'));
  }
  if (kind !== 'code') return [];

  const judgesRequirements = hasBrief || policy.requirements !== 'optional';
  if (size === 'trivial' && risk === 'low') {
    return [{ ...seat('code', 'a small, low-risk change needs one reviewer'), judgesRequirements }];
  }
  const technical = [
    ...(risk === 'high' ? [seat('security', 'the change is high-risk')] : []),
    seat('code', 'reads every changed line'),
    ...domainSeats(domains).slice(0, DOMAIN_SEATS[size]),
  ].slice(0, MOST_TECHNICAL_REVIEWERS);
  if (!judgesRequirements) return technical;
  const reason = 'compares the change with what was asked for';
  return [{ ...seat('requirements', reason), judgesRequirements }, ...technical];
}

function domainSeats(domains: readonly DomainShare[]): Seat[] {
  const ranked = domains.map(({ name, changedLines, paths }) =>
    seat(name, `its field has ${count(changedLines, 'changed line')}`, paths),
  );
  const fillers = FILLERS.filter((name) => !domains.some((domain) => domain.name === name));
  return [
    ...ranked,
    ...fillers.map((name) => seat(name, 'no other field has a claim to the seat')),
  ];
}
