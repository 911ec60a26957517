import { shortenToBytes } from '../core/wording.js';
import { unanswered, type GitHub } from './client.js';
import type { Purpose } from './faults.js';
import { ACTOR, loginOf, type Actor } from './users.js';

export interface CommitStatus {
  context: string;
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  url: string | null;
}

const MAX_DESCRIPTION_BYTES = 140;

/** A rejected status leaves the gate pending, so this fits however GitHub counts, with no emoji. */
const fitted = (description: string): string =>
  shortenToBytes(
    description.replace(/[\u{10000}-\u{10FFFF}\p{Surrogate}]/gu, '\uFFFD'),
    MAX_DESCRIPTION_BYTES,
  );

/** Safe to repeat: the latest status of a context is the one that counts. */
export async function setStatus(github: GitHub, sha: string, status: CommitStatus): Promise<void> {
  const { context, state, url } = status;
  const description = fitted(status.description);
  await github.send({ to: `set the status ${context}`, needs: 'statuses: write' }, ({ rest }) =>
    rest.repos.createCommitStatus({
      ...github.repository,
      sha,
      context,
      state,
      description,
      target_url: url,
    }),
  );
}

/** A status that was set earlier, and by whom. */
export interface PastStatus {
  state: string;
  url: string | null;
  creator: string | null;
}

export interface DatedStatus extends PastStatus {
  /** In milliseconds since 1970. */
  at: number;
}

const READING: Purpose = { to: 'read the commit statuses', needs: 'statuses: read' };

/** Every status that a context has had on a commit, newest first. */
export async function readStatuses(
  github: GitHub,
  sha: string,
  context: string,
): Promise<DatedStatus[]> {
  const statuses = await github.send(READING, ({ paginate, rest }) =>
    paginate(rest.repos.listCommitStatusesForRef, {
      ...github.repository,
      ref: sha,
      per_page: 100,
    }),
  );
  return statuses
    .filter((status) => status.context.toLowerCase() === context)
    .map(({ state, target_url, creator, created_at }) => ({
      state,
      url: target_url,
      creator: creator?.login ?? null,
      at: Date.parse(created_at),
    }));
}

interface CommitNode {
  oid: string;
  status: {
    context: { state: string; targetUrl: string | null; creator: Actor | null } | null;
  } | null;
}

type Commits = { nodes: ({ commit: CommitNode | null } | null)[] };

export interface TrailNode {
  commits: Commits;
  timelineItems: Commits;
}

interface Trail {
  viewer: { login: string };
  repository: { pullRequest: TrailNode | null } | null;
}

/** The fragment `trail`, for a query that declares `$context`. */
export const TRAIL_FRAGMENT = `fragment trail on PullRequest {
  commits(last: 100) { nodes { commit { ...latest } } }
  timelineItems(last: 20, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...latest } } }
  }
}
fragment latest on Commit { oid status { context(name: $context) { state targetUrl creator ${ACTOR} } } }`;

const TRAIL = `query ($owner: String!, $repo: String!, $number: Int!, $context: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ...trail } }
}
${TRAIL_FRAGMENT}`;

/** Each commit's latest status, as a list of one or none. */
export function latestStatuses({ commits, timelineItems }: TrailNode): Map<string, PastStatus[]> {
  return new Map(
    [...commits.nodes, ...timelineItems.nodes]
      .flatMap((node) => node?.commit ?? [])
      .map(({ oid, status }) => [
        oid,
        (status?.context ? [status.context] : []).map(({ state, targetUrl, creator }) => ({
          state: state.toLowerCase(),
          url: targetUrl,
          creator: loginOf(creator),
        })),
      ]),
  );
}

/**
 * In one request: our login, and a context's latest status on each of a pull request's recent
 * commits and on the heads that force-pushes replaced.
 */
export async function readStatusTrail(
  github: GitHub,
  number: number,
  context: string,
): Promise<{ us: string; statuses: PastStatus[] }> {
  const answer = await github.query<Trail>(READING, TRAIL, {
    ...github.repository,
    number,
    context,
  });
  const { data, errors = [] } = answer;
  // A replaced head may be gone, and its statuses with it.
  const faults = errors.filter(({ type }) => type !== 'NOT_FOUND');
  if (faults.length > 0) throw unanswered(READING, { errors: faults });
  if (!data?.repository?.pullRequest) throw unanswered(READING, answer);
  const statuses = [...latestStatuses(data.repository.pullRequest).values()].flat();
  return { us: data.viewer.login, statuses };
}
