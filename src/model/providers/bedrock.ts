import { AnthropicBedrock } from '@anthropic-ai/bedrock-sdk';
import { getGlobalDispatcher, type Dispatcher } from 'undici';
import { messageOf } from '../../core/setup-error.js';
import { plainName } from '../cost/catalog.js';
import { rootCause } from '../fault.js';
import { commonOptions, resetHeaders, cloudSignInFault, type Route } from './route.js';

const SIGN_IN =
  'In a workflow, run aws-actions/configure-aws-credentials before Quorum. Elsewhere, set AWS_PROFILE, the AWS access key variables or AWS_BEARER_TOKEN_BEDROCK.';

/** Bedrock has ids of its own for these, and does not serve them the current API version. */
const OLDER_MODELS = new Map([
  ['claude-opus-4-6', 'claude-opus-4-6-v1'],
  ['claude-sonnet-4-6', 'claude-sonnet-4-6'],
  ['claude-haiku-4-5', 'claude-haiku-4-5-20251001-v1:0'],
]);
const OLDER_VERSION = { 'anthropic-version': 'bedrock-2023-05-31' };

/** A plain name gets the global inference profile. Any other is Bedrock's already. */
const idOf = (model: string): string =>
  model.startsWith('claude-')
    ? `global.anthropic.${OLDER_MODELS.get(plainName(model)) ?? model}`
    : model;

/** Node's fetch gives up after five silent minutes of its own accord. Our own limits stay. */
const UNHURRIED: Pick<Dispatcher, 'dispatch'> = {
  dispatch: (options, handler) =>
    getGlobalDispatcher().dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
};

export function bedrockRoute(region: string, baseUrl: string | null, silenceMs: number): Route {
  const client = new AnthropicBedrock({
    ...commonOptions(silenceMs),
    fetchOptions: { dispatcher: UNHURRIED as never },
    awsRegion: region,
    ...(baseUrl !== null && { baseURL: baseUrl }),
  });
  resetHeaders(client);
  return {
    stream: (request, sending) =>
      client.messages.stream(
        { ...request, model: idOf(request.model) },
        { ...sending, headers: OLDER_MODELS.has(plainName(request.model)) ? OLDER_VERSION : {} },
      ),
    secrets: client.apiKey ? [client.apiKey] : [],
    signInFault: (error, show) =>
      messageOf(error).startsWith('Failed to resolve AWS credentials')
        ? cloudSignInFault(
            error,
            `There are no AWS credentials for Bedrock (${show(rootCause(error))}).`,
            SIGN_IN,
          )
        : undefined,
    advice: {
      credential: 'AWS identity',
      rejected: SIGN_IN,
      denied:
        'Check that its credentials are current, that it is allowed bedrock:InvokeModelWithResponseStream, and that the account has access to the model in the Bedrock console.',
      unknown: `Check that Bedrock offers it in ${region}, or give its inference profile's id in the model, triage-model or fallback-model setting.`,
      unreachable: `Check that Bedrock has a region named ${region}.`,
    },
  };
}
