// The two ways to review a case: the product itself, and one plain prompt to compare it with.
import { readFileSync } from 'node:fs';
import { READING_TOOLS } from '../../agent/tools.js';
import { digestOf } from '../../core/digest.js';
import {
  atLeast,
  placesOf,
  SEVERITIES,
  type Finding,
  type ReportedFinding,
  type Severity,
} from '../../core/findings/finding.js';
import { gatesAt } from '../../core/findings/life.js';
import type { Policy } from '../../core/policy.js';
import { REVIEWERS, TRIAGE, VERIFIER } from '../../core/reviewers/table.js';
import type { Verdict } from '../../core/verdict/result.js';
import { review } from '../../review/manager.js';
import type { PlanRequest } from '../../review/request.js';
import {
  requirementsMandate,
  rereviewRules,
  roleBlock,
  systemPrompt,
} from '../../review/reviewers/prompts.js';
import {
  REPORT_REVIEW,
  REPORT_TRIAGE,
  REPORT_VERIFICATION,
} from '../../review/reviewers/reports.js';
import { ask, generalReview, refuseHurried, type ModelAccess } from './questions.js';
import type { Pushes } from './requests.js';

export type Arm = 'panel' | 'onePrompt';

type Words = Pick<Finding, 'path' | 'line' | 'severity' | 'title' | 'explanation' | 'quote'>;

/** A finding, as far as a backtest goes. */
export interface Remark
  extends Words, Pick<Finding, 'status' | 'gating' | 'sources' | 'verification'> {
  /** What the judge knows it by. */
  key: string;
  /** The values of `request-changes-at` under which it would gate. */
  gatesAt: Severity[];
}

export interface ArmReview {
  verdict: Verdict;
  findings: Remark[];
}

const wordsOf = ({ path, line, severity, title, explanation, quote }: ReportedFinding) => ({
  key: `F-${digestOf(path, line, title, explanation).slice(0, 8)}`,
  path,
  line,
  severity,
  title,
  explanation,
  quote,
});

function remarkOf(finding: Finding): Remark {
  const { status, gating, sources, verification } = finding;
  const gates = (requestChangesAt: Severity) =>
    status === 'open' &&
    placesOf(finding).some((place) => gatesAt(place, { requestChangesAt, blockAt: 'critical' }));
  return {
    ...wordsOf(finding),
    status,
    gating,
    sources,
    verification,
    gatesAt: SEVERITIES.filter(gates),
  };
}

/** Push by push. An incomplete review is no measurement, so it rejects with the cause. */
export async function panel([first, ...later]: Pushes, access: ModelAccess): Promise<ArmReview> {
  let last = await review({ ...first, ...access });
  for (const push of later) {
    if (!last.result.complete) break;
    last = await review({ ...push, ...access, ledger: last.ledger });
  }
  const { complete, verdict, reasons, findings, notes } = last.result;
  if (!complete) throw new Error(reasons[0]?.message);
  refuseHurried(access, notes);
  return { verdict, findings: findings.map(remarkOf) };
}

/** One general reviewer, with no grounding and no verifier, under the same thresholds. */
export async function onePrompt(push: PlanRequest, access: ModelAccess): Promise<ArmReview> {
  const { blockAt, requestChangesAt } = push.rules.policy;
  const findings = (await ask(generalReview(), push, access)).findings.map((finding): Remark => ({
    ...wordsOf(finding),
    status: 'open',
    gating: atLeast(finding.severity, requestChangesAt),
    sources: ['general'],
    verification: null,
    gatesAt: SEVERITIES.filter((floor) => atLeast(finding.severity, floor)),
  }));
  if (findings.some(({ severity }) => atLeast(severity, blockAt)))
    return { verdict: 'BLOCKED', findings };
  const stops = findings.some(({ gating }) => gating);
  return { verdict: stops ? 'CHANGES_REQUESTED' : 'APPROVED', findings };
}

/** All that the panel can be told, so that a kept review is made again when any of it changes. */
export const panelPrompts = (policy: Policy): unknown[] => [
  systemPrompt(),
  requirementsMandate(),
  rereviewRules(),
  readFileSync(new URL('../../review/reviewers/prompts/document.md', import.meta.url), 'utf8'),
  ...[TRIAGE, VERIFIER, ...[...REVIEWERS, ...policy.reviewers].map(({ name }) => name)].map(
    (role) => roleBlock(role, policy, []),
  ),
  [...READING_TOOLS, REPORT_REVIEW, REPORT_TRIAGE, REPORT_VERIFICATION],
];
