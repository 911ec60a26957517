import type { Requirements } from '../../core/requirements.js';
import { count } from '../../core/wording.js';
import type { RepositoryName } from '../../github/client.js';
import type { Issue, IssueAddress, LinkedIssues } from '../../github/issues.js';
import type { DiscussedIssue } from './rulings.js';

export type Reference = IssueAddress & { closing: boolean };

const OUT_OF_REACH =
  'It does not exist, or the token cannot see it. The workflow needs `issues: read`, and its token reads no other private repository.';
const WITHHELD = 'It is in a private repository, and this review is public.';
const TOO_MANY = 'The description refers to more issues than Quorum reads.';

function labelOf({ owner, repo, number }: IssueAddress, home: RepositoryName): string {
  const name = `${owner}/${repo}`;
  const isLocal = name.toLowerCase() === `${home.owner}/${home.repo}`.toLowerCase();
  return `${isLocal ? '' : name}#${number}`;
}

/** Which issues may serve as the requirements, and which are only named. `linked` answers `references`. */
export function chooseIssues(
  references: readonly Reference[],
  linked: LinkedIssues,
  home: RepositoryName & { isPublic: boolean },
): { issues: DiscussedIssue[]; unreadable: Requirements['unreadable'] } {
  const issues = new Map<string, DiscussedIssue>();
  const unreadable = new Map<string, string>();
  const written = new Set(references.map((each) => labelOf(each, home).toLowerCase()));

  function add(issue: Issue, relation: DiscussedIssue['relation']): void {
    const label = labelOf(issue, home);
    if (home.isPublic && issue.isPrivate) {
      // Even the repository's name is private, unless the author has written it out.
      unreadable.set(written.has(label.toLowerCase()) ? label : 'A linked issue', WITHHELD);
      return;
    }
    if (issues.has(label)) return;
    const { url, title, body, hasComments } = issue;
    issues.set(label, {
      label,
      url,
      title,
      body,
      relation,
      discussion: hasComments ? issue : null,
    });
  }

  const closing = [...linked.closing];
  const referred: Issue[] = [];
  let unreadNamed = 0;
  references.forEach((reference, index) => {
    const found = linked.addressed[index];
    if (found === 'pull-request') return;
    if (typeof found === 'object') {
      (reference.closing ? closing : referred).push(found);
      return;
    }
    unreadable.set(labelOf(reference, home), found === undefined ? TOO_MANY : OUT_OF_REACH);
    if (reference.closing) unreadNamed++;
  });
  if (linked.unreadClosing > unreadNamed) {
    unreadable.set(count(linked.unreadClosing - unreadNamed, 'linked issue'), OUT_OF_REACH);
  }

  for (const issue of closing) add(issue, 'closing');
  // Only an issue that this change closes is owed in full, sub-issues and all.
  for (const parent of closing.filter((issue) => issues.has(labelOf(issue, home)))) {
    for (const issue of parent.subIssues) add(issue, 'sub-issue');
    if (parent.unreadSubIssues === 0) continue;
    const label = `${count(parent.unreadSubIssues, 'sub-issue')} of ${labelOf(parent, home)}`;
    unreadable.set(label, 'The token cannot see them, or there are more than Quorum reads.');
  }
  for (const issue of referred) add(issue, 'referred');

  return {
    issues: [...issues.values()],
    unreadable: [...unreadable].map(([label, reason]) => ({ label, reason })),
  };
}
