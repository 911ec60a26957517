import type { GitHub, GraphqlPage } from '../client.js';
import { GitHubError, type Purpose } from '../faults.js';

const PURPOSE: Purpose = { to: 'resolve its review threads', needs: 'contents: write' };

const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

interface Thread {
  id: string;
  isResolved: boolean;
  comments: { nodes: { fullDatabaseId: string }[] };
}

async function threadsOf(github: GitHub, number: number, after?: string): Promise<Thread[]> {
  const { data } = await github.query<{
    repository: { pullRequest: { reviewThreads: GraphqlPage<Thread | null> } | null } | null;
  }>(PURPOSE, THREADS, { ...github.repository, number, ...(after !== undefined && { after }) });
  const page = data?.repository?.pullRequest?.reviewThreads;
  if (!page) return [];
  const { hasNextPage, endCursor } = page.pageInfo;
  const rest = hasNextPage ? await threadsOf(github, number, endCursor) : [];
  return [...page.nodes.filter((node) => node !== null), ...rest];
}

/**
 * Resolves or reopens threads, each named by its first comment. That takes `contents: write`, which
 * most tokens rightly lack, so the first refusal ends it in silence.
 */
export async function setResolved(
  github: GitHub,
  number: number,
  wanted: ReadonlyMap<number, boolean>,
): Promise<void> {
  if (wanted.size === 0) return;
  try {
    for (const { id, isResolved, comments } of await threadsOf(github, number)) {
      if (wanted.get(Number(comments.nodes[0]?.fullDatabaseId)) !== !isResolved) continue;
      const verb = isResolved ? 'unresolve' : 'resolve';
      const mutation = `mutation ($id: ID!) { ${verb}ReviewThread(input: { threadId: $id }) { clientMutationId } }`;
      const { errors = [] } = await github.query(PURPOSE, mutation, { id });
      if (errors.some(({ type }) => type !== 'NOT_FOUND')) return;
    }
  } catch (error) {
    if (!(error instanceof GitHubError && error.status === 403)) throw error;
  }
}
