import type { Cloud } from '../connection.js';

type Settings = Record<'provider' | 'region' | 'project', string>;

/** A region becomes part of a host name. */
const REGION = /^[a-z][a-z0-9-]*$/;

/** Null for Anthropic's own API. `names` says what the user knows each setting as. */
export function chooseCloud(
  { provider, region, project }: Settings,
  names: Settings,
): Cloud | { problem: string } | null {
  const name = provider.toLowerCase();
  if (name === '' || name === 'anthropic') return null;
  if (name !== 'bedrock' && name !== 'vertex') {
    return { problem: `Set ${names.provider} to anthropic, bedrock or vertex.` };
  }
  if (!REGION.test(region)) {
    const [title, example] =
      name === 'bedrock' ? ['Bedrock', 'us-east-1'] : ['Vertex AI', 'global'];
    return { problem: `${title} needs a region. Set ${names.region} to one, such as ${example}.` };
  }
  if (name === 'bedrock') return { name, region };
  return project === ''
    ? { problem: `Vertex AI needs a project. Set ${names.project} to its id.` }
    : { name, region, project };
}
