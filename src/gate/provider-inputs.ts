import { chooseCloud } from '../model/connection.js';
import type { ModelInputs } from './access.js';

const NAMES = {
  provider: 'the `provider` input',
  region: 'the `region` input',
  project: 'the `project` input',
};

type Choice = NonNullable<ModelInputs['provider']> | { problem: string } | null;

function chooseFederation(get: (name: string) => string): Choice {
  const [ruleId, organizationId] = [
    get('anthropic-federation-rule-id'),
    get('anthropic-organization-id'),
  ];
  const serviceAccountId = get('anthropic-service-account-id') || undefined;
  const workspaceId = get('anthropic-workspace-id') || undefined;
  if (![ruleId, organizationId, serviceAccountId, workspaceId].some(Boolean)) return null;
  if (ruleId && organizationId) {
    return { name: 'federation', ruleId, organizationId, serviceAccountId, workspaceId };
  }
  const missing = ruleId ? 'anthropic-organization-id' : 'anthropic-federation-rule-id';
  return {
    problem: `Signing in with GitHub OIDC needs the \`${missing}\` input too. Copy it from the Claude Console.`,
  };
}

/** Null for a key, or a server that needs none. Two ways at once are refused, not ranked. */
export function chooseProvider(get: (name: string) => string): Choice {
  const settings = { provider: get('provider'), region: get('region'), project: get('project') };
  const cloud = chooseCloud(settings, NAMES);
  const federation = chooseFederation(get);
  const ways = [
    get('anthropic-api-key') && '`anthropic-api-key`',
    federation && '`anthropic-federation-rule-id`',
    cloud && '`provider`',
  ].filter(Boolean);
  const choice = cloud ?? federation;
  if (choice && 'problem' in choice) return choice;
  if (ways.length > 1) {
    return { problem: `The inputs ${ways.join(' and ')} each name a way to the model. Keep one.` };
  }
  if (!cloud && (settings.region || settings.project)) {
    return {
      problem:
        'The `region` and `project` inputs are for a cloud. Set `provider` to bedrock or vertex, or remove them.',
    };
  }
  return choice;
}
