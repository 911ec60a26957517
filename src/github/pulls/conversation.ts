import { unanswered, type GitHub, type GraphqlAnswer, type GraphqlPage } from '../client.js';
import type { Purpose } from '../faults.js';
import { ACTOR, loginOf, type Actor } from '../users.js';

/** A comment on a pull request's own page, or in a review thread. */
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

/** The nodes of each list that is read. */
interface Lists {
  comments: CommentNode;
  reviewThreads: { comments: { nodes: CommentNode[] } };
}
type List = keyof Lists;

interface Data<Node> {
  viewer: { login: string };
  repository: {
    pullRequest: Record<List, GraphqlPage<Node>> | null;
  } | null;
}

const PURPOSE: Purpose = { to: 'read the comments', needs: 'pull-requests: read' };

// `databaseId` has only 32 bits, which the ids of comments have outgrown.
export const COMMENT = `{ fullDatabaseId url body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR} }`;

const queryFor = (
  list: List,
  fields: string,
): string => `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    ${list}(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes ${fields}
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

/** A partial answer fails, as it could hide an edit or a command. */
async function readAll<Name extends List>(
  github: GitHub,
  number: number,
  list: Name,
  fields: string,
): Promise<{ nodes: Lists[Name][]; viewer: string }> {
  const all: Lists[Name][] = [];
  for (let page = {}; ;) {
    const variables = { ...github.repository, number, ...page };
    const answer: GraphqlAnswer<Data<Lists[Name]>> = await github.query(
      PURPOSE,
      queryFor(list, fields),
      variables,
    );
    const { data, errors } = answer;
    if (!data?.repository?.pullRequest || errors?.length) throw unanswered(PURPOSE, answer);
    const { nodes, pageInfo } = data.repository.pullRequest[list];
    all.push(...nodes);
    if (!pageInfo.hasNextPage) return { nodes: all, viewer: data.viewer.login };
    page = { after: pageInfo.endCursor };
  }
}

/** Every comment on the page, oldest first. `us` is whose count as ours, if not the token's. */
export async function readConversation(
  github: GitHub,
  number: number,
  us?: string,
): Promise<PullComment[]> {
  const { nodes, viewer } = await readAll(github, number, 'comments', COMMENT);
  return nodes.map((node) => commentOf(node, us ?? viewer));
}

/** The first hundred comments of each review thread, oldest first. */
export async function readThreads(github: GitHub, number: number): Promise<PullComment[][]> {
  const { nodes, viewer } = await readAll(
    github,
    number,
    'reviewThreads',
    `{ comments(first: 100) { nodes ${COMMENT} } }`,
  );
  return nodes.map(({ comments }) => comments.nodes.map((node) => commentOf(node, viewer)));
}
