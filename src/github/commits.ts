import { unanswered, type GitHub } from './client.js';
import type { Purpose } from './faults.js';

export async function tipOf(github: GitHub, branch: string): Promise<string> {
  const { data } = await github.send(
    { to: `read the branch ${branch}`, needs: 'contents: read' },
    ({ rest }) => rest.git.getRef({ ...github.repository, ref: `heads/${branch}` }),
  );
  return data.object.sha;
}

export interface Commit {
  sha: string;
  message: string;
  parents: string[];
  committedAt: string | null;
}

export interface Comparison {
  base: string;
  baseCommit: Commit;
  mergeBase: string;
  /** What the head has and the base lacks, oldest first, and whether that is all of it. */
  commits: Commit[];
  whole: boolean;
}

interface ListedCommit {
  sha: string;
  parents: { sha: string }[];
  commit: { message: string; committer: { date?: string } | null };
}

const commitOf = ({ sha, parents, commit }: ListedCommit): Commit => ({
  sha,
  message: commit.message,
  parents: parents.map((parent) => parent.sha),
  committedAt: commit.committer?.date ?? null,
});

/** One request for each page of 100 commits. */
export async function readComparison(
  github: GitHub,
  base: string,
  head: string,
  mostPages = 1,
): Promise<Comparison> {
  const commits: Commit[] = [];
  for (let page = 1; ; page++) {
    const { data } = await github.send(
      { to: 'find the merge base', needs: 'contents: read' },
      ({ rest }) =>
        rest.repos.compareCommitsWithBasehead({
          ...github.repository,
          basehead: `${base}...${head}`,
          per_page: 100,
          page,
        }),
    );
    commits.push(...data.commits.map(commitOf));
    const whole = commits.length >= data.total_commits;
    const [baseCommit, mergeBase] = [commitOf(data.base_commit), data.merge_base_commit.sha];
    if (whole || page >= mostPages) return { base, baseCommit, mergeBase, commits, whole };
  }
}

export const mergeBaseOf = async (github: GitHub, base: string, head: string): Promise<string> =>
  (await readComparison(github, base, head)).mergeBase;

interface Page {
  nodes: ({ number: number; headRefOid: string } | null)[];
  pageInfo: { more: boolean; cursor: string };
}

const PURPOSE: Purpose = { to: 'list the open pull requests', needs: 'pull-requests: read' };

const OPEN = 'states: [OPEN], orderBy: { field: CREATED_AT, direction: ASC }';

/** A page holds 100 at most, so each request takes one from either end of the list. */
const BOTH_ENDS = `query ($owner: String!, $repo: String!, $after: String, $before: String) {
  repository(owner: $owner, name: $repo) {
    older: pullRequests(${OPEN}, first: 100, after: $after) {
      nodes { number headRefOid } pageInfo { more: hasNextPage cursor: endCursor }
    }
    newer: pullRequests(${OPEN}, last: 100, before: $before) {
      nodes { number headRefOid } pageInfo { more: hasPreviousPage cursor: startCursor }
    }
  }
}`;

/**
 * Their numbers, oldest first. All are listed: asking for a commit's pull requests would miss those
 * of forks, and the search index lags.
 */
export async function openPullRequestsAt(github: GitHub, headSha: string): Promise<number[]> {
  const heads = new Map<number, string>();
  for (let cursors = {}, met = false; !met;) {
    const answer = await github.query<{ repository: Record<'older' | 'newer', Page> | null }>(
      PURPOSE,
      BOTH_ENDS,
      { ...github.repository, ...cursors },
    );
    // Part of the list would prove nothing about the rest.
    if (!answer.data?.repository || answer.errors?.length) throw unanswered(PURPOSE, answer);
    const { older, newer } = answer.data.repository;
    met = !older.pageInfo.more || !newer.pageInfo.more;
    for (const node of [...older.nodes, ...newer.nodes]) {
      if (node === null) continue;
      met ||= heads.has(node.number);
      heads.set(node.number, node.headRefOid);
    }
    cursors = { after: older.pageInfo.cursor, before: newer.pageInfo.cursor };
  }
  return [...heads.keys()].filter((number) => heads.get(number) === headSha).sort((a, b) => a - b);
}
