import type { Finding } from '../core/findings/finding.js';
import type { ReasonCode, ReviewResult } from '../core/verdict/result.js';
import { count, shorten } from '../core/wording.js';
import { idsOf } from './phrases.js';
import { plain } from './plain.js';
import { isOverridden, needsWaiver, openFindings } from './selection.js';

/** The top of every report, as plain text. */
export interface Headline {
  /** `undecided` when what stops the review is not a fault in the code. */
  tone: 'passed' | 'failed' | 'undecided';
  /** Holds no text but our own. */
  title: string;
  nextStep: string;
  /** The other reasons that the findings do not already tell. */
  also: string[];
}

const TOLD_BY_FINDINGS: ReasonCode[] = ['blocking-finding', 'open-findings', 'clean'];

function stepsToPass(gating: Finding[]): string {
  const fixable = gating.filter((finding) => !needsWaiver(finding));
  const unreadable = gating.filter(needsWaiver);
  return [
    fixable.length > 0
      ? `Fix ${idsOf(fixable)}${unreadable.length > 0 ? '' : ' to pass the next review'}.`
      : '',
    unreadable.length > 0
      ? `Only a waiver clears ${idsOf(unreadable)}, unless you remove the content that no reviewer can read.`
      : '',
  ]
    .filter(Boolean)
    .join(' ');
}

export function headlineOf(result: ReviewResult): Headline {
  const top = byVerdict(result);
  const sha = result.revertOf?.slice(0, 7);
  return sha ? { ...top, title: `${top.title} (a revert of ${sha})` } : top;
}

function byVerdict(result: ReviewResult): Headline {
  const { gating, highlighted, others } = openFindings(result);
  const told = [
    ...new Set(
      result.reasons.filter(({ code }) => !TOLD_BY_FINDINGS.includes(code)).map((r) => r.message),
    ),
  ];
  const [cause = result.reasons[0]?.message ?? '', ...also] = told;
  const toFix = `${count(gating.length, 'finding')} to fix`;
  const code = result.reasons[0]?.code;

  if (isOverridden(result)) {
    const overruled = also.map((reason) => `Overruled: ${reason}`);
    return { tone: 'passed', title: 'Approved by override', nextStep: cause, also: overruled };
  }
  if (result.verdict === 'APPROVED') {
    const optional = highlighted.length + others.length;
    const remark = optional > 0 ? ` ${count(optional, 'finding')} may be worth a look.` : '';
    const waived = result.findings.filter(({ status }) => status === 'waived');
    return {
      tone: 'passed',
      title: waived.length > 0 ? `Approved, with ${idsOf(waived)} waived` : 'Approved',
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
  return {
    tone: 'failed',
    title: `${result.verdict === 'BLOCKED' ? 'Blocked' : 'Changes requested'}: ${toFix}`,
    nextStep: stepsToPass(gating),
    also: told,
  };
}

/** One plain line that fits a commit status, which rejects characters of four bytes. */
export function headline(result: ReviewResult): string {
  const { tone, title, nextStep } = headlineOf(result);
  const [worst] = openFindings(result).gating;
  const detail = tone === 'failed' && worst ? `${worst.id}: ${worst.title}` : nextStep;
  return shorten(plain(`${title}. ${detail}`.replace(/[\u{10000}-\u{10FFFF}]/gu, ' ')), 140);
}
