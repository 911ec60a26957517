import type { ReasonCode, ReviewResult } from '../core/result.js';
import { count, listOf, shorten } from '../core/wording.js';
import { plain } from './plain.js';
import { openFindings } from './selection.js';

/** The top of every report, as plain text. */
export interface Outcome {
  /** `undecided` when what stops the review is not a fault in the code. */
  tone: 'passed' | 'failed' | 'undecided';
  /** Holds no text but our own. */
  title: string;
  nextStep: string;
  /** The other reasons that the findings do not already tell. */
  also: string[];
}

const TOLD_BY_FINDINGS: ReasonCode[] = ['blocking-finding', 'open-findings', 'clean'];

export function outcomeOf(result: ReviewResult): Outcome {
  const { gating, highlighted, others } = openFindings(result);
  const told = [
    ...new Set(
      result.reasons.filter(({ code }) => !TOLD_BY_FINDINGS.includes(code)).map((r) => r.message),
    ),
  ];
  const [cause = result.reasons[0]?.message ?? '', ...also] = told;
  const toFix = `${count(gating.length, 'finding')} to fix`;
  const code = result.reasons[0]?.code;

  if (result.verdict === 'APPROVED') {
    const optional = highlighted.length + others.length;
    const remark = optional > 0 ? ` ${count(optional, 'finding')} may be worth a look.` : '';
    return {
      tone: 'passed',
      title: code === 'overridden' ? 'Approved by override' : 'Approved',
      nextStep: told.length > 0 ? cause : `Nothing stands in the way of the merge.${remark}`,
      also,
    };
  }
  if (code === 'incomplete' || code === 'no-requirements') {
    const title = code === 'incomplete' ? 'Review incomplete' : 'Requirements needed';
    return {
      tone: 'undecided',
      title: gating.length > 0 ? `${title}, with ${toFix}` : title,
      nextStep: cause,
      also,
    };
  }
  const ids = listOf(
    gating.map(({ id }) => id),
    5,
  );
  return {
    tone: 'failed',
    title: `${result.verdict === 'BLOCKED' ? 'Blocked' : 'Changes requested'}: ${toFix}`,
    nextStep: `Fix ${ids} to pass the next review.`,
    also: told,
  };
}

/** One plain line that fits a commit status, which rejects characters of four bytes. */
export function headline(result: ReviewResult): string {
  const { tone, title, nextStep } = outcomeOf(result);
  const [worst] = openFindings(result).gating;
  const detail = tone === 'failed' && worst ? `${worst.id}: ${worst.title}` : nextStep;
  return shorten(plain(`${title}. ${detail}`.replace(/[\u{10000}-\u{10FFFF}]/gu, ' ')), 140);
}
