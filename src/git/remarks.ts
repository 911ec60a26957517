import type { DecodedText } from '../core/change/text.js';

export function lineEndings(text: string): 'LF' | 'CRLF' | 'mixed' | null {
  if (!text.includes('\r\n')) return text.includes('\n') ? 'LF' : null;
  return /(?<!\r)\n/.test(text) ? 'mixed' : 'CRLF';
}

/** What hunks of decoded lines cannot show about the text at the head. */
export function textRemarks(base: DecodedText | null, head: DecodedText): string[] {
  const remarks: string[] = [];
  if (base && base.encoding !== head.encoding)
    remarks.push(`encoding changed from ${base.encoding} to ${head.encoding}`);
  else if (head.encoding !== 'UTF-8') remarks.push(`encoded as ${head.encoding}`);

  const before = lineEndings(base?.text ?? '');
  const after = lineEndings(head.text);
  if (before && after && before !== after)
    remarks.push(`line endings changed from ${before} to ${after}`);
  else if (!before && after === 'CRLF') remarks.push('has CRLF line endings');
  else if (after === 'mixed') remarks.push('has mixed line endings');

  if (base?.text && head.text && base.text.endsWith('\n') !== head.text.endsWith('\n'))
    remarks.push(`final newline ${head.text.endsWith('\n') ? 'added' : 'removed'}`);
  // Many languages end a line, and so a comment, at a carriage return. Git does not.
  if (/\r(?!\n)/.test(head.text)) remarks.push('contains carriage returns without a line feed');
  if (head.text.includes('\0')) remarks.push('contains NUL characters');
  return remarks;
}
