import type { ReviewResult } from '../../core/verdict/result.js';
import { headlineOf, type Headline } from '../headline.js';
import type { ReportContext } from '../phrases.js';
import { isOverridden, needsWaiver, openFindings } from '../selection.js';
import { disagreementsSection, findingList, promptSection } from './finding-sections.js';
import { excerpt } from './finding.js';
import { bullets, fit, fold, paragraphs, type Layout, type Section } from './layout.js';
import { placeLinker } from './places.js';
import { requirementsSection, unmetSection } from './requirement-sections.js';
import { decidedSection, fixedSections, historySection, progressOf } from './rereview-sections.js';
import { costSection, coverageSection, panelSection } from './run-sections.js';
import { codeSpan, link } from './syntax.js';
import { commandHintOf, escalationOf, nextReviewOf, waysOutOf } from './ways-out.js';

const MARKS: Record<Headline['tone'], string> = { passed: '✅', failed: '❌', undecided: '⚠️' };

const ADVISORY = '_Advisory mode: the check always passes, whatever the review finds._';

const headed =
  (heading: string) =>
  (items: string[]): string =>
    paragraphs([`### ${heading}`, ...items]);

function footerOf({ change }: ReviewResult, { runUrl }: ReportContext): string {
  const parts = [
    'Quorum',
    change ? `commit ${codeSpan(change.headSha.slice(0, 7))}` : '',
    runUrl === null ? '' : link('run log', runUrl),
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

function layoutOf(result: ReviewResult, context: ReportContext): Layout {
  const { tone, title, nextStep, also } = headlineOf(result);
  const open = openFindings(result);
  const linkTo = placeLinker(result, context);
  const overridden = isOverridden(result);
  const newIds = result.progress?.raised ?? [];
  const sentences = (noun: string, texts: string[], wrap: Section['wrap']): Section => ({
    noun: [noun],
    items: texts.map((text) => excerpt(text, 1500)),
    wrap,
  });
  const reasons = sentences('reason', also, paragraphs);
  const notes = sentences('note', result.notes, (shown) => headed('Notes')([bullets(shown)]));
  const gating: Section = {
    noun: overridden ? ['open finding'] : ['finding to fix', 'findings to fix'],
    ...findingList(open.gating, linkTo, newIds),
    wrap: headed(overridden ? 'Still open, and passed by the override' : 'To fix'),
  };
  const highlighted: Section = {
    noun: ['optional finding'],
    ...findingList(open.highlighted, linkTo, newIds),
    wrap: headed('Worth a look (optional)'),
  };
  const others: Section = {
    noun: ['other finding'],
    ...findingList(open.others, linkTo, newIds),
    wrap: (shown) => fold(`Other findings, all optional (${open.others.length})`, ...shown),
  };
  const unmet = unmetSection(result);
  const requirements = requirementsSection(result, linkTo);
  const panel = panelSection(result);
  const disagreements = disagreementsSection(result, linkTo);
  const coverage = coverageSection(result);
  const cost = costSection(result);
  const prompt = promptSection(
    result.escalated || overridden
      ? []
      : [...open.gating.filter((each) => !needsWaiver(each)), ...open.highlighted],
  );
  const fixed = fixedSections(result);
  const decided = decidedSection(result, linkTo);
  const history = historySection(result);
  const hint: Section = {
    noun: ['hint'],
    items: [commandHintOf(result)].filter(Boolean),
    wrap: paragraphs,
  };
  const waysOut: Section = {
    noun: ['list of commands'],
    items: [waysOutOf(result)].filter(Boolean),
    wrap: paragraphs,
  };
  const folded = [
    others,
    fixed.earlier,
    requirements,
    panel,
    disagreements,
    coverage,
    cost,
    history,
    prompt,
  ];
  const background = [
    prompt,
    coverage,
    cost,
    fixed.earlier,
    panel,
    history,
    disagreements,
    others,
    requirements,
  ];
  return {
    top: paragraphs([
      `## ${MARKS[tone]} ${title}\n${excerpt(nextStep, 1500)}`,
      nextReviewOf(result),
      progressOf(result),
      context.mode === 'advisory' ? ADVISORY : '',
      escalationOf(result),
    ]),
    sections: [
      reasons,
      gating,
      waysOut,
      highlighted,
      unmet,
      fixed.lately,
      decided,
      notes,
      hint,
      ...folded,
    ],
    cutOrder: [
      ...background,
      fixed.lately,
      highlighted,
      decided,
      unmet,
      gating,
      hint,
      waysOut,
      notes,
      reasons,
    ],
    bottom: footerOf(result, context),
  };
}

/** The report as Markdown, in at most `maxBytes` bytes of UTF-8. */
export function renderSummary(
  result: ReviewResult,
  context: ReportContext,
  maxBytes: number,
): string {
  // The last resort is ASCII, so its length is its size.
  const bare = `${headlineOf(result).title}. The whole review is in review_result.json.`;
  return fit(layoutOf(result, context), maxBytes) ?? bare.slice(0, Math.max(maxBytes, 0));
}
