import type { PullRequest } from '../records.js';
import { created, found, ok, paged, Refusal } from '../replies.js';
import { type Call, demand, type Routes } from '../route.js';
import { pullRequestShape } from '../shapes.js';
import { OWNER } from '../site.js';

const MAX_LISTED_FILES = 3000;

export function pullRequestOf(call: Call): PullRequest {
  demand(call, 'pull-requests');
  return call.site.pullRequest(Number(call.params.pull_number));
}

const filesOf = ({ site: { history } }: Call, pull: PullRequest) =>
  history.files(pull.base, history.tip(pull.head));

export const pullRoutes: Routes = {
  'pulls/get': (call) => {
    const pull = pullRequestOf(call);
    return ok({ ...pullRequestShape(call.site, pull), changed_files: filesOf(call, pull).length });
  },

  'pulls/list': (call) => {
    demand(call, 'pull-requests');
    const { state = 'open', head, base } = Object.fromEntries(call.url.searchParams);
    const pulls = call.site.pullRequests
      .map((pull) => pullRequestShape(call.site, pull))
      .filter((pull) => state === 'all' || pull.state === state)
      // GitHub ignores a head that does not name its owner.
      .filter((pull) => !head?.includes(':') || pull.head.label === head)
      .filter((pull) => !base || pull.base.ref === base);
    return paged(call.url, pulls.toReversed());
  },

  'pulls/list-files': (call) =>
    paged(call.url, filesOf(call, pullRequestOf(call)).slice(0, MAX_LISTED_FILES)),

  'repos/list-pull-requests-associated-with-commit': (call) => {
    demand(call, 'pull-requests');
    const { site } = call;
    const sha = found(site.history.resolve(found(call.params.commit_sha)));
    const pulls = site.pullRequestsWith(sha).map((pull) => pullRequestShape(site, pull));
    return paged(call.url, pulls);
  },

  'pulls/request-reviewers': (call) => {
    const pull = pullRequestOf(call);
    const { reviewers = [], team_reviewers = [] } = call.body as Record<string, string[]>;
    if (reviewers.some((login) => login === pull.user?.login))
      throw new Refusal(422, 'Review cannot be requested from pull request author.');
    if (reviewers.some((login) => (call.site.roles.get(login) ?? 'none') === 'none'))
      throw new Refusal(422, 'Reviews may only be requested from collaborators.');
    if (team_reviewers.length > 0 && !call.site.settings.showsTeams)
      throw new Refusal(422, 'Validation Failed', { errors: ['Could not resolve to a node.'] });
    const teams = team_reviewers.map((slug) => `${OWNER}/${slug}`);
    pull.requestedReviewers = [...new Set([...pull.requestedReviewers, ...reviewers, ...teams])];
    return created(pullRequestShape(call.site, pull));
  },
};
