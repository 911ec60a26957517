// Records as GraphQL objects. A field is a value, or a function of the field's arguments.
import { closingIssues } from './closing-issues.js';
import {
  actorNode,
  commentNode,
  commitNode,
  demandScope,
  orNotFound,
  threadNode,
  type View,
} from './leaves.js';
import { connection, type Slice } from './connection.js';
import { type Account, type Issue, isPullRequest, type PullRequest } from '../records.js';
import { issueShape, pullRequestShape, repositoryShape } from '../shapes.js';
import { DEFAULT_BRANCH, FULL_NAME, onNumber, type Site } from '../site.js';

export function rootOf(site: Site, viewer: Account): object {
  const view = { site, viewer };
  const resolver =
    (resolved: boolean) =>
    ({ input }: { input: { threadId: string } }) => {
      demandScope(site, 'contents', 'write');
      demandScope(site, 'pull-requests', 'write');
      const first = orNotFound(
        site.reviewComments.find(({ id }) => `PRRT_${id}` === input.threadId),
        `a node with the global id of '${input.threadId}'`,
      );
      first.resolved = resolved;
      return { clientMutationId: null, thread: threadNode(view, first) };
    };
  return {
    viewer: { ...actorNode(viewer), login: viewer.login },
    repository: ({ owner, name }: { owner: string; name: string }) => {
      const fullName = `${owner}/${name}`;
      const visible = site.isVisible(fullName) ? fullName : undefined;
      return repositoryNode(view, orNotFound(visible, `a Repository with the name '${fullName}'`));
    },
    resolveReviewThread: resolver(true),
    unresolveReviewThread: resolver(false),
  };
}

function repositoryNode(view: View, fullName: string): object {
  const { site } = view;
  const shape = repositoryShape(site, fullName);
  const numbered =
    (kind: string, accepts: (issue: Issue) => boolean) =>
    ({ number }: { number: number }) => {
      const issue = [site.findIssue(number, fullName)].find((other) => other && accepts(other));
      return issueNode(view, orNotFound(issue, `${kind} with the number of ${number}`));
    };
  return {
    id: `R_${shape.id}`,
    databaseId: shape.id,
    name: shape.name,
    nameWithOwner: fullName,
    owner: { __typename: 'Organization', ...shape.owner },
    url: shape.html_url,
    isPrivate: shape.private,
    mergeQueue: site.settings.hasMergeQueue ? { id: `MQ_${shape.id}` } : null,
    isFork: shape.fork,
    visibility: shape.visibility.toUpperCase(),
    defaultBranchRef: () => refNode(view, DEFAULT_BRANCH),
    ref: ({ qualifiedName }: { qualifiedName: string }) =>
      refNode(view, qualifiedName.replace('refs/heads/', '')),
    object: ({ oid, expression }: { oid?: string; expression?: string }) => {
      const sha = site.history.resolve(oid ?? expression ?? '');
      return sha ? commitWithPullRequests(view, sha) : null;
    },
    issue: numbered('an Issue', (issue) => !isPullRequest(issue)),
    pullRequest: numbered('a PullRequest', isPullRequest),
    issueOrPullRequest: numbered('an issue or pull request', () => true),
    pullRequests: (
      args: Slice & { states?: string[]; headRefName?: string; orderBy?: { direction: string } },
    ) =>
      connection(
        () =>
          // They are kept in the order of their creation, and no other is modelled.
          (args.orderBy?.direction === 'DESC' ? site.pullRequests.toReversed() : site.pullRequests)
            .filter((pull) => pull.repository === fullName)
            .filter((pull) => args.states?.includes(pull.state.toUpperCase()) ?? true)
            .filter((pull) => pull.head === (args.headRefName ?? pull.head)),
        (pull) => issueNode(view, pull),
      )(args),
  };
}

function refNode(view: View, name: string): object | null {
  demandScope(view.site, 'contents');
  const sha = view.site.history.resolve(`refs/heads/${name}`);
  return sha ? { name, prefix: 'refs/heads/', target: commitWithPullRequests(view, sha) } : null;
}

function commitWithPullRequests(view: View, sha: string): object {
  return {
    ...commitNode(view.site, sha),
    blame: ({ path }: { path: string }) => ({ ranges: view.site.history.blame(sha, path) }),
    associatedPullRequests: connection(
      () => view.site.pullRequestsWith(sha),
      (pull) => issueNode(view, pull),
    ),
  };
}

function issueNode(view: View, issue: Issue): object {
  const { site } = view;
  demandScope(site, isPullRequest(issue) ? 'pull-requests' : 'issues', 'read', issue.repository);
  const shape = issueShape(site, issue);
  return {
    __typename: 'Issue',
    id: shape.node_id,
    number: issue.number,
    title: issue.title,
    body: issue.body ?? '',
    url: shape.html_url,
    state: issue.state.toUpperCase(),
    closed: issue.state === 'closed',
    author: actorNode(issue.user),
    authorAssociation: shape.author_association,
    repository: () => repositoryNode(view, issue.repository),
    labels: connection(
      () => issue.labels,
      (name) => ({ name }),
    ),
    comments: connection(
      () => onNumber(issue.repository === FULL_NAME ? site.comments : [], issue.number),
      (comment) => commentNode(view, comment),
    ),
    parent: () =>
      issue.parent && site.isVisible(issue.parent.repository)
        ? issueNode(view, issue.parent)
        : null,
    subIssues: connection(
      () => site.subIssues(issue),
      (child) => issueNode(view, child),
    ),
    ...(isPullRequest(issue) && pullRequestFields(view, issue)),
  };
}

function pullRequestFields(view: View, pull: PullRequest): object {
  const { site } = view;
  const { head, base } = pullRequestShape(site, pull);
  return {
    __typename: 'PullRequest',
    createdAt: pull.createdAt,
    isDraft: pull.draft,
    merged: pull.merge !== undefined,
    mergeCommit: pull.merge ? commitNode(site, pull.merge.sha) : null,
    isCrossRepository: pull.fork,
    headRefName: head.ref,
    headRefOid: head.sha,
    headRef: () => refNode(view, head.ref),
    headRepository: () => repositoryNode(view, head.repo.full_name),
    headRepositoryOwner: { __typename: pull.fork ? 'User' : 'Organization', ...head.repo.owner },
    baseRefName: base.ref,
    baseRefOid: base.sha,
    baseRef: () => refNode(view, base.ref),
    changedFiles: () => site.history.files(base.sha, head.sha).length,
    closingIssuesReferences: connection(
      () => closingIssues(site, pull),
      (issue) => issueNode(view, issue),
    ),
    commits: connection(
      () => site.history.commits(base.sha, head.sha),
      (sha) => ({ commit: commitWithPullRequests(view, sha) }),
    ),
    // Of a timeline, only the force-pushes are modelled.
    timelineItems: connection(
      () =>
        pull.heads.filter(
          (sha, index) => site.history.commits(pull.heads[index + 1] ?? sha, sha).length > 0,
        ),
      (sha) => ({ __typename: 'HeadRefForcePushedEvent', beforeCommit: commitNode(site, sha) }),
    ),
    reviewThreads: connection(
      () => onNumber(site.reviewComments, pull.number).filter((comment) => !comment.in_reply_to_id),
      (first) => threadNode(view, first),
    ),
  };
}
