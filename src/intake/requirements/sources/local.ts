import { splitLines } from '../../../core/change/tree.js';
import { isPlaceholder } from '../placeholders.js';
import { SetupError } from '../../../core/setup-error.js';
import { withoutComments } from '../../markdown.js';
import type { Source } from '../source.js';
import { closingIssues } from './issues.js';

const HOUSEKEEPING =
  /^(?:Merge (?:(?:remote-tracking )?branch(?:es)? '|tag '|commit '|pull request #|[\da-f]{7,} into )|(?:fixup|squash|amend)! )/;

/** Known trailers only: a last line such as "Note: keep the old flag" is a requirement. */
const TRAILER =
  /^(?:(?:[a-z-]+-by|change-id|cc|refs?|link): |\(cherry picked from commit [\da-f]+\)$)/i;

/** What a commit message says about the change's purpose. Empty when it says nothing. */
function statementOf(message: string): string {
  const [subject = '', ...rest] = splitLines(message.trim());
  if (HOUSEKEEPING.test(subject)) return '';
  const body = rest.filter((line) => !TRAILER.test(line));
  return [isPlaceholder(subject) ? '' : subject, ...(body.every(isPlaceholder) ? [] : body)]
    .join('\n')
    .trim();
}

export const commitMessages: Source = {
  meets: 'any',
  read({ commits = [] }) {
    const text = [...new Set(commits.map(statementOf))].filter(Boolean).join('\n\n');
    return text === ''
      ? []
      : [{ kind: 'commits', label: 'the commit messages', url: null, title: '', text }];
  },
};

export const file: Source = {
  meets: 'linked-issue',
  read(given) {
    if (!given.file) return [];
    const { name, content } = given.file;
    const text = withoutComments(content);
    if (text === '')
      throw new SetupError(`${name} has no text. Write in it what the change should do.`);
    // A merge closes the linked issues whatever the file says, so they are owed too.
    return [
      { kind: 'file', label: name, url: null, title: '', text },
      ...closingIssues.read(given),
    ];
  },
};
