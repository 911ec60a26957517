// The comments on a linked issue that may add to what it asks, or take from it.
import type { Requirements } from '../../core/requirements.js';
import type { GitHub } from '../../github/client.js';
import { readIssueComments, type IssueAddress, type IssueComment } from '../../github/issues.js';
import { readRole } from '../../github/users.js';
import { withoutComments } from '../../intake/markdown.js';
import { isSmallTalk } from '../../intake/requirements/placeholders.js';
import type { LinkedIssue } from '../../intake/requirements/source.js';

/** A popular issue must not use up the token's requests, or crowd out the requirements. */
const MOST_PEOPLE = 50;
const MAX_CHARACTERS = 50_000;
const TOO_MANY = 'The discussion is longer than Quorum reads. Put what was decided in the issue.';
const SILENCED =
  "It was hidden, or the pull request's author edited it last. Its writer can post it again.";

/** `discussion` is where the issue's comments are, or null when it has none. */
export type DiscussedIssue = LinkedIssue & { discussion: IssueAddress | null };

/** Nobody rules on their own pull request, in a comment of theirs or by editing another's. */
const mayRule = ({ writers, hidden, body }: IssueComment, authors: readonly string[]): boolean =>
  !hidden &&
  writers.every(
    (login) => login !== null && !authors.includes(login.toLowerCase()) && !login.endsWith('[bot]'),
  ) &&
  !isSmallTalk(withoutComments(body));

/**
 * The author's edit takes a comment out of the count, and must not take what it asked for too.
 * Nor must hiding it, since GitHub does not say who did that.
 */
function isSilenced(
  { writers, hidden, associated }: IssueComment,
  authors: readonly string[],
): boolean {
  const [writer = '', editor = ''] = writers.map((login) => login?.toLowerCase());
  if (authors.includes(writer) || writer.endsWith('[bot]')) return false;
  return hidden ? associated : authors.includes(editor);
}

/** Gives each issue the comments of people with write access, the latest first. `authors` are in lower case. */
export async function withRulings(
  github: GitHub,
  issues: readonly DiscussedIssue[],
  authors: readonly string[],
): Promise<{ issues: LinkedIssue[]; unreadable: Requirements['unreadable'] }> {
  const canWrite = new Map<string, boolean>();
  const ruled: LinkedIssue[] = [];
  const unreadable: Requirements['unreadable'] = [];
  let room = MAX_CHARACTERS;
  for (const { discussion, ...issue } of issues) {
    const read = discussion && (await readIssueComments(github, discussion));
    const comments = (read?.comments ?? []).filter((comment) => mayRule(comment, authors));
    // An association proves nothing either way, so it only says whom to look up first.
    const people = comments
      .toSorted((a, b) => Number(b.associated) - Number(a.associated))
      .flatMap(({ writers }) => writers.filter((login) => login !== null));
    for (const login of people) {
      if (!canWrite.has(login) && canWrite.size < MOST_PEOPLE)
        canWrite.set(login, (await readRole(github, login)) !== 'none');
    }
    const all = comments.filter(({ writers }) =>
      writers.every((login) => login !== null && canWrite.get(login)),
    );
    const rulings = all.filter(({ body }) => (room -= body.length) >= 0);
    if (read?.more || rulings.length < all.length || people.some((login) => !canWrite.has(login)))
      unreadable.push({
        label: `A part of the discussion on ${issue.label}`,
        reason: TOO_MANY,
        hidesRulings: true,
      });
    if (read?.comments.some((comment) => isSilenced(comment, authors)))
      unreadable.push({
        label: `A comment on ${issue.label}`,
        reason: SILENCED,
        hidesRulings: true,
      });
    ruled.push({
      ...issue,
      rulings: rulings.map(({ writers, url, body }) => ({ by: writers[0] ?? '', url, body })),
    });
  }
  return { issues: ruled, unreadable };
}
