import { SetupError } from '../core/setup-error.js';
import { chooseCloud } from '../model/connection.js';
import { explained, type ExplainedCause } from '../model/fault.js';
import type { ReviewRequest } from '../review/request.js';

export class BadModelSetting extends SetupError {
  constructor(readonly explanation: ExplainedCause) {
    super(explanation.cause);
  }
}

function addressIn(env: NodeJS.ProcessEnv, name: string): string | null {
  const address = env[name]?.trim() ?? '';
  if (address === '') return null;
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return address;
  // The value is not repeated: an address can hold a password.
  throw new BadModelSetting(
    explained(`${name} is not an http or https address.`, 'Correct or unset it.'),
  );
}

function cloudFrom(env: NodeJS.ProcessEnv) {
  const read = (name: string) => env[name]?.trim() ?? '';
  const provider = read('QUORUM_PROVIDER');
  const names = {
    provider: 'QUORUM_PROVIDER',
    region: /^vertex$/i.test(provider) ? 'CLOUD_ML_REGION' : 'AWS_REGION',
    project: 'ANTHROPIC_VERTEX_PROJECT_ID',
  };
  return chooseCloud({ provider, region: read(names.region), project: read(names.project) }, names);
}

export function modelFrom(env: NodeJS.ProcessEnv): ReviewRequest['model'] {
  const provider = cloudFrom(env);
  if (provider) {
    if ('problem' in provider) throw new BadModelSetting(provider.problem);
    // Not ANTHROPIC_BASE_URL: one left in the shell must not be sent a cloud's credentials.
    const baseUrl = addressIn(env, `ANTHROPIC_${provider.name.toUpperCase()}_BASE_URL`);
    return { apiKey: '', baseUrl, provider };
  }
  const apiKey = env.ANTHROPIC_API_KEY?.trim() ?? '';
  const baseUrl = addressIn(env, 'ANTHROPIC_BASE_URL');
  const workspaceId = env.ANTHROPIC_WORKSPACE_ID?.trim();
  if (apiKey !== '' || baseUrl !== null)
    return { apiKey, baseUrl, ...(workspaceId && { workspaceId }) };
  return { unavailable: 'There is no API key: set ANTHROPIC_API_KEY and run it again.' };
}

export const wantsColour = (stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv): boolean =>
  stream.isTTY === true && (env.NO_COLOR ?? '') === '' && env.TERM !== 'dumb';

/** In the order that `gh` reads them. */
export const tokenIn = (env: NodeJS.ProcessEnv): string | undefined =>
  [env.GH_TOKEN, env.GITHUB_TOKEN].map((each) => each?.trim()).find(Boolean);

/** The API's address for a host that GitHub itself runs, and null for any other. */
export const cloudApiOf = (host: string): string | null =>
  host === 'github.com' || host.endsWith('.ghe.com') ? `https://api.${host}` : null;
