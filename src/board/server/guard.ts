import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';

const bare = (host: string): string => host.replace(/^\[(.*)\]$/, '$1').toLowerCase();

export const isLoopback = (host: string): boolean =>
  ['localhost', '::1'].includes(bare(host)) || (isIP(host) === 4 && host.startsWith('127.'));

/** Why a request may come from a web page that is not the board's own, if it may. */
export function foreignness(headers: IncomingHttpHeaders, listening: string): string | undefined {
  const { host = '', origin } = headers;
  const name = bare(/^(\[[^\]]+\]|[^:]+)(:\d+)?$/.exec(host)?.[1] ?? '');
  // DNS rebinding needs a name, so a board on every interface can accept any bare address.
  const anyAddress = ['0.0.0.0', '::'].includes(listening) && isIP(name) !== 0;
  if (!isLoopback(name) && name !== bare(listening) && !anyAddress)
    return 'The Host header is foreign. Use the address that the board printed when it started.';
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`)
    return "The Origin header is foreign. Call from an MCP client or from the board's own page.";
  return undefined;
}
