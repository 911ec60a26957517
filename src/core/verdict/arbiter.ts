import { placesOf, atLeast, type Finding } from '../findings/finding.js';
import { gatesAt } from '../findings/life.js';
import { groupBy } from '../group.js';
import type { Kind } from '../plan/plan.js';
import type { Thresholds } from '../policy.js';
import { VERIFIER } from '../reviewers/table.js';
import { count, listOf } from '../wording.js';
import {
  reasonOf,
  type Coverage,
  type Obstacle,
  type Reason,
  type ReasonCode,
  type ReviewerRun,
  type ReviewResult,
  type Verdict,
} from './result.js';

/** All that a verdict depends on. */
export interface VerdictFacts {
  kind: Kind;
  /** The reviewers that had to report. */
  seated: readonly string[];
  /** Every conversation that was started, the verifiers' too. */
  runs: readonly Pick<ReviewerRun, 'name' | 'status' | 'error' | 'cause'>[];
  coverage: Pick<Coverage, 'files'>;
  findings: readonly Finding[];
  /** What stopped the review before the panel could sit. */
  faults: readonly (Obstacle | string)[];
  /** Set when requirements are needed and there are none: what to do about it. */
  lackingRequirements: string | null;
}

export interface Arbitration {
  verdict: Verdict;
  complete: boolean;
  reasons: Reason[];
  missingReviewers: string[];
}

const PASSES: Record<Kind, Reason> = {
  code: { code: 'clean', message: 'The review is complete, and no finding gates.' },
  'docs-only': { code: 'docs-only', message: 'Only documentation changed.' },
  'formatting-only': { code: 'formatting-only', message: 'Only the layout of the code changed.' },
  empty: { code: 'empty', message: 'Nothing is left to review after exclusions.' },
};
const NO_CHANGE: Reason = { code: 'empty', message: 'There is no change against the base.' };

/** Whether a finding stands in the way of the merge. Each of its reports is weighed on its own. */
const gates = (finding: Finding, thresholds: Thresholds): boolean =>
  finding.status === 'open' && placesOf(finding).some((place) => gatesAt(place, thresholds));

/** The verdict, and every reason that applies in the order of their weight. */
export function arbitrate(evidence: VerdictFacts, thresholds: Thresholds): Arbitration {
  const missingReviewers = findMissing(evidence);
  const gaps = describeGaps(evidence, missingReviewers);
  const gating = evidence.findings.filter((finding) => gates(finding, thresholds));
  const blocking = gating.filter(({ severity }) => atLeast(severity, thresholds.blockAt));
  const open = gating.filter(({ severity }) => !atLeast(severity, thresholds.blockAt));

  const rows: [Verdict, ReasonCode, (Obstacle | string)[]][] = [
    ['BLOCKED', 'incomplete', gaps],
    [
      'BLOCKED',
      'no-requirements',
      evidence.lackingRequirements === null ? [] : [evidence.lackingRequirements],
    ],
    ['BLOCKED', 'blocking-finding', describeFindings(blocking, 'blocking finding')],
    ['CHANGES_REQUESTED', 'open-findings', describeFindings(open, 'finding')],
  ];
  const applying = rows.filter(([, , messages]) => messages.length > 0);
  const reasons = applying.flatMap(([, code, all]) => all.map((why) => reasonOf(why, code)));
  return {
    verdict: applying[0]?.[0] ?? 'APPROVED',
    complete: gaps.length === 0,
    reasons: reasons.length > 0 ? reasons : [passOf(evidence)],
    missingReviewers,
  };
}

/** A person's override outranks every row. The reasons that it overrules stay on the record. */
export function overrule(
  result: ReviewResult,
  { by, reason }: { by: string; reason: string },
): ReviewResult {
  const overruled = result.verdict === 'APPROVED' ? [] : result.reasons;
  const overridden: Reason = { code: 'overridden', message: `${by} passed this commit: ${reason}` };
  return { ...result, verdict: 'APPROVED', escalated: false, reasons: [overridden, ...overruled] };
}

function passOf({ kind, seated, coverage }: VerdictFacts): Reason {
  if (kind === 'empty') return coverage.files.length === 0 ? NO_CHANGE : PASSES.empty;
  // The other reasons say why nobody had to read the change.
  return seated.some((name) => name !== VERIFIER) ? PASSES.code : PASSES[kind];
}

function findMissing({ seated, runs }: VerdictFacts): string[] {
  const silent = seated.filter((name) => !runs.some((run) => run.name === name));
  const unfinished = runs.filter((run) => run.status !== 'finished').map((run) => run.name);
  return [...new Set([...silent, ...unfinished])];
}

function describeGaps(
  { faults, runs, coverage }: VerdictFacts,
  missing: string[],
): (Obstacle | string)[] {
  // A fault explains every absence, so naming each would only bury it.
  if (faults.length > 0) return [...faults];

  const failureOf = (name?: string) => runs.find((run) => run.name === name && run.error !== null);
  const namesByCause = groupBy(
    missing,
    (name) => failureOf(name)?.error ?? 'No end of its work was seen.',
  );
  const gaps = [...namesByCause].map(([error, names]) => {
    const cause = failureOf(names[0])?.cause;
    return { message: `${nameRoles(names)} did not finish. ${error}`, ...(cause && { cause }) };
  });
  const unread = coverage.files.filter((file) => file.status === 'unreviewed');
  if (unread.length === 0 || gaps.length > 0) return gaps;
  const paths = unread.map((file) => file.path);
  return [`${count(unread.length, 'file')} went unreviewed: ${listOf(paths, 5)}.`];
}

function nameRoles(names: string[]): string {
  const reviewers = names.filter((name) => name !== VERIFIER);
  const panel = `${listOf(reviewers)} reviewer${reviewers.length > 1 ? 's' : ''}`;
  if (reviewers.length === 0) return 'The verifier';
  return reviewers.length < names.length ? `The ${panel} and the verifier` : `The ${panel}`;
}

function describeFindings(findings: readonly Finding[], noun: string): string[] {
  if (findings.length === 0) return [];
  const ids = findings.map((finding) => finding.id);
  return [`${count(ids.length, noun)} must be resolved: ${listOf(ids, 10)}.`];
}
