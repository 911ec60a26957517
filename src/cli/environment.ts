import { SetupError } from '../core/setup-error.js';
import type { ReviewRequest } from '../review/request.js';

export function modelFrom(env: NodeJS.ProcessEnv): ReviewRequest['model'] {
  const apiKey = env.ANTHROPIC_API_KEY?.trim() ?? '';
  const baseUrl = env.ANTHROPIC_BASE_URL?.trim() ?? '';
  if (baseUrl !== '') {
    // The value is not repeated: an address can hold a password.
    if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl))
      throw new SetupError(
        'ANTHROPIC_BASE_URL is not an http or https address. Correct or unset it.',
      );
    return { apiKey, baseUrl };
  }
  if (apiKey !== '') return { apiKey, baseUrl: null };
  return { unavailable: 'There is no API key: set ANTHROPIC_API_KEY and run the review again.' };
}

export const wantsColour = (stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv): boolean =>
  stream.isTTY === true && (env.NO_COLOR ?? '') === '' && env.TERM !== 'dumb';
