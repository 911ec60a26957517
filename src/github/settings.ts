import { Ajv, type ValidateFunction } from 'ajv';
import type { Static } from 'typebox';
import { messageOf } from '../core/setup-error.js';
import type { GitHub } from './client.js';
import { GitHubError, type Purpose } from './faults.js';

/** A token may be able to read one setting and not the next. `unread` says why not. */
export type Lookup<Value> = { value: Value } | { unread: string };

export interface RequiredCheck {
  context: string;
  /** Null when any source counts. */
  appId: number | null;
}

/** An active Actions policy that limits events. An empty `include` is every workflow. */
export interface EventPolicy {
  name: string;
  include: string[];
  exclude: string[];
  events: string[];
}

export interface Settings {
  isPublic: boolean;
  defaultBranch: string;
  rulesetChecks: Lookup<RequiredCheck[]>;
  classicChecks: Lookup<RequiredCheck[]>;
  hasMergeQueue: Lookup<boolean>;
  eventPolicies: Lookup<EventPolicy[]>;
  /** The repository's own, by upper-case name. */
  variables: Lookup<Map<string, string>>;
}

// The client words its faults for a workflow run, so `attempt` words them anew.
const PURPOSE: Purpose = { to: 'read the settings', needs: 'contents: read' };

const STRINGS = { type: 'array', items: { type: 'string' } } as const;
/** Octokit has no types for Actions policies. */
const POLICY = {
  type: 'object',
  required: ['id', 'name', 'enforcement'],
  properties: {
    id: { type: 'integer' },
    name: { type: 'string' },
    enforcement: { type: 'string' },
    conditions: {
      type: ['object', 'null'],
      properties: {
        workflow_path: { type: 'object', properties: { include: STRINGS, exclude: STRINGS } },
      },
    },
    rules: {
      type: 'array',
      items: {
        type: 'object',
        properties: { parameters: { type: 'object', properties: { allowed_events: STRINGS } } },
      },
    },
  },
} as const;
const POLICIES = {
  type: 'object',
  required: ['total_count', 'policies'],
  properties: { total_count: { type: 'integer' }, policies: { type: 'array', items: POLICY } },
} as const;

const QUEUE_QUERY = `query ($owner: String!, $repo: String!, $branch: String!) {
  repository(owner: $owner, name: $repo) { mergeQueue(branch: $branch) { id } }
}`;

const NEEDS_PLAN =
  'On GitHub Free, a private repository cannot require a check. Upgrade to GitHub Pro or Team, or make it public.';

async function attempt<Value>(what: string, read: () => Promise<Value>): Promise<Lookup<Value>> {
  try {
    return { value: await read() };
  } catch (error) {
    const failed = `Could not read ${what}`;
    if (!(error instanceof GitHubError)) return { unread: `${failed}: ${messageOf(error)}` };
    if (error.status === null) return { unread: `${failed}: GitHub did not answer.` };
    const answered = `${failed}: GitHub answered ${error.status}.`;
    if (error.status === 401) return { unread: `${answered} The token is invalid or has expired.` };
    if (error.status === 403 && /^Upgrade to GitHub/i.test(error.fault.message))
      return { unread: `${answered} ${NEEDS_PLAN}` };
    const advice = [403, 404].includes(error.status) ? "Try an admin's token." : 'Try again later.';
    return { unread: `${answered} ${advice}` };
  }
}

/** GitHub lists only active rules, the organisation's among them. */
async function readRulesetChecks(github: GitHub, branch: string): Promise<RequiredCheck[]> {
  const rules = await github.send(PURPOSE, ({ paginate, rest }) =>
    paginate(rest.repos.getBranchRules, { ...github.repository, branch, per_page: 100 }),
  );
  return rules
    .flatMap((rule) =>
      rule.type === 'required_status_checks' ? (rule.parameters?.required_status_checks ?? []) : [],
    )
    .map(({ context, integration_id }) => ({ context, appId: integration_id ?? null }));
}

