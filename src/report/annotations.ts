import type { Finding } from '../core/findings/finding.js';
import type { ReviewResult } from '../core/verdict/result.js';
import { shorten, shortenToBytes } from '../core/wording.js';
import { doubtOf, gateNote, otherPlaceLines } from './phrases.js';
import { plain } from './plain.js';
import { isOverridden, openFindings } from './selection.js';

/** As many as GitHub takes in one request. */
const MOST_ANNOTATIONS = 50;
/** GitHub says characters, but counts bytes for other fields of a check run. */
const MAX_TITLE_BYTES = 255;

export interface Annotation {
  path: string;
  startLine: number;
  endLine: number;
  level: 'failure' | 'warning' | 'notice';
  title: string;
  message: string;
}

function annotationOf(finding: Finding, overridden: boolean): Annotation {
  const doubt = doubtOf(finding);
  const startLine = Math.max(finding.line, 1);
  const paragraphs = [
    finding.explanation,
    ...otherPlaceLines(finding),
    doubt ? `${doubt.label}: ${doubt.reason}` : '',
    finding.clearsWhen === '' ? '' : `Clears when: ${finding.clearsWhen}`,
    overridden && finding.gating
      ? 'Still open. An override passed this commit.'
      : gateNote(finding),
  ];
  return {
    path: finding.path,
    startLine,
    endLine: Math.max(finding.endLine, startLine),
    level:
      finding.gating && !overridden ? 'failure' : finding.severity === 'low' ? 'notice' : 'warning',
    title: shortenToBytes(
      plain(`${finding.id} (${finding.severity}): ${finding.title}`),
      MAX_TITLE_BYTES,
    ),
    message: paragraphs
      .filter(Boolean)
      .map((text) => shorten(plain(text), 2000))
      .join('\n\n'),
  };
}

/** The open findings that have a place at the head, most important first. The summary has all. */
export function annotationsOf(result: ReviewResult): Annotation[] {
  const { gating, highlighted, others } = openFindings(result);
  return [...gating, ...highlighted, ...others]
    .filter(({ path, side }) => path !== '' && side === 'head')
    .slice(0, MOST_ANNOTATIONS)
    .map((finding) => annotationOf(finding, isOverridden(result)));
}
