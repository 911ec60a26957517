// Records as the REST API and webhook payloads show them.
import { type Comment, type Issue, isPullRequest, type PullRequest } from './records.js';
import { DEFAULT_BRANCH, FULL_NAME, REPO, type Site } from './site.js';

export function repositoryShape(site: Site, fullName = FULL_NAME) {
  const [owner = '', name = ''] = fullName.split('/');
  const known = site.repositories.has(fullName);
  const isPrivate = site.isPrivate(known ? fullName : FULL_NAME);
  return {
    id: 1000 + [...site.repositories.keys()].indexOf(fullName),
    name,
    full_name: fullName,
    owner: { login: owner },
    private: isPrivate,
    visibility: isPrivate ? 'private' : 'public',
    fork: !known,
    default_branch: DEFAULT_BRANCH,
    url: `${site.apiUrl}/repos/${fullName}`,
    html_url: `${site.url}/${fullName}`,
    clone_url: `${site.url}/${fullName}.git`,
  };
}

function association(site: Site, { user }: Pick<Issue, 'user'>): string {
  return (site.roles.get(user?.login ?? '') ?? 'none') === 'none' ? 'NONE' : 'COLLABORATOR';
}

export function issueShape(site: Site, issue: Issue) {
  const { id, number, title, body, user, state, repository } = issue;
  const html_url = `${site.url}/${repository}/${isPullRequest(issue) ? 'pull' : 'issues'}/${number}`;
  return {
    id,
    node_id: `${isPullRequest(issue) ? 'PR' : 'I'}_${id}`,
    number,
    title,
    body: body === '' ? null : body,
    user,
    state,
    url: `${site.apiUrl}/repos/${repository}/issues/${number}`,
    html_url,
    labels: issue.labels.map((name) => ({ name })),
    author_association: association(site, issue),
    ...(isPullRequest(issue) && { draft: issue.draft, pull_request: { html_url } }),
  };
}

export function pullRequestShape(site: Site, pull: PullRequest) {
  const end = (ref: string, repository: string, sha = site.history.tip(ref)) => {
    const repo = repositoryShape(site, repository);
    return { ref, sha, label: `${repo.owner.login}:${ref}`, repo };
  };
  const issue = issueShape(site, pull);
  return {
    ...issue,
    url: `${site.apiUrl}/repos/${FULL_NAME}/pulls/${pull.number}`,
    issue_url: issue.url,
    pull_request: undefined,
    merged: pull.merge !== undefined,
    head: end(
      pull.head,
      pull.fork ? `${pull.user?.login ?? 'ghost'}/${REPO}` : FULL_NAME,
      pull.merge?.head,
    ),
    base: end(pull.base, FULL_NAME, pull.merge?.base),
    review_comments: site.reviewComments.filter(({ number }) => number === pull.number).length,
    assignees: pull.assignees.map((login) => site.account(login)),
    requested_reviewers: pull.requestedReviewers
      .filter((name) => !name.includes('/'))
      .map((login) => site.account(login)),
  };
}

const ON_ISSUE = 'issuecomment-';

export function commentShape(site: Site, comment: Comment, fragment = ON_ISSUE) {
  const { id, number, body, user, created_at, updated_at } = comment;
  return {
    id,
    node_id: `IC_${id}`,
    body,
    user,
    created_at,
    updated_at,
    author_association: association(site, comment),
    url: `${site.apiUrl}/repos/${FULL_NAME}/${fragment === ON_ISSUE ? 'issues' : 'pulls'}/comments/${id}`,
    html_url: `${site.url}/${FULL_NAME}/pull/${number}#${fragment}${id}`,
  };
}
