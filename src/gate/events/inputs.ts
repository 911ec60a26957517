import { posix } from 'node:path';
import { DEFAULT_POLICY_PATH } from '../../core/policy.js';
import { shorten } from '../../core/wording.js';
import {
  accessFrom,
  accessProblems,
  type TrackerAccess,
} from '../../intake/requirements/tracker.js';
import { chooseCloud } from '../../model/connection.js';
import type { ReportContext } from '../../report/phrases.js';
import type { TicketSources } from '../load/tickets.js';
import type { Run } from '../run.js';
import type { ModelInputs } from './access.js';

const NAMES = {
  provider: 'the `provider` input',
  region: 'the `region` input',
  project: 'the `project` input',
};

const FEDERATION_INPUTS = [
  'anthropic-federation-rule-id',
  'anthropic-organization-id',
  'anthropic-service-account-id',
];

type Choice = NonNullable<ModelInputs['provider']> | { problem: string } | null;

function chooseFederation(get: (name: string) => string): Choice {
  const ruleId = get('anthropic-federation-rule-id');
  const organizationId = get('anthropic-organization-id');
  const serviceAccountId = get('anthropic-service-account-id');
  const workspaceId = get('anthropic-workspace-id') || undefined;
  if (![ruleId, organizationId, serviceAccountId].some(Boolean)) return null;
  if (ruleId && organizationId && serviceAccountId) {
    return { name: 'federation', ruleId, organizationId, serviceAccountId, workspaceId };
  }
  const missing = FEDERATION_INPUTS.find((name) => !get(name)) ?? '';
  return {
    problem: `Signing in with GitHub OIDC needs the \`${missing}\` input too. Copy it from the Claude Console.`,
  };
}

/** Null for a key, or a server that needs none. Two ways at once are refused, not ranked. */
function chooseProvider(get: (name: string) => string): Choice {
  const settings = { provider: get('provider'), region: get('region'), project: get('project') };
  const cloud = chooseCloud(settings, NAMES);
  const federation = chooseFederation(get);
  const ways = [
    get('anthropic-api-key') && '`anthropic-api-key`',
    federation && '`anthropic-federation-rule-id`',
    cloud && '`provider`',
  ].filter(Boolean);
  if (cloud && 'problem' in cloud) return { problem: cloud.problem.cause };
  const choice = cloud ?? federation;
  if (choice && 'problem' in choice) return choice;
  if (ways.length > 1) {
    return { problem: `The inputs ${ways.join(' and ')} each name a way to the model. Keep one.` };
  }
  if (cloud && get('anthropic-workspace-id')) {
    return { problem: 'The `anthropic-workspace-id` input is not for a cloud. Remove it.' };
  }
  if (!cloud && (settings.region || settings.project)) {
    return {
      problem:
        'The `region` and `project` inputs are for a cloud. Set `provider` to bedrock or vertex, or remove them.',
    };
  }
  return choice;
}

export interface Inputs extends ModelInputs {
  githubToken: string;
  mode: ReportContext['mode'];
  failJob: boolean;
  pullRequest: number | null;
  overrides: Run['overrides'];
  tickets: TicketSources & { trackers: TrackerAccess };
  /** One for each bad value. Its place is taken by the strict default, so that it can be reported. */
  problems: string[];
}

const isWebAddress = (text: string): boolean =>
  URL.canParse(text) && ['http:', 'https:'].includes(new URL(text).protocol);

/** `get` gives an input's trimmed text, which is empty when it is not set. */
export function readInputs(get: (name: string) => string): Inputs {
  const problems: string[] = [];
  function reject(name: string, wanted: string): void {
    problems.push(`The \`${name}\` input is "${shorten(get(name), 60)}". Set it to ${wanted}.`);
  }

  const mode = get('mode').toLowerCase();
  if (!['', 'gating', 'advisory'].includes(mode)) reject('mode', '`gating` or `advisory`');

  const failJob = get('fail-job').toLowerCase();
  if (!['', 'true', 'false'].includes(failJob)) reject('fail-job', '`true` or `false`');

  const cost = get('max-cost-usd');
  const isAmount = /^\d*\.?\d+$/.test(cost) && Number(cost) > 0;
  if (cost !== '' && !isAmount) reject('max-cost-usd', 'a number above zero, such as 2.50');

  const pullRequest = /^#?([1-9]\d{0,9})$/.exec(get('pull-request'))?.[1];
  if (get('pull-request') !== '' && !pullRequest) reject('pull-request', 'a number, such as 12');

  const policyPath = posix.normalize(get('config-path') || DEFAULT_POLICY_PATH);
  if (/^(\/|\.\.?(\/|$))|\/$/.test(policyPath)) {
    reject(
      'config-path',
      `a file's path from the repository's root, such as ${DEFAULT_POLICY_PATH}`,
    );
  }

  const baseUrl = get('anthropic-base-url');
  if (baseUrl !== '' && !isWebAddress(baseUrl)) {
    // The value is not repeated: it may hold a credential.
    problems.push(
      'The `anthropic-base-url` input is not a web address. Start it with https://, or remove it.',
    );
  }

  const workspaceId = get('anthropic-workspace-id');
  const provider = chooseProvider(get);
  if (provider && 'problem' in provider) problems.push(provider.problem);

  const trackers = accessFrom('inputs', get);
  problems.push(...accessProblems(trackers));

  const path = get('requirements-file');
  const isPublic = get('requirements-file-public').toLowerCase();
  if (!['', 'true', 'false'].includes(isPublic))
    reject('requirements-file-public', '`true` or `false`');

  const [review, triage, fallback] = ['model', 'triage-model', 'fallback-model'].map((name) =>
    get(name),
  );
  return {
    githubToken: get('github-token'),
    apiKey: get('anthropic-api-key'),
    baseUrl: baseUrl || null,
    ...(workspaceId && { workspaceId }),
    ...(provider && 'name' in provider && { provider }),
    mode: mode === 'advisory' ? 'advisory' : 'gating',
    failJob: failJob !== 'false',
    pullRequest: pullRequest ? Number(pullRequest) : null,
    overrides: {
      policyPath,
      models: {
        ...(review && { review }),
        ...(triage && { triage }),
        ...(fallback && { fallback }),
      },
      ...(isAmount && { maxCostUsd: Number(cost) }),
    },
    tickets: {
      trackers,
      ...(path && { requirementsFile: { path, isPublic: isPublic === 'true' } }),
    },
    problems,
  };
}
