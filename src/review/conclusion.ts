import { arbitrate, gates } from '../core/arbiter.js';
import { hasBrief } from '../core/brief.js';
import { coverageOf } from '../core/coverage.js';
import type { Candidate, Finding } from '../core/finding.js';
import { NO_USAGE } from '../core/incomplete.js';
import type { Piece } from '../core/pieces.js';
import { RESULT_SCHEMA_VERSION, type ReviewResult } from '../core/result.js';
import { compareSeverity } from '../core/severity.js';
import type { Material } from './material.js';
import type { PanelReport } from './panel.js';
import type { Agenda } from './planner.js';
import type { Sitting } from './sitting.js';

/** How far a review got. */
export interface Proceedings {
  agenda: Agenda;
  /** What kept the panel from sitting. */
  faults?: string[];
  sitting?: Sitting;
  panel?: PanelReport;
}

/** Puts the evidence before the arbiter and writes down the result. */
export function conclude(
  material: Material,
  { agenda, faults = [], sitting, panel }: Proceedings,
): ReviewResult {
  const { change, brief, rules, pieces, setAside, standIns } = material;
  const { plan, seats, assignments } = agenda;
  const read = new Map<string, Set<Piece>>(seats.map(({ name }) => [name, new Set()]));
  for (const done of panel?.done ?? [])
    for (const piece of done.pieces) read.get(done.role)?.add(piece);
  const coverage = coverageOf({
    files: change.files,
    setAside,
    manner: new Map([...standIns.keys()].map((path) => [path, 'read as a digest of its packages'])),
    pieces,
    seats,
    hasRead: (role, piece) => read.get(role)?.has(piece) ?? false,
  });

  const findings = [...material.scannerFindings, ...(panel?.findings ?? [])]
    .sort(byImportance)
    .map((finding, index): Finding => ({
      id: `Q${index + 1}`,
      ...finding,
      gating: gates(finding, rules.policy),
    }));
  const needsBrief = seats.some(({ judgesRequirements }) => judgesRequirements) && !hasBrief(brief);
  const runs = sitting?.runs ?? [];
  const ruling = arbitrate(
    {
      kind: plan.kind,
      seated: [...new Set(assignments.map(({ role }) => role))],
      runs,
      coverage,
      findings,
      faults,
      lackingBrief: needsBrief ? (brief.lacking ?? 'Say what this change is meant to do.') : null,
    },
    rules.policy,
  );
  return {
    schemaVersion: RESULT_SCHEMA_VERSION,
    ...ruling,
    change: { baseSha: change.baseSha, headSha: change.headSha },
    plan,
    reviewers: runs,
    findings,
    brief: brief.sources.map(({ kind, label, url }) => ({ kind, label, url })),
    requirements: panel?.requirements ?? [],
    coverage,
    notes: [
      ...brief.unreadable.map(({ label, reason }) => `${label} was not checked: ${reason}`),
      ...(sitting?.warnings() ?? []),
    ],
    round: ruling.complete ? 1 : 0,
    escalated: false,
    usage: sitting?.usage() ?? NO_USAGE,
  };
}

const byImportance = (a: Candidate, b: Candidate): number =>
  Number(b.status === 'open') - Number(a.status === 'open') ||
  compareSeverity(a.severity, b.severity) ||
  a.path.localeCompare(b.path, 'en') ||
  a.line - b.line;
