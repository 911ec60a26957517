import type { TokenCounts } from './cost/prices.js';
import { explained, type ExplainedCause } from './fault.js';

/** Trades a token of the workflow's for a short-lived one of Anthropic's. */
export interface Federation {
  name: 'federation';
  ruleId: string;
  organizationId: string;
  serviceAccountId: string;
  workspaceId: string | undefined;
  /** Gives a new token each time, since one may be good for a single exchange. */
  identityToken: (audience: string) => Promise<string>;
}

/** Its credentials are found by the cloud's own library, where that looks for them. */
export type Cloud =
  | { name: 'bedrock'; region: string }
  | { name: 'vertex'; region: string; project: string };

export interface BilledCall {
  agent: string;
  model: string;
  /** Of its conversation, from 1. */
  turn: number;
  /** Names the opening that conversations share, and gives its share of this prompt. */
  prefix: string;
  prefixShare: number;
  tokens: TokenCounts;
  costUsd: number;
}

/** How to reach a Messages API. */
export interface Connection {
  /** Not used with a `provider`. */
  apiKey: string;
  /** Null for the provider's own. */
  baseUrl: string | null;
  /** For a key that is not scoped to one workspace. */
  workspaceId?: string;
  /** Left out for a key, or for a server that needs none. */
  provider?: Federation | Cloud;
  /** Hears of each call that is paid for. */
  onBilled?: (call: BilledCall) => void;
}

type Settings = Record<'provider' | 'region' | 'project', string>;

/** A region becomes part of a host name. */
const REGION = /^[a-z][a-z0-9-]*$/;

/** Null for Anthropic's own API. `names` says what the user knows each setting as. */
export function chooseCloud(
  { provider, region, project }: Settings,
  names: Settings,
): Cloud | { problem: ExplainedCause } | null {
  const name = provider.toLowerCase();
  if (name === '' || name === 'anthropic') return null;
  if (name !== 'bedrock' && name !== 'vertex') {
    return { problem: explained(`Set ${names.provider} to anthropic, bedrock or vertex.`) };
  }
  if (!REGION.test(region)) {
    const [title, example] =
      name === 'bedrock' ? ['Bedrock', 'us-east-1'] : ['Vertex AI', 'global'];
    return {
      problem: explained(
        `${title} needs a region.`,
        `Set ${names.region} to one, such as ${example}.`,
      ),
    };
  }
  if (name === 'bedrock') return { name, region };
  return project === ''
    ? { problem: explained('Vertex AI needs a project.', `Set ${names.project} to its id.`) }
    : { name, region, project };
}
