import { unanswered, type GitHub, type GraphqlAnswer } from './client.js';
import type { Purpose } from './faults.js';
import { ACTOR, loginOf, type Actor } from './users.js';

/** A comment on a pull request's own page. */
export interface PullComment {
  id: number;
  url: string;
  body: string;
  /** Null for a deleted account. */
  author: string | null;
  byBot: boolean;
  /** Written by the account whose token we hold. */
  ours: boolean;
  /** Who changed it last, if anyone has. */
  edited: 'never' | 'by-us' | 'by-another';
  createdAt: string;
}

export interface CommentNode {
  fullDatabaseId: string;
  url: string;
  body: string;
  author: Actor | null;
  editor: Actor | null;
  lastEditedAt: string | null;
  createdAt: string;
}

interface Data {
  viewer: { login: string };
  repository: {
    pullRequest: {
      comments: { nodes: CommentNode[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
    } | null;
  } | null;
}

const PURPOSE: Purpose = { to: 'read the comments', needs: 'pull-requests: read' };

// `databaseId` has only 32 bits, which the ids of comments have outgrown.
export const COMMENT = `{ fullDatabaseId url body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR} }`;

const QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    comments(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes ${COMMENT}
    }
  } }
}`;

export function commentOf(node: CommentNode, us: string): PullComment {
  const author = loginOf(node.author);
  // An editor whose account is gone leaves only the time of the edit.
  const editor = loginOf(node.editor) === us ? 'by-us' : 'by-another';
  return {
    id: Number(node.fullDatabaseId),
    url: node.url,
    body: node.body,
    author,
    byBot: node.author?.__typename === 'Bot',
    ours: author === us,
    edited: node.lastEditedAt === null && node.editor === null ? 'never' : editor,
    createdAt: node.createdAt,
  };
}

/**
 * Every comment, oldest first. A partial answer fails, as it could hide an edit or a command.
 * `us` is whose comments count as ours, if not the token's.
 */
export async function readConversation(
  github: GitHub,
  number: number,
  us?: string,
): Promise<PullComment[]> {
  const comments: PullComment[] = [];
  for (let page = {}; ;) {
    const variables = { ...github.repository, number, ...page };
    const answer: GraphqlAnswer<Data> = await github.query(PURPOSE, QUERY, variables);
    const { data, errors } = answer;
    if (!data?.repository?.pullRequest || errors?.length) throw unanswered(PURPOSE, answer);
    const { nodes, pageInfo } = data.repository.pullRequest.comments;
    comments.push(...nodes.map((node) => commentOf(node, us ?? data.viewer.login)));
    if (!pageInfo.hasNextPage) return comments;
    page = { after: pageInfo.endCursor };
  }
}
