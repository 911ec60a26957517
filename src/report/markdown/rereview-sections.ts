import type { Finding } from '../../core/findings/finding.js';
import type { HistoryEntry, ReviewResult } from '../../core/verdict/result.js';
import { shorten } from '../../core/wording.js';
import { idsOf } from '../phrases.js';
import { isDecided, isLateAndMinor } from '../selection.js';
import { titleLine } from './finding-sections.js';
import { excerpt, settlementOf } from './finding.js';
import { bullets, fold, paragraphs, type Section } from './layout.js';
import type { PlaceLinker } from './places.js';
import { link, tableHead, tableRow } from './syntax.js';

const among = ({ findings }: ReviewResult, ids: string[] = []): Finding[] =>
  findings.filter((finding) => ids.includes(finding.id) && !isLateAndMinor(finding));

export function progressOf(result: ReviewResult): string {
  const { progress } = result;
  const told = (label: string, ids?: string[]): string[] => {
    const findings = among(result, ids);
    return findings.length > 0 ? [`${findings.length} ${label} (${idsOf(findings)})`] : [];
  };
  const earlier = [...told('fixed', progress?.fixed), ...told('still open', progress?.stillOpen)];
  const raised = told('new', progress?.raised);
  if (earlier.length + raised.length === 0) return '';
  // A review that did not finish cannot say that there is nothing new.
  const none = raised.length === 0 && result.complete && progress?.raised.length === 0;
  return `**Since the last review:** ${[...earlier, ...raised, ...(none ? ['nothing new'] : [])].join(' · ')}`;
}

const struck = ({ id, title }: Finding): string => `~~${`${id} · ${excerpt(title, 200)}`.trim()}~~`;

/** What the latest push fixed is shown, and the rest is folded. */
export function fixedSections(result: ReviewResult): { lately: Section; earlier: Section } {
  const fixed = result.findings.filter(({ status }) => status === 'fixed');
  const lately = among(result, result.progress?.fixed);
  const earlier = fixed.filter((finding) => !lately.includes(finding));
  return {
    lately: {
      noun: ['newly fixed finding'],
      items: lately.map(struck),
      wrap: (shown) => paragraphs(['### Fixed', bullets(shown)]),
    },
    earlier: {
      noun: ['fixed finding'],
      items: earlier.map(struck),
      wrap: (shown) => fold(`Also fixed (${earlier.length})`, bullets(shown)),
    },
  };
}

const originOf = ({ carriedFrom: from }: Finding): string =>
  from ? ` (${link(`${from.id} of pull request ${from.number}`, from.url)})` : '';

export const decidedSection = ({ findings }: ReviewResult, linkTo: PlaceLinker): Section => ({
  noun: ['waiver or dispute', 'waivers and disputes'],
  items: findings
    .filter(isDecided)
    .map((each) => `${titleLine(each, linkTo)}. ${settlementOf(each)}${originOf(each)}`),
  wrap: (shown) => paragraphs(['### Waived or withdrawn', bullets(shown)]),
});

const EVENTS: Record<HistoryEntry['kind'], string> = {
  round: 'Reviewed',
  review: 'Asked for a review of',
  dispute: 'Disputed',
  waive: 'Waiver of',
  override: 'Overrode',
  escalation: 'Escalated',
  brief: 'Dropped',
  reset: 'Started afresh',
  carried: 'Carried over',
  budget: 'Raised the budget',
};

const historyRow = ({ at, kind, by, subject, detail, madeIn }: HistoryEntry): string =>
  tableRow(
    excerpt(at.slice(0, 16).replace('T', ' ')),
    excerpt(by ?? 'Quorum', 100),
    `${EVENTS[kind]} ${excerpt(/^[\da-f]{40,}$/.test(subject) ? subject.slice(0, 7) : shorten(subject, 100))}`.trim(),
    `${excerpt(detail)}${madeIn ? ` (in pull request ${madeIn})` : ''}`,
  );

/** Newest first, so that the oldest is cut first. A lone first round tells nothing new. */
export const historySection = ({ history }: ReviewResult): Section => ({
  noun: ['entry of the history', 'entries of the history'],
  items:
    history.length === 1 && history[0]?.kind === 'round'
      ? []
      : history.toReversed().map(historyRow),
  wrap: (rows) =>
    fold(
      `History (${history.length})`,
      [tableHead('When (UTC)', 'Who', 'What', 'Detail'), ...rows].join('\n'),
    ),
});
