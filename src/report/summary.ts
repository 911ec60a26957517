import type { ReviewResult } from '../core/result.js';
import type { ReportContext } from './context.js';
import { disagreementsSection, findingList, promptSection } from './finding-sections.js';
import { excerpt } from './finding.js';
import { type Outcome, outcomeOf } from './headline.js';
import { bullets, fit, fold, type Layout, paragraphs, type Section } from './layout.js';
import { codeSpan, link } from './markdown.js';
import { placeLinker } from './places.js';
import { requirementsSection, unmetSection } from './requirement-sections.js';
import { costSection, coverageSection, panelSection } from './run-sections.js';
import { openFindings } from './selection.js';

const MARKS: Record<Outcome['tone'], string> = { passed: '✅', failed: '❌', undecided: '⚠️' };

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
  const { tone, title, nextStep, also } = outcomeOf(result);
  const open = openFindings(result);
  const linkTo = placeLinker(result, context);
  const sentences = (noun: string, texts: string[], wrap: Section['wrap']): Section => ({
    noun: [noun],
    items: texts.map((text) => excerpt(text, 1500)),
    wrap,
  });
  const reasons = sentences('reason', also, paragraphs);
  const notes = sentences('note', result.notes, (shown) => headed('Notes')([bullets(shown)]));
  const gating: Section = {
    noun: ['finding to fix', 'findings to fix'],
    ...findingList(open.gating, linkTo),
    wrap: headed('To fix'),
  };
  const highlighted: Section = {
    noun: ['optional finding'],
    ...findingList(open.highlighted, linkTo),
    wrap: headed('Worth a look (optional)'),
  };
  const others: Section = {
    noun: ['other finding'],
    ...findingList(open.others, linkTo),
    wrap: (shown) => fold(`Other findings, all optional (${open.others.length})`, ...shown),
  };
  const unmet = unmetSection(result);
  const requirements = requirementsSection(result, linkTo);
  const panel = panelSection(result);
  const disagreements = disagreementsSection(result, linkTo);
  const coverage = coverageSection(result);
  const cost = costSection(result);
  const prompt = promptSection([...open.gating, ...open.highlighted]);
  const folded = [others, requirements, panel, disagreements, coverage, cost, prompt];
  const background = [prompt, coverage, cost, panel, disagreements, others, requirements];
  return {
    top: paragraphs([
      `## ${MARKS[tone]} ${title}\n${excerpt(nextStep, 1500)}`,
      context.mode === 'advisory' ? ADVISORY : '',
    ]),
    sections: [reasons, gating, highlighted, unmet, notes, ...folded],
    cutOrder: [...background, highlighted, notes, unmet, gating, reasons],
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
  const bare = `${outcomeOf(result).title}. The whole review is in review_result.json.`;
  return fit(layoutOf(result, context), maxBytes) ?? bare.slice(0, Math.max(maxBytes, 0));
}
