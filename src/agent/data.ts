import { digestOf } from '../core/digest.js';
import { spellOut } from '../core/findings/location/quotes.js';
import { splitLines } from '../core/change/tree.js';

/** Marks text as data. The tag holds the text's own digest, so the text cannot contain it. */
export function asData(body: string): string {
  const tag = `data-${digestOf(body).slice(0, 12)}`;
  return `<${tag}>\n${body}\n</${tag}>`;
}

/** Prose behind a gutter, so that none of its lines can pass for one of ours. */
export const quoted = (prose: string): string =>
  splitLines(prose)
    .map((line) => `| ${spellOut(line)}`)
    .join('\n');

/** A name or a phrase that must stay on its line. */
export const inline = (text: string): string => spellOut(text).replaceAll('\n', '⟨U+000A⟩');

export const section = (heading: string, body: string): string =>
  body === '' ? '' : `## ${heading}\n\n${body}`;

/** One object a line. */
export const jsonRows = (items: readonly object[]): string =>
  items.length === 0 ? '' : asData(items.map((item) => inline(JSON.stringify(item))).join('\n'));
