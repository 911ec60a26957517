import { minimatch } from 'minimatch';
import { CONTEXT } from '../../gate/status/status.js';
import type { EventPolicy } from '../../github/settings.js';
import type { Home } from './remote.js';

/** The App behind every workflow's own token, on github.com. */
export const ACTIONS_APP_ID = 15368;

/** Not `release-*`, which would also lock the branches that release bots push to. */
const RELEASE_BRANCHES = 'refs/heads/release/**/*';

/** Without a remote, `gh` fills in the braces itself once there is one. */
export function ghApi({ remote }: Home, method: string, path: string, body: string): string {
  const host = remote && remote.host !== 'github.com' ? ` --hostname ${remote.host}` : '';
  const address = remote
    ? `repos/${remote.owner}/${remote.repo}/${path}`
    : `'repos/{owner}/{repo}/${path}'`;
  return `echo '${body.replaceAll("'", '\\u0027')}' | gh api${host} --method ${method} ${address} --input -`;
}

export function gh({ remote }: Home, command: string): string {
  if (!remote) return `gh ${command}`;
  const host = remote.host === 'github.com' ? '' : `${remote.host}/`;
  return `gh ${command} --repo ${host}${remote.owner}/${remote.repo}`;
}

/** A new ruleset adds to a branch's protection. Setting classic protection would replace it. */
export function requireCommand(home: Home, usesApp: boolean): string {
  const source = usesApp
    ? 'APP_ID'
    : home.remote?.host === 'github.com' || !home.remote
      ? ACTIONS_APP_ID
      : undefined;
  const body = JSON.stringify({
    name: 'Quorum',
    target: 'branch',
    enforcement: 'active',
    conditions: { ref_name: { include: ['~DEFAULT_BRANCH', RELEASE_BRANCHES], exclude: [] } },
    rules: [
      {
        type: 'required_status_checks',
        parameters: {
          // Or nobody could cut a release branch from a merge commit, which has no status.
          do_not_enforce_on_create: true,
          strict_required_status_checks_policy: false,
          required_status_checks: [{ context: CONTEXT, integration_id: source }],
        },
      },
    ],
  });
  return ghApi(home, 'POST', 'rulesets', body.replace('"APP_ID"', 'APP_ID'));
}

/** The policy is an allow-list, so `events` must be all that the workflow runs on. */
export function allowEventsCommand(home: Home, path: string, events: string[]): string {
  const body = {
    name: 'Quorum',
    enforcement: 'active',
    conditions: { workflow_path: { include: [path], exclude: [] } },
    rules: [{ type: 'restrict_action_events', parameters: { allowed_events: events } }],
  };
  return ghApi(home, 'POST', 'actions/policies', JSON.stringify(body));
}

/** The Actions policies that hold for the workflow at `path`. Each must allow an event. */
export function policiesFor(policies: EventPolicy[], path: string): EventPolicy[] {
  const matches = (pattern: string) =>
    pattern === '~ALL' || minimatch(path, pattern, { dot: true });
  return policies.filter(
    ({ include, exclude }) =>
      (include.length === 0 || include.some(matches)) && !exclude.some(matches),
  );
}
