import type { Finding } from '../../core/findings/finding.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { shorten } from '../../core/wording.js';
import { placeOf, type ReportContext } from '../phrases.js';
import { codeSpan, link } from './syntax.js';

type Place = Pick<Finding, 'path' | 'line' | 'endLine' | 'side'>;

/** Gives a place as Markdown, linked to its lines. Empty for a finding with no place. */
export type PlaceLinker = (place: Place) => string;

/** GitHub renders these, and a rendered page has no lines to link to. */
const RENDERED = /\.(md|mdx|markdown|rst|adoc|org|csv|tsv|ipynb|svg)$/i;

function anchorOf({ path, line, endLine }: Place): string {
  if (line === 0) return '';
  return `${RENDERED.test(path) ? '?plain=1' : ''}#L${line}${endLine > line ? `-L${endLine}` : ''}`;
}

// Half a character would make the encoder throw.
export const encodePath = (path: string): string =>
  encodeURIComponent(path.replace(/\p{Cs}/gu, '\uFFFD')).replaceAll('%2F', '/');

export const placeLinker =
  ({ change }: ReviewResult, { repositoryUrl }: ReportContext): PlaceLinker =>
  (place) => {
    const label = codeSpan(shorten(placeOf(place), 300));
    if (label === '' || change === null) return label;
    const sha = place.side === 'head' ? change.headSha : change.baseSha;
    return link(label, `${repositoryUrl}/blob/${sha}/${encodePath(place.path)}${anchorOf(place)}`);
  };
