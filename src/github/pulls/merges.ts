import { unanswered, type GitHub } from '../client.js';
import { unlessAbsent, type Purpose } from '../faults.js';

/** A pull request that has been merged. */
export interface Merge {
  number: number;
  headSha: string;
  baseBranch: string;
  /** The merge commit, the squashed commit, or the last of the rebased ones. */
  sha: string;
}

/** Where to look. Anyone can write these, so they prove nothing. */
export interface Leads {
  /** Full ids. */
  commits: string[];
  numbers: number[];
}

interface PullNode {
  number: number;
  merged: boolean;
  headRefOid: string;
  baseRefName: string;
  mergeCommit: { oid: string } | null;
}
type Found = PullNode | { pulls?: { nodes: (PullNode | null)[] } } | null;

const PURPOSE: Purpose = { to: 'look up merged pull requests', needs: 'pull-requests: read' };
const FIELDS = '{ number merged headRefOid baseRefName mergeCommit { oid } }';
const AT_ONCE = 100;

/** The merged pull requests that the leads name, or that brought in their commits. */
export async function readMerges(github: GitHub, { commits, numbers }: Leads): Promise<Merge[]> {
  const questions = [
    ...[...new Set(numbers)].map((number) => `pullRequest(number: ${number}) ${FIELDS}`),
    ...[...new Set(commits)].map(
      (sha) =>
        `object(oid: ${JSON.stringify(sha)}) { ... on Commit { pulls: associatedPullRequests(first: 10) { nodes ${FIELDS} } } }`,
    ),
  ];
  const merges = new Map<number, Merge>();
  for (let from = 0; from < questions.length; from += AT_ONCE) {
    const asked = questions.slice(from, from + AT_ONCE).map((text, at) => `lead${at}: ${text}`);
    const answer = await github.query<{ repository: Record<string, Found> | null }>(
      PURPOSE,
      `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${asked.join('\n')} } }`,
      { ...github.repository },
    );
    // A lead may point at nothing.
    if (!answer.data?.repository || answer.errors?.some(({ type }) => type !== 'NOT_FOUND'))
      throw unanswered(PURPOSE, answer);
    for (const found of Object.values(answer.data.repository)) {
      for (const node of found && 'number' in found ? [found] : (found?.pulls?.nodes ?? [])) {
        if (!node?.merged || !node.mergeCommit) continue;
        const { number, headRefOid: headSha, baseRefName: baseBranch } = node;
        merges.set(number, { number, headSha, baseBranch, sha: node.mergeCommit.oid });
      }
    }
  }
  return [...merges.values()];
}

/** False for a branch that has been deleted. */
export async function isProtected(github: GitHub, branch: string): Promise<boolean> {
  const answer = await unlessAbsent(() =>
    github.send({ to: `read the branch ${branch}`, needs: 'contents: read' }, ({ rest }) =>
      rest.repos.getBranch({ ...github.repository, branch }),
    ),
  );
  return answer?.data.protected === true;
}
