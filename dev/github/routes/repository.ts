import { forbidden, found, ok, paged } from '../replies.js';
import { demand, type Routes } from '../route.js';
import { repositoryShape } from '../shapes.js';

const MAX_COMPARED_FILES = 300;
const MAX_COMPARED_COMMITS = 250;
const PERMISSION_OF_ROLE: Record<string, string> = { maintain: 'write', triage: 'read' };

export const repositoryRoutes: Routes = {
  'users/get-authenticated': () => {
    throw forbidden();
  },

  'repos/get': ({ site, repository }) => ok(repositoryShape(site, repository)),

  'git/get-ref': (call) => {
    demand(call, 'contents');
    const ref = `refs/${found(call.params.ref)}`;
    return ok({ ref, object: { type: 'commit', sha: found(call.site.history.resolve(ref)) } });
  },

  'repos/get-branch': (call) => {
    demand(call, 'contents');
    const name = found(call.params.branch);
    const checks = call.site.settings.classicChecks;
    const required_status_checks = {
      enforcement_level: checks.length > 0 ? 'everyone' : 'off',
      contexts: checks.map(({ context }) => context),
      checks,
    };
    const protection = { enabled: checks.length > 0, required_status_checks };
    const commit = { sha: call.site.history.tip(name) };
    return ok({ name, commit, protection, protected: call.site.protectedBranches.has(name) });
  },

  'repos/compare-commits-with-basehead': (call) => {
    demand(call, 'contents');
    const { history } = call.site;
    const ends = found(call.params.basehead).split('...');
    const resolve = (ref?: string) => found(history.resolve(found(ref).replace(/^.*:/, '')));
    const [base, head] = [resolve(ends[0]), resolve(ends[1])];
    const commits = history.commits(base, head).map((sha) => ({ sha }));
    const behind = history.commits(head, base).length;
    const query = call.url.searchParams;
    const comparison = (shown: { sha: string }[]) => ({
      status: (behind ? ['behind', 'diverged'] : ['identical', 'ahead'])[Math.sign(commits.length)],
      ahead_by: commits.length,
      behind_by: behind,
      total_commits: commits.length,
      base_commit: history.describe(base),
      merge_base_commit: { sha: history.mergeBase(base, head) },
      commits: shown.map(({ sha }) => history.describe(sha)),
      ...(Number(query.get('page')) <= 1 && {
        files: history.files(base, head).slice(0, MAX_COMPARED_FILES),
      }),
    });
    return query.has('page') || query.has('per_page')
      ? paged(call.url, commits, comparison)
      : ok(comparison(commits.slice(-MAX_COMPARED_COMMITS)));
  },

  'repos/get-collaborator-permission-level': ({ site, params }) => {
    const login = found(params.username);
    const role = site.role(login);
    return ok({
      permission: PERMISSION_OF_ROLE[role] ?? role,
      role_name: role === 'none' ? '' : role,
      user: site.account(login),
    });
  },
};
