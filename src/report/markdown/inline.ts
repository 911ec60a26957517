import type { Finding } from '../../core/findings/finding.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { gateNote } from '../phrases.js';
import { openFindings } from '../selection.js';
import { findingBody, findingTitle, settlementOf } from './finding.js';
import { fold, paragraphs } from './layout.js';
import { fence, survivesFence } from './syntax.js';

const LONGEST_SUGGESTION = 4000;
/** GitHub takes a review whole or not at all, and limits how fast comments are made. */
export const MOST_INLINE = 50;

/** The findings that deserve a comment of their own. The caller checks that each has an anchor. */
export function inlineFindings(result: ReviewResult): Finding[] {
  const { gating, highlighted } = openFindings(result);
  return [...gating, ...highlighted].slice(0, MOST_INLINE);
}

/** A suggestion is committed with one click, so it is offered exactly as written or not at all. */
function suggestionOf({ suggestion }: Finding): string[] {
  if (suggestion === '' || suggestion.length > LONGEST_SUGGESTION || !survivesFence(suggestion))
    return [];
  return [fence(suggestion.replace(/\r?\n$/, ''), 'suggestion')];
}

const howToDisagree = ({ origin }: Finding): string =>
  origin === 'scanner'
    ? 'Disagree? Someone else with write access can reply `/quorum waive <reason>`.'
    : 'Disagree, or have a question? Reply here.';

const UNRESOLVED =
  '_If this thread stays open, resolve it by hand: Quorum needs `contents: write` for that._';

export const renderInline = (
  finding: Finding,
  options: { withSuggestion: boolean; advisory?: boolean },
): string =>
  [
    findingTitle(finding),
    ...findingBody(finding),
    ...(options.withSuggestion ? suggestionOf(finding) : []),
    `_${gateNote(finding)}${options.advisory && finding.gating ? ' In advisory mode the check passes either way.' : ''} ${howToDisagree(finding)}_`,
  ].join('\n\n');

/** Says what became of a finding, above its `earlier` comment, whose suggestion can no longer be applied. */
export function renderSettled(finding: Finding, earlier: string): string {
  const alreadyFolded = /^<details>.*/ms.exec(earlier.startsWith('~~') ? earlier : '')?.[0];
  const disarmed = earlier
    .replace(/^(`{3,})suggestion(?=\r?$)/gm, '$1text')
    .replace(/\n\n_.*_$/, '');
  return paragraphs([
    `~~${findingTitle(finding)}~~`,
    settlementOf(finding),
    UNRESOLVED,
    alreadyFolded ?? fold('The original comment', disarmed),
  ]);
}