/** The branch shows this to any reader, unlike its protection's own address. */
async function readClassicChecks(github: GitHub, branch: string): Promise<RequiredCheck[]> {
  const { data } = await github.send(PURPOSE, ({ rest }) =>
    rest.repos.getBranch({ ...github.repository, branch }),
  );
  const required = data.protection.required_status_checks;
  if (!required || required.enforcement_level === 'off') return [];
  return required.checks.map(({ context, app_id }) => ({
    context,
    appId: app_id === -1 ? null : app_id,
  }));
}

/** REST does not show a queue that classic protection asks for. */
async function readHasMergeQueue(github: GitHub, branch: string): Promise<boolean> {
  const { data, errors } = await github.query<{ repository: { mergeQueue: object | null } | null }>(
    PURPOSE,
    QUEUE_QUERY,
    { ...github.repository, branch },
  );
  if (errors?.length || !data?.repository) throw new Error(errors?.[0]?.message ?? 'no answer.');
  return data.repository.mergeQueue !== null;
}

function checked<Value>(isValid: ValidateFunction<Value>, data: unknown): Value {
  if (isValid(data)) return data;
  throw new Error("GitHub's answer has an unknown form.");
}

async function readEventPolicies(github: GitHub): Promise<EventPolicy[]> {
  const ajv = new Ajv({ allowUnionTypes: true });
  const isList = ajv.compile<Static<typeof POLICIES>>(POLICIES);
  const isPolicy = ajv.compile<Static<typeof POLICY>>(POLICY);
  const route = 'GET /repos/{owner}/{repo}/actions/policies';
  const answer = await github.send(PURPOSE, ({ request }) =>
    request(route, { ...github.repository, per_page: 100 }),
  );
  const { policies, total_count } = checked(isList, answer.data);
  if (total_count > policies.length) throw new Error('there are over 100.');
  const active = policies.filter(({ enforcement }) => enforcement === 'active');
  // The list leaves out conditions and rules.
  const details = await Promise.all(
    active.map(({ id }) =>
      github.send(PURPOSE, ({ request }) => request(`${route}/{id}`, { ...github.repository, id })),
    ),
  );
  return details.flatMap(({ data }) => {
    const { name, conditions, rules = [] } = checked(isPolicy, data);
    const { include = [], exclude = [] } = conditions?.workflow_path ?? {};
    return rules.flatMap(({ parameters }) =>
      parameters?.allowed_events
        ? { name, include, exclude, events: parameters.allowed_events }
        : [],
    );
  });
}

async function readVariables(github: GitHub): Promise<Map<string, string>> {
  const variables = await github.send(PURPOSE, ({ paginate, rest }) =>
    paginate(rest.actions.listRepoVariables, { ...github.repository, per_page: 30 }),
  );
  return new Map(variables.map(({ name, value }) => [name.toUpperCase(), value]));
}

/** What decides whether Quorum runs in a repository and gates its default branch. */
export function readSettings(github: GitHub): Promise<Lookup<Settings>> {
  return attempt(`${github.repository.owner}/${github.repository.repo}`, async () => {
    const { data } = await github.send(PURPOSE, ({ rest }) =>
      rest.repos.get({ ...github.repository }),
    );
    const defaultBranch = data.default_branch;
    const [rulesetChecks, classicChecks, hasMergeQueue, eventPolicies, variables] =
      await Promise.all([
        attempt('the rulesets', () => readRulesetChecks(github, defaultBranch)),
        attempt('the branch protection', () => readClassicChecks(github, defaultBranch)),
        attempt('the merge queue', () => readHasMergeQueue(github, defaultBranch)),
        attempt('the Actions policies', () => readEventPolicies(github)),
        attempt('the variables', () => readVariables(github)),
      ]);
    const isPublic = !data.private;
    return {
      isPublic,
      defaultBranch,
      rulesetChecks,
      classicChecks,
      hasMergeQueue,
      eventPolicies,
      variables,
    };
  });
}
