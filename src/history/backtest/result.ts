// What became of each case. This is the `cases` of backtest.json.
import type { Severity } from '../../core/findings/finding.js';
import type { Verdict } from '../../core/verdict/result.js';
import type { Arm, ArmReview, Remark } from './arms.js';
import type { Expense } from './meter.js';
import type { Judgement } from './questions.js';
import type { Fix } from './requests.js';
import type { Staged } from './stages.js';
import type { Subject } from './subject.js';

export interface JudgedFinding extends Remark {
  /** The ids of the defects that it describes. */
  matches: string[];
  /** Null where no judge saw it. */
  judge: Pick<Judgement, 'right' | 'reason'> | null;
}

/** A regression is `caught`, `found` or `missed`. An ordinary change is `stopped` or `passed`. */
export type Ending = 'caught' | 'found' | 'missed' | 'stopped' | 'passed' | 'incomplete';

export interface Trial extends Expense {
  ending: Ending;
  /** Null when the review did not finish. */
  verdict: Verdict | null;
  /** Why it is incomplete. */
  error: string | null;
  findings: JudgedFinding[];
}

export interface CaseResult extends Omit<Subject, 'code' | 'issue' | 'profile'> {
  base: string | null;
  head: string | null;
  fix: Omit<Fix, 'diff' | 'message'> | null;
  /** Why a model holds that the fix was not for this change. Such a case is not reviewed. */
  rejected: string | null;
  arms: Partial<Record<Arm, Trial>>;
  /** Of confirming and judging, which a real review does not pay. */
  labellingUsd: number;
}

/** What a run was about. Shards that are merged agree on it. */
export interface Setting {
  name: string;
  model: string;
  judgeModel: string;
  requestChangesAt: Severity;
  blockAt: Severity;
  /** Null unless all cases are of one repository. */
  changesAMonth: number | null;
  /** What the reader should know of this run, in its maker's words. */
  note: string | null;
  /** A digest of the policy. */
  policy?: string;
  /** The shards, as `I/N`, whose cases are not in this report. */
  missingShards?: string[];
}

/** The findings that stand, and describe the defect. */
export const hitsOf = ({ findings }: Pick<Trial, 'findings'>): JudgedFinding[] =>
  findings.filter(({ status, matches }) => status === 'open' && matches.length > 0);

export function trialOf(
  outcome: Subject['outcome'],
  review: Staged<ArmReview>,
  judged: Staged<{ answers: Judgement[] }> | null,
): Trial {
  const { effort } = review;
  if ('error' in review)
    return { ending: 'incomplete', verdict: null, error: review.error, findings: [], ...effort };
  const answers = judged && 'value' in judged ? judged.value.answers : [];
  const { verdict } = review.value;
  const findings = review.value.findings.map((finding): JudgedFinding => {
    const answer = answers.find(({ id }) => id === finding.key);
    const judge = answer ? { right: answer.right, reason: answer.reason } : null;
    return { ...finding, matches: answer?.labels ?? [], judge };
  });
  const ended = (ending: Ending, error: string | null = null): Trial => ({
    ending,
    verdict,
    error,
    findings,
    ...effort,
  });
  if (outcome === 'held') return ended(verdict === 'APPROVED' ? 'passed' : 'stopped');
  if (judged && 'error' in judged)
    return ended('incomplete', `The judge did not finish. ${judged.error}`);
  const hits = hitsOf({ findings });
  if (hits.length === 0) return ended('missed');
  return ended(hits.some(({ gating }) => gating) ? 'caught' : 'found');
}
