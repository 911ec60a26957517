import type { Finding } from '../core/finding.js';
import { shorten } from '../core/wording.js';
import { prose } from './markdown.js';
import { capitalised, doubtOf } from './phrases.js';

/** Bounded, so that one long-winded finding cannot crowd out the rest. */
export const excerpt = (text: string, length = 600): string => prose(shorten(text, length));

export const findingTitle = ({ id, severity, title }: Finding): string =>
  `**${[id, capitalised(severity), excerpt(title, 200)].filter(Boolean).join(' · ')}**`;

/** The paragraphs under a finding's title. */
export function findingBody(finding: Finding): string[] {
  const { origin, quote, title, explanation, clearsWhen } = finding;
  const doubt = doubtOf(finding);
  const needsQuote = origin === 'requirement' && !`${title} ${clearsWhen}`.includes(quote);
  return [
    needsQuote ? `**Asked for:** ${excerpt(quote)}` : '',
    excerpt(explanation, 1500),
    doubt ? `**${doubt.label}:** ${excerpt(doubt.reason)}` : '',
    clearsWhen === '' ? '' : `**Clears when:** ${excerpt(clearsWhen)}`,
  ].filter(Boolean);
}
