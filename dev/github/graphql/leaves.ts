// The GraphQL objects that lead back to no issue or repository, and the errors of resolvers.
import { connection } from './connection.js';
import type { Account, Comment, ReviewComment, Scope, Status } from '../records.js';
import { forbidden } from '../replies.js';
import { commentShape } from '../shapes.js';
import type { Site } from '../site.js';

export interface View {
  site: Site;
  viewer: Account;
}

const typedError = (type: string, message: string) =>
  Object.assign(new Error(message), { extensions: { type } });

export function orNotFound<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw typedError('NOT_FOUND', `Could not resolve to ${what}.`);
  return value;
}

export function demandScope(
  site: Site,
  scope: Scope,
  access: 'read' | 'write' = 'read',
  repository?: string,
): void {
  if (!site.allows(scope, access, repository)) throw typedError('FORBIDDEN', forbidden().message);
}

/** Only `viewer` and the REST API spell a bot's login with `[bot]`. */
export function actorNode(account: Account | null) {
  if (!account) return null;
  const { type, id, login } = account;
  return { __typename: type, id: `U_${id}`, databaseId: id, login: login.replace(/\[bot\]$/, '') };
}

export function commentNode({ site, viewer }: View, comment: Comment, fragment?: string) {
  const shape = commentShape(site, comment, fragment);
  return {
    id: shape.node_id,
    databaseId: comment.id,
    fullDatabaseId: String(comment.id),
    url: shape.html_url,
    body: comment.body,
    author: actorNode(comment.user),
    authorAssociation: shape.author_association,
    editor: actorNode(comment.editor),
    createdAt: comment.created_at,
    updatedAt: comment.updated_at,
    lastEditedAt: comment.editor && comment.updated_at,
    isMinimized: comment.hidden ?? false,
    viewerDidAuthor: comment.user === viewer,
  };
}

export function threadNode(view: View, first: ReviewComment): object {
  const place = { path: first.path, line: first.line, originalLine: first.line };
  return {
    ...place,
    id: `PRRT_${first.id}`,
    diffSide: first.side,
    isResolved: first.resolved,
    viewerCanResolve: !first.resolved && view.site.allows('contents', 'write'),
    comments: connection(
      () =>
        view.site.reviewComments.filter((other) => (other.in_reply_to_id ?? other.id) === first.id),
      (comment) => ({
        ...commentNode(view, comment, 'discussion_r'),
        ...place,
        id: `PRRC_${comment.id}`,
      }),
    ),
  };
}

const statusNode = (status: Status) => ({
  context: status.context,
  state: status.state.toUpperCase(),
  description: status.description,
  targetUrl: status.target_url,
  createdAt: status.created_at,
  creator: actorNode(status.creator),
});

export function commitNode(site: Site, sha: string): object {
  return {
    __typename: 'Commit',
    oid: sha,
    message: () => site.history.repository.git('log', '-1', '--format=%B', sha),
    status: () => {
      demandScope(site, 'statuses');
      const contexts = site.latestStatuses(sha).map(statusNode);
      if (contexts.length === 0) return null;
      return {
        state: site.combinedState(sha).toUpperCase(),
        contexts,
        context: ({ name }: { name: string }) => contexts.find(({ context }) => context === name),
      };
    },
  };
}
