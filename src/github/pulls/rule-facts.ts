// The facts that choose a policy's rule, from GitHub's own records: anyone can write a commit's author.
import { SetupError } from '../../core/setup-error.js';
import type { GitHub } from '../client.js';
import type { PullRequest } from './pull-requests.js';

/** Its base, or for a layer of a stack the stack's base, by which GitHub's own rules go too. */
export function landingBranchOf(pull: PullRequest): string {
  const branch = pull.inStack ? pull.stackBase : pull.baseBranch;
  if (branch !== undefined) return branch;
  throw new SetupError(
    `GitHub does not say which branch the stack of #${pull.number} lands on, so no rule can be chosen. Review it again, or take it out of the stack.`,
  );
}

interface Activity {
  before: string;
  after: string;
  activity_type: string;
  actor: { login: string } | null;
}

const GAP = "GitHub's record of the branch does not lead from its creation to this commit";
const RETARGETS = new Set(['base_ref_changed', 'automatic_base_change_succeeded']);

/** `record` is newest first. It may lag or have been cut, so each push must join on to the next. */
function doubtIn(record: readonly Activity[], { author, headSha }: PullRequest): string | null {
  let expected = headSha;
  for (const { before, after, activity_type: type, actor } of record) {
    if (after !== expected) return GAP;
    if (actor?.login !== author) return `${actor?.login ?? 'an unknown account'} pushed to it too`;
    if (type === 'branch_creation') return null;
    expected = before;
  }
  return GAP;
}

/** Why someone besides the author may have put code in it; null when the records rule that out. */
export async function doubtAboutPushers(github: GitHub, pull: PullRequest): Promise<string | null> {
  if (pull.fromFork) return 'this repository has no record of who pushed to a fork';
  const { repository } = github;
  const { data } = await github.send(
    { to: `read who pushed to ${pull.headBranch}`, needs: 'contents: read' },
    ({ rest }) =>
      rest.repos.listActivities({
        ...repository,
        ref: `refs/heads/${pull.headBranch}`,
        direction: 'desc',
        per_page: 100,
      }),
  );
  const doubt = doubtIn(data, pull);
  if (doubt !== null) return doubt;

  // A bot rebases on request, and would so push the commits of any branch that was once its base.
  const events = await github.send(
    { to: `read the events of #${pull.number}`, needs: 'pull-requests: read' },
    (octokit) =>
      octokit.paginate(octokit.rest.issues.listEvents, {
        ...repository,
        issue_number: pull.number,
        per_page: 100,
      }),
  );
  return events.some(({ event }) => RETARGETS.has(event))
    ? "its base was changed, which can bring in other people's commits"
    : null;
}
