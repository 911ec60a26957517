import type { Settings } from '../records.js';
import { forbidden, found, ok, paged, Refusal } from '../replies.js';
import type { Routes } from '../route.js';

function policiesOf({ actionsPolicies }: Settings) {
  if (!actionsPolicies) throw forbidden();
  return actionsPolicies.map((policy, index) => ({ id: index + 1, ...policy }));
}

export const settingsRoutes: Routes = {
  'repos/get-branch-rules': ({ site, url }) => {
    if (!site.settings.planHasRulesets)
      throw new Refusal(
        403,
        'Upgrade to GitHub Pro or make this repository public to enable this feature.',
      );
    return paged(url, site.settings.rules);
  },

  'actions/list-repo-variables': ({ site, url }) => {
    const all = site.settings.variables;
    if (!all) throw forbidden();
    return paged(url, all, (variables) => ({ total_count: all.length, variables }));
  },

  'actions/get-repo-actions-policies': ({ site, url }) => {
    const listed = policiesOf(site.settings).map(({ conditions, rules, ...summary }) => summary);
    return paged(url, listed, (policies) => ({ total_count: listed.length, policies }));
  },

  'actions/get-repo-actions-policy': ({ site, params }) =>
    ok(found(policiesOf(site.settings).find(({ id }) => String(id) === params.policy_id))),
};
