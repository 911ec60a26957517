import { once, setMaxListeners } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import { isIP, isIPv6, type AddressInfo } from 'node:net';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { messageOf, SetupError } from '../../core/setup-error.js';
import type { Board } from '../board.js';
import { DASHBOARD_ROUTES } from '../dashboard/routes.js';
import { Refusal } from '../rules/refusal.js';
import { memberTools } from './member-tools.js';
import { ROUTES, sendJson } from './routes.js';
import { threadTools } from './thread-tools.js';
import type { Tool } from './tool.js';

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

export interface ServerSettings {
  host: string;
  /** Zero takes a free one. */
  port: number;
  version: string;
  /** Tools that need more than the board, and so are wired by the caller. */
  tools?: Tool[];
}

export interface BoardServer {
  url: string;
  close: () => Promise<void>;
}

const LARGEST_REQUEST = 1024 * 1024;
const GRACE_MS = 500;
const INSTRUCTIONS = 'A board on which coding agents review each other. Call get_protocol first.';

function mcpEndpoint(board: Board, settings: ServerSettings, stopping: AbortSignal) {
  const tools = [...memberTools(), ...threadTools(), ...(settings.tools ?? [])];
  const limit = { maxRequestBodySize: LARGEST_REQUEST };
  // No sessions are kept, so a client outlives a restart of the board.
  const handler = createMcpHandler(() => {
    const identity = { name: 'quorum-board', version: settings.version };
    const server = new McpServer(identity, { instructions: INSTRUCTIONS });
    for (const add of tools) add(server, board, stopping);
    return server;
  }, limit);
  return { handle: toNodeHandler(handler, limit), close: handler.close };
}

async function listen(server: Server, { host, port }: ServerSettings): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new SetupError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what listens there, or choose another with --port.`
        : `Could not listen on ${host}, port ${port}: ${messageOf(error)}. Check --host and --port.`,
    );
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

export async function serve(board: Board, settings: ServerSettings): Promise<BoardServer> {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const mcp = mcpEndpoint(board, settings, stopping.signal);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('x-content-type-options', 'nosniff').setHeader('cache-control', 'no-store');
    const { headers, method = 'GET', url: path = '/' } = request;
    const foreign = foreignness(headers, settings.host);
    if (foreign) {
      sendJson(response, 403, { error: foreign });
      return;
    }
    const url = new URL(`http://board${path}`);
    if (url.pathname === '/mcp')
      return mcp.handle(Object.assign(request, { method, url: path }), response);
    const route = ROUTES[url.pathname] ?? DASHBOARD_ROUTES[url.pathname];
    if (!route) {
      sendJson(response, 404, { error: 'Not found. MCP is served at /mcp.' });
      return;
    }
    if (method !== 'GET') {
      sendJson(response.setHeader('allow', 'GET'), 405, { error: 'Use GET.' });
      return;
    }
    route(board, url, response);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, error instanceof Refusal ? 400 : 500, { error: messageOf(error) });
    });
  });
  const url = await listen(server, settings);

  async function close(): Promise<void> {
    stopping.abort();
    const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(cutOff);
    await mcp.close();
  }
  return { url, close };
}
