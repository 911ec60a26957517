import { splitLines } from '../../core/change/tree.js';
import { isPlaceholder } from './placeholders.js';

const HOUSEKEEPING =
  /^(?:Merge (?:(?:remote-tracking )?branch(?:es)? '|tag '|commit '|pull request #|[\da-f]{7,} into )|(?:fixup|squash|amend)! )/;

/** Known trailers only: a last line such as "Note: keep the old flag" is a requirement. */
const TRAILER =
  /^(?:(?:[a-z-]+-by|change-id|cc|refs?|link): |\(cherry picked from commit [\da-f]+\)$)/i;

/** What a commit message says about the change's purpose. Empty when it says nothing. */
export function statementOf(message: string): string {
  const [subject = '', ...rest] = splitLines(message.trim());
  if (HOUSEKEEPING.test(subject)) return '';
  const body = rest.filter((line) => !TRAILER.test(line));
  return [isPlaceholder(subject) ? '' : subject, ...(body.every(isPlaceholder) ? [] : body)]
    .join('\n')
    .trim();
}
