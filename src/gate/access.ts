import type { ReviewRequest } from '../review/request.js';
import type { Access } from './events.js';

const FORK_RESTRICTION =
  "On the `pull_request` event, GitHub gives a fork's pull request no secrets and a read-only token. Run Quorum `on: pull_request_target`, which is safe because it never runs a pull request's code.";

const KEY_ADVICE = {
  fork: FORK_RESTRICTION,
  dependabot:
    'Runs that Dependabot starts read a secret store of their own. Comment `/quorum review`, or add ANTHROPIC_API_KEY under Settings > Secrets and variables > Dependabot and re-run the job.',
  other:
    'Add the secret ANTHROPIC_API_KEY under Settings > Secrets and variables > Actions, pass it as `anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}`, then re-run the job.',
};

/** A base URL needs no key, since a gateway may add its own. */
export function modelAccess(
  { apiKey, baseUrl }: { apiKey: string; baseUrl: string | null },
  { withoutSecrets }: Access,
): ReviewRequest['model'] {
  if (apiKey !== '' || baseUrl !== null) return { apiKey, baseUrl };
  return {
    unavailable: `The \`anthropic-api-key\` input is empty. ${KEY_ADVICE[withoutSecrets ?? 'other']}`,
  };
}

/** Why no permission in the workflow would let this run write; null when one would. */
export const writeRestriction = ({ readOnly }: Access): string | null =>
  readOnly ? FORK_RESTRICTION : null;
