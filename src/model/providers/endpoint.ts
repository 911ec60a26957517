import { Anthropic } from '@anthropic-ai/sdk';
import type { Connection } from '../connection.js';
import { CHECK_KEY } from '../transport/faults.js';
import { apiRoot, commonOptions, resetHeaders, type Route } from './route.js';

/** Anthropic's API or another server of its kind, with a key or without. */
export function endpointRoute(connection: Connection, silenceMs: number): Route {
  const apiKey = connection.apiKey.trim();
  const client = new Anthropic({
    ...commonOptions(silenceMs),
    apiKey: apiKey || 'unused',
    baseURL: apiRoot(connection.baseUrl),
  });
  resetHeaders(client, {
    ...(!apiKey && { Authorization: null }),
    ...(connection.workspaceId && { 'anthropic-workspace-id': connection.workspaceId }),
  });
  return {
    stream: (request, sending) => client.messages.stream(request, sending),
    secrets: apiKey ? [apiKey] : [],
    advice: {
      credential: 'key',
      rejected: CHECK_KEY,
      denied: 'Give it access, or choose another model.',
    },
  };
}
