import type { Files } from '../scratch-repository.js';
import type { PushOptions } from './history.js';
import type { Issue, PullRequest, Role, Visibility } from './records.js';
import { found } from './replies.js';
import { DEFAULT_BRANCH, FULL_NAME, type Site } from './site.js';

interface NewIssue {
  title: string;
  body?: string | null;
  /** Null is a deleted account. */
  author?: string | null;
  /** As `owner/name`. One that `addRepository` has not named is public. */
  repository?: string;
  /** The number of an issue of the main repository. */
  parent?: number;
}

type Editable = Partial<
  Pick<
    PullRequest,
    'title' | 'body' | 'base' | 'draft' | 'state' | 'linkedIssues' | 'createdAt' | 'assignees'
  >
>;
type NewPullRequest = Editable &
  Pick<NewIssue, 'title' | 'author'> & { head: string; fork?: boolean };

/** What people do on GitHub, outside the API that is under test. */
export function peopleActions(site: Site) {
  const accountOf = (login: string | null) => (login === null ? null : site.account(login));

  function newIssue({
    title,
    body = null,
    author = 'author',
    repository = FULL_NAME,
  }: NewIssue): Issue {
    if (!site.repositories.has(repository)) site.repositories.set(repository, 'public');
    const number = site.issues.filter((issue) => issue.repository === repository).length + 1;
    const user = accountOf(author);
    return { id: site.nextId(), repository, number, title, body, user, state: 'open', labels: [] };
  }

  function movePullRef({ number, head, heads }: PullRequest): void {
    heads.push(found(site.history.resolve(`refs/heads/${head}`)));
    site.history.repository.write({ [`.git/refs/pull/${number}/head`]: `${heads.at(-1)}\n` });
  }

  return {
    push: (branch: string, files: Files, options: PushOptions = {}): string => {
      const sha = site.history.push(branch, files, options);
      site.pullRequests.filter((pull) => pull.head === branch).forEach(movePullRef);
      return sha;
    },

    addRepository: (fullName: string, visibility: Visibility): void => {
      site.repositories.set(fullName, visibility);
    },

    setRole: (login: string, role: Role): void => {
      site.roles.set(login, role);
    },

    openIssue: (options: NewIssue): number => {
      const parent =
        options.parent === undefined ? undefined : found(site.findIssue(options.parent));
      const issue = { ...newIssue(options), parent };
      site.issues.push(issue);
      return issue.number;
    },

    editIssue: (number: number, edit: Partial<Pick<Issue, 'title' | 'body' | 'state'>>): void => {
      Object.assign(found(site.findIssue(number)), edit);
    },

    openPullRequest: (options: NewPullRequest): number => {
      const {
        head,
        base = DEFAULT_BRANCH,
        draft = false,
        fork = false,
        linkedIssues = [],
      } = options;
      const pull = {
        ...newIssue(options),
        head,
        base,
        draft,
        fork,
        linkedIssues,
        assignees: options.assignees ?? [],
        requestedReviewers: [],
        heads: [],
        createdAt: options.createdAt ?? new Date().toISOString(),
      };
      movePullRef(pull);
      site.issues.push(pull);
      return pull.number;
    },

    editPullRequest: (number: number, edit: Editable): void => {
      Object.assign(site.pullRequest(number), edit);
    },

    /** As the merge button does. Gives the base's new tip. */
    merge: (number: number, method: 'merge' | 'squash' | 'rebase' = 'squash'): string => {
      const pull = site.pullRequest(number);
      const { history } = site;
      const git = (...args: string[]) => history.repository.git(...args);
      const [base, head] = [history.tip(pull.base), history.tip(pull.head)];
      git('checkout', '--quiet', pull.base);
      if (method === 'rebase') git('cherry-pick', `${base}..${head}`);
      else if (method === 'merge')
        git('merge', '--no-ff', '-m', `Merge pull request #${number}`, head);
      else {
        git('merge', '--squash', head);
        git('commit', '--message', `${pull.title} (#${number})`);
      }
      const sha = history.tip(pull.base);
      pull.merge = { sha, head, base, commits: history.commits(base, sha) };
      pull.state = 'closed';
      return sha;
    },

    protect: (branch: string): void => {
      site.protectedBranches.add(branch);
    },

    comment: (number: number, login: string | null, body: string): number => {
      const comment = site.newComment(number, accountOf(login), body);
      site.comments.push(comment);
      return comment.id;
    },

    /** Replies in the review thread that the comment `thread` starts. */
    reply: (thread: number, login: string, body: string): number => {
      const first = found(site.reviewComments.find(({ id }) => id === thread));
      const reply = {
        ...first,
        ...site.newComment(first.number, site.account(login), body),
        in_reply_to_id: thread,
      };
      site.reviewComments.push(reply);
      return reply.id;
    },

    editReviewComment: (id: number, login: string, body: string): void => {
      site.edit(
        found(site.reviewComments.find((each) => each.id === id)),
        site.account(login),
        body,
      );
    },

    deleteThread: (thread: number): void => {
      const kept = site.reviewComments.filter(
        (each) => (each.in_reply_to_id ?? each.id) !== thread,
      );
      site.reviewComments.splice(0, Infinity, ...kept);
    },

    editComment: (id: number, login: string, body: string): void => {
      site.edit(site.comment(id), site.account(login), body);
    },

    hideComment: (id: number): void => {
      site.comment(id).hidden = true;
    },

    deleteComment: (id: number): void => {
      site.comments.splice(site.comments.indexOf(site.comment(id)), 1);
    },
  };
}
