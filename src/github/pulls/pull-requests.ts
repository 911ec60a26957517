import { isMapping } from '../../core/schema.js';
import type { GitHub } from '../client.js';

export interface PullRequest {
  number: number;
  title: string;
  description: string;
  open: boolean;
  draft: boolean;
  /** Null for a deleted account. */
  author: string | null;
  byBot: boolean;
  assignees: string[];
  fromFork: boolean;
  headSha: string;
  headBranch: string;
  baseBranch: string;
  defaultBranch: string;
  inPublicRepository: boolean;
  /** Whether GitHub itself knows it as a layer of a stack. */
  inStack: boolean;
  /** The branch that its stack lands on, if GitHub says. */
  stackBase?: string;
  hasThreads: boolean;
}

export async function readPullRequest(github: GitHub, number: number): Promise<PullRequest> {
  const { data } = await github.send(
    { to: `read pull request #${number}`, needs: 'pull-requests: read' },
    ({ rest }) => rest.pulls.get({ ...github.repository, pull_number: number }),
  );
  // GitHub's types promise both, but a deleted account or fork leaves null.
  const author = data.user as typeof data.user | null;
  const source = data.head.repo as typeof data.head.repo | null;
  const stack: unknown = 'stack' in data ? data.stack : null;
  const stackBase = isMapping(stack) && isMapping(stack.base) ? stack.base.ref : null;
  return {
    number,
    title: data.title,
    description: data.body ?? '',
    open: data.state === 'open',
    draft: data.draft === true,
    author: author?.login ?? null,
    byBot: author?.type === 'Bot',
    assignees: (data.assignees ?? []).map(({ login }) => login),
    fromFork: source?.full_name !== data.base.repo.full_name,
    headSha: data.head.sha,
    headBranch: data.head.ref,
    baseBranch: data.base.ref,
    defaultBranch: data.base.repo.default_branch,
    inPublicRepository: !data.base.repo.private,
    inStack: Boolean(stack),
    ...(typeof stackBase === 'string' && { stackBase }),
    hasThreads: data.review_comments > 0,
  };
}

export async function hasOpenPullRequest(github: GitHub, branch: string): Promise<boolean> {
  const head = `${github.repository.owner}:${branch}`;
  const { data } = await github.send(
    { to: 'list the open pull requests', needs: 'pull-requests: read' },
    ({ rest }) => rest.pulls.list({ ...github.repository, state: 'open', head, per_page: 1 }),
  );
  return data.length > 0;
}

export async function addLabel(github: GitHub, number: number, label: string): Promise<void> {
  await github.send({ to: `add the label "${label}"`, needs: 'pull-requests: write' }, ({ rest }) =>
    rest.issues.addLabels({ ...github.repository, issue_number: number, labels: [label] }),
  );
}
