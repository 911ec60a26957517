import type { Cloud, Federation } from '../../model/connection.js';
import type { ReviewRequest } from '../../review/request.js';
import type { Access } from './route.js';

const FORK_RESTRICTION =
  "On the `pull_request` event, GitHub gives a fork's pull request no secrets and a read-only token. Run Quorum `on: pull_request_target`, which is safe because it never runs a pull request's code.";

const KEY_ADVICE = {
  fork: FORK_RESTRICTION,
  dependabot:
    'Runs that Dependabot starts read a secret store of their own. Comment `/quorum review`, or add ANTHROPIC_API_KEY under Settings > Secrets and variables > Dependabot and re-run the job.',
  other:
    'Add the secret ANTHROPIC_API_KEY under Settings > Secrets and variables > Actions, pass it as `anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}`, then re-run the job.',
};

const NO_IDENTITY =
  "GitHub gave this job no OIDC token to sign in with. Add `id-token: write` to the job's `permissions`.";

export interface ModelInputs {
  apiKey: string;
  baseUrl: string | null;
  workspaceId?: string;
  provider?: Cloud | Omit<Federation, 'identityToken'>;
}

/**
 * A base URL needs no key, since a gateway may add its own.
 * `identityToken` is null when the job may not ask for one.
 */
export function modelAccess(
  { apiKey, baseUrl, workspaceId, provider }: ModelInputs,
  { withoutSecrets }: Access,
  identityToken: Federation['identityToken'] | null,
): ReviewRequest['model'] {
  if (provider?.name === 'federation') {
    if (identityToken) return { apiKey, baseUrl, provider: { ...provider, identityToken } };
    return {
      unavailable: withoutSecrets === 'fork' ? FORK_RESTRICTION : NO_IDENTITY,
      cause: 'setup',
    };
  }
  if (provider) return { apiKey, baseUrl, provider };
  if (apiKey !== '' || baseUrl !== null)
    return { apiKey, baseUrl, ...(workspaceId && { workspaceId }) };
  return {
    unavailable: `The \`anthropic-api-key\` input is empty. ${KEY_ADVICE[withoutSecrets ?? 'other']}`,
    cause: 'setup',
    ...(withoutSecrets === 'dependabot' ? { namesCommand: true } : {}),
  };
}

/** Why no permission in the workflow would let this run write; null when one would. */
export const writeRestriction = ({ readOnly }: Access): string | null =>
  readOnly ? FORK_RESTRICTION : null;
