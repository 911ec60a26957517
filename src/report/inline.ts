import type { Finding } from '../core/finding.js';
import type { ReviewResult } from '../core/result.js';
import { findingBody, findingTitle } from './finding.js';
import { fence, survivesFence } from './markdown.js';
import { gateNote } from './phrases.js';
import { openFindings } from './selection.js';

const LONGEST_SUGGESTION = 4000;

/** The findings that deserve a comment of their own. The caller checks that each has an anchor. */
export function inlineFindings(result: ReviewResult): Finding[] {
  const { gating, highlighted } = openFindings(result);
  return [...gating, ...highlighted];
}

/** A suggestion is committed with one click, so it is offered exactly as written or not at all. */
function suggestionOf({ suggestion }: Finding): string[] {
  if (suggestion === '' || suggestion.length > LONGEST_SUGGESTION || !survivesFence(suggestion))
    return [];
  return [fence(suggestion.replace(/\r?\n$/, ''), 'suggestion')];
}

export const renderInline = (finding: Finding, options: { withSuggestion: boolean }): string =>
  [
    findingTitle(finding),
    ...findingBody(finding),
    ...(options.withSuggestion ? suggestionOf(finding) : []),
    `_${gateNote(finding)}_`,
  ].join('\n\n');
