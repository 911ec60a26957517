import { SetupError } from '../../core/setup-error.js';
import { unanswered, type GitHub, type GraphqlAnswer, type GraphqlPage } from '../client.js';
import type { Purpose } from '../faults.js';
import { readStatuses, type DatedStatus } from '../statuses.js';
import { ACTOR, loginOf, type Actor } from '../users.js';

export interface OpenPull {
  number: number;
  draft: boolean;
  headSha: string;
  headBranch: string;
  baseBranch: string;
  /** A context's latest status on the head. */
  status: DatedStatus | null;
}

interface StatusNode {
  state: string;
  targetUrl: string | null;
  createdAt: string;
  creator: Actor | null;
}

interface PullNode {
  number: number;
  isDraft: boolean;
  headRefOid: string;
  headRefName: string;
  baseRefName: string;
  commits: {
    nodes: ({ commit: { oid: string; status: { context: StatusNode | null } | null } } | null)[];
  };
}

interface Data {
  repository: { pullRequests: GraphqlPage<PullNode | null> } | null;
}

const PURPOSE: Purpose = {
  to: 'list the open pull requests with their statuses',
  needs: 'pull-requests: read',
};

const QUERY = `query ($owner: String!, $repo: String!, $context: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: [OPEN], first: 100, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number isDraft headRefOid headRefName baseRefName
        commits(last: 1) {
          nodes { commit { oid status { context(name: $context) { state targetUrl createdAt creator ${ACTOR} } } } }
        }
      }
    }
  }
}`;

async function statusOf(
  github: GitHub,
  { commits, headRefOid }: PullNode,
  context: string,
): Promise<OpenPull['status']> {
  const last = commits.nodes[0]?.commit;
  // A pull request may have no commit of its own, or list its head elsewhere than last.
  if (last?.oid !== headRefOid) return (await readStatuses(github, headRefOid, context))[0] ?? null;
  if (!last.status?.context) return null;
  const { state, targetUrl: url, createdAt, creator } = last.status.context;
  return { state: state.toLowerCase(), url, creator: loginOf(creator), at: Date.parse(createdAt) };
}

/** Newest first, in one request for each 100. */
export async function readOpenPulls(github: GitHub, context: string): Promise<OpenPull[]> {
  const pulls: OpenPull[] = [];
  for (let page = {}; ;) {
    const variables = { ...github.repository, context, ...page };
    const answer: GraphqlAnswer<Data> = await github.query(PURPOSE, QUERY, variables);
    if (answer.errors?.some(({ type }) => type === 'FORBIDDEN'))
      throw new SetupError(
        `Quorum could not ${PURPOSE.to}. Add \`contents: read\`, \`pull-requests: read\` and \`statuses: read\` to the job's \`permissions\`.`,
      );
    // A status that could not be read must not be taken for one that is missing.
    if (!answer.data?.repository || answer.errors?.length) throw unanswered(PURPOSE, answer);
    const { nodes, pageInfo } = answer.data.repository.pullRequests;
    for (const node of nodes) {
      if (node === null) continue;
      const { number, isDraft: draft, headRefOid: headSha, baseRefName: baseBranch } = node;
      const status = await statusOf(github, node, context);
      pulls.push({ number, draft, headSha, headBranch: node.headRefName, baseBranch, status });
    }
    if (!pageInfo.hasNextPage) return pulls;
    page = { after: pageInfo.endCursor };
  }
}

/** Starts a workflow for one pull request. A repeat is harmless, as its runs take turns. */
export async function startWorkflow(
  github: GitHub,
  { file, ref }: { file: string; ref: string },
  number: number,
): Promise<void> {
  await github.send({ to: `start ${file} for #${number}`, needs: 'actions: write' }, ({ rest }) =>
    rest.actions.createWorkflowDispatch({
      ...github.repository,
      workflow_id: file,
      ref,
      inputs: { 'pull-request': String(number) },
    }),
  );
}
