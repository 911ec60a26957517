import { AnthropicVertex } from '@anthropic-ai/vertex-sdk';
import { messageOf } from '../../core/setup-error.js';
import { rootCause } from '../fault.js';
import { commonOptions, resetHeaders, cloudSignInFault, type Route } from './route.js';

const SIGN_IN =
  'In a workflow, run google-github-actions/auth before Quorum. Elsewhere, run `gcloud auth application-default login` or set GOOGLE_APPLICATION_CREDENTIALS.';

/** Vertex AI puts an @ before a date, and knows Haiku 4.5 only with its date. */
const idOf = (model: string): string =>
  model === 'claude-haiku-4-5' ? `${model}@20251001` : model.replace(/-(\d{8})$/, '@$1');

export function vertexRoute(
  { region, project }: { region: string; project: string },
  baseUrl: string | null,
  silenceMs: number,
): Route {
  const client = new AnthropicVertex({
    ...commonOptions(silenceMs),
    region,
    projectId: project,
    ...(baseUrl !== null && { baseURL: baseUrl }),
  });
  resetHeaders(client);
  return {
    stream: (request, sending) =>
      client.messages.stream({ ...request, model: idOf(request.model) }, sending),
    secrets: [],
    signInFault: (error, show) =>
      messageOf(error).startsWith('Failed to acquire Google OAuth credentials')
        ? cloudSignInFault(
            error,
            `There are no Google credentials for Vertex AI (${show(rootCause(error))}).`,
            SIGN_IN,
          )
        : undefined,
    advice: {
      credential: 'Google account',
      rejected: SIGN_IN,
      denied: `Give it roles/aiplatform.user in the project ${project}, and enable the Vertex AI API there.`,
      unknown: `Enable it in the Model Garden of the project ${project}, and check that Vertex AI offers it in ${region}.`,
      unreachable: `Check that Vertex AI has a region named ${region}.`,
    },
  };
}
