import { SetupError } from '../../core/setup-error.js';
import { unanswered, type GitHub, type GraphqlAnswer, type GraphqlPage } from '../client.js';
import {
  COMMENT,
  commentOf,
  readConversation,
  type CommentNode,
  type PullComment,
} from './conversation.js';
import type { Purpose } from '../faults.js';
import { latestStatuses, TRAIL_FRAGMENT, type PastStatus, type TrailNode } from '../statuses.js';

export interface RecentPull {
  number: number;
  title: string;
  url: string;
  createdAt: string;
  headSha: string;
  comments: PullComment[];
  /** A context's latest status on its recent commits, and on heads that force-pushes replaced. */
  latest: Map<string, PastStatus[]>;
}

interface PullNode extends TrailNode, Pick<RecentPull, 'number' | 'title' | 'url' | 'createdAt'> {
  headRefOid: string;
  comments: { nodes: CommentNode[]; pageInfo: { hasNextPage: boolean } };
}

interface Data {
  repository: { pullRequests: GraphqlPage<PullNode | null> } | null;
}

// GitHub charges a point for 100 connections, and this asks for 76. The order of creation is the
// only one that holds still while we page.
const QUERY = `query ($owner: String!, $repo: String!, $context: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: 25, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number title url createdAt headRefOid ...trail
        comments(first: 100) { pageInfo { hasNextPage } nodes ${COMMENT} }
      }
    }
  }
}
${TRAIL_FRAGMENT}`;

/** The pull requests opened from `since` on, newest first. `us` is whose comments count as ours. */
export async function* readRecentPulls(
  github: GitHub,
  { since, context, us }: { since: number; context: string; us: string },
): AsyncGenerator<RecentPull> {
  const { owner, repo } = github.repository;
  const purpose: Purpose = {
    to: `read the pull requests and commit statuses of ${owner}/${repo}`,
    needs: 'pull-requests: read',
  };
  for (let page = {}; ;) {
    const variables = { owner, repo, context, ...page };
    const answer: GraphqlAnswer<Data> = await github.query(purpose, QUERY, variables);
    // A replaced head may be gone. Any other gap could hide an edit or a seal.
    const errors = (answer.errors ?? []).filter(({ type }) => type !== 'NOT_FOUND');
    const missing = answer.data?.repository === null && errors.length === 0;
    if (missing || errors.some(({ type }) => type === 'FORBIDDEN'))
      throw new SetupError(
        `The token cannot read ${owner}/${repo}. Check that it exists, and that the token can read its contents, pull requests and commit statuses.`,
      );
    if (errors.length > 0) throw unanswered(purpose, { errors });
    if (!answer.data?.repository) throw unanswered(purpose, answer);
    const { nodes, pageInfo } = answer.data.repository.pullRequests;
    for (const node of nodes) {
      if (node === null) continue;
      const { number, title, url, createdAt, headRefOid: headSha } = node;
      if (Date.parse(createdAt) < since) return;
      const comments = node.comments.pageInfo.hasNextPage
        ? await readConversation(github, number, us)
        : node.comments.nodes.map((comment) => commentOf(comment, us));
      yield { number, title, url, createdAt, headSha, comments, latest: latestStatuses(node) };
    }
    if (!pageInfo.hasNextPage) return;
    page = { after: pageInfo.endCursor };
  }
}
