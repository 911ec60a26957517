import type { Connection } from '../connection.js';
import type { Route } from './route.js';

/** Loads the one provider that is named. No other ever takes its place. */
export async function openRoute(
  connection: Connection,
  silenceMs: number,
  signal: AbortSignal,
): Promise<Route> {
  const { provider, baseUrl } = connection;
  switch (provider?.name) {
    case undefined:
      return (await import('./endpoint.js')).endpointRoute(connection, silenceMs);
    case 'federation':
      return (await import('./federation.js')).federationRoute(
        provider,
        baseUrl,
        silenceMs,
        signal,
      );
    case 'bedrock':
      return (await import('./bedrock.js')).bedrockRoute(provider.region, baseUrl, silenceMs);
    case 'vertex':
      return (await import('./vertex.js')).vertexRoute(provider, baseUrl, silenceMs);
  }
}
